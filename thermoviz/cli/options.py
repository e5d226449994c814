"""Options that several commands share, so that each means the same everywhere."""

import argparse
import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from thermoviz.analysis import KEYWORD_CUT, Analysis, analyze
from thermoviz.cli.console import report, report_skipped
from thermoviz.errors import InputError
from thermoviz.striking import DEFAULT_TEMPERATURE
from thermoviz.text.collection import Document, Skipped, read_collection
from thermoviz.text.files import Reading, read, read_file
from thermoviz.vocabulary.loading import FIELDS

COLLECTION_HELP = (
    "files, folders, zips, or tables of texts: CSV, TSV, XLSX, JSON or JSON Lines "
    "(also .gz, .xz); - is standard input"
)
FILE_HELP = "a text, web page, document, book or table; - is standard input"
_OUR_SUFFIXES = (".tindex", ".tvocab")


def positive_int(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number of 1 or more, not {text!r}")
    return int(text)


def check_output(path: Path, inputs: Iterable[str] = (), force: bool = False) -> None:
    """Refuse now, rather than after the work, a file that could not or should not be written."""
    try:
        if path.is_dir():
            raise InputError(f"Cannot write {path}: it is a folder.")
        if not path.parent.is_dir():
            raise InputError(f"Cannot write {path}: there is no folder {path.parent}.")
        if not os.access(path if path.exists() else path.parent, os.W_OK):
            raise InputError(f"Cannot write {path}: Permission denied.")
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from error
    output, sources = (Path(os.path.realpath(path)), [Path(os.path.realpath(i)) for i in inputs])
    # Inside an input folder, any file but an earlier output is one of the documents.
    is_document = output.is_file() and output.suffix not in _OUR_SUFFIXES
    if output in sources or (is_document and not set(sources).isdisjoint(output.parents)):
        raise InputError(f"Cannot write {path}: it is also an input, and would be lost.")


def add_force(parser: argparse.ArgumentParser) -> None:
    summary = "replace the output file even if thermoviz did not write it"
    parser.add_argument("--force", action="store_true", help=summary)


def add_reading(parser: argparse.ArgumentParser) -> None:
    """The arguments that `reading_from` reads."""
    add = parser.add_argument
    add("--whole", action="store_true", help="keep menus, reference lists, licences and the like")
    add("--text-column", metavar="NAME", help="a table's column of texts (default: the one found)")


def reading_from(path: str, args: argparse.Namespace) -> Reading:
    """Read one file, and report what was left out."""
    reading = read(path, whole=args.whole, text_column=args.text_column)
    if reading.note:
        report(f"{path}: {reading.note}")
    return reading


def add_collection(parser: argparse.ArgumentParser, summary: str = COLLECTION_HELP) -> None:
    """The arguments that `documents_from` reads."""
    parser.add_argument("collection", nargs="+", metavar="COLLECTION", help=summary)
    add_reading(parser)
    parser.add_argument("--id-column", metavar="NAME", help="a table's column of ids (default: id)")


def documents_from(
    args: argparse.Namespace, skipped: Skipped = report_skipped
) -> Iterator[Document]:
    """Stream the collection, and report what was skipped or left out."""
    return read_collection(
        args.collection,
        whole=args.whole,
        text_column=args.text_column,
        id_column=args.id_column,
        skipped=skipped,
    )


def add_workers(parser: argparse.ArgumentParser, default: int | None = None) -> None:
    parser.add_argument(
        "--workers",
        type=positive_int,
        default=default or os.cpu_count() or 1,
        metavar="N",
        help=f"processes to use (default: {default or 'every core'})",
    )


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")


def add_top(parser: argparse.ArgumentParser, what: str, default: int = 10) -> None:
    summary = f"how many {what} to list (default: {default})"
    parser.add_argument("--top", type=positive_int, default=default, metavar="N", help=summary)


def add_vocabulary(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--vocabulary",
        metavar="NAME",
        help=f"a language code, a vocabulary file, or one of {', '.join(FIELDS)} "
        "(default: the language detected)",
    )


def add_strike(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--temperature",
        type=float,
        default=DEFAULT_TEMPERATURE,
        metavar="T",
        help="useful from 0.001 to 3 (default: %(default)s)",
    )
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="picks the struck occurrences (default: 0)"
    )


def add_analysis(parser: argparse.ArgumentParser) -> None:
    """The arguments that `analysis_from` reads, and those of `add_strike`."""
    parser.add_argument("file", metavar="FILE", help=FILE_HELP)
    add_vocabulary(parser)
    add_strike(parser)
    parser.add_argument(
        "--keyword-cut",
        type=float,
        default=KEYWORD_CUT,
        metavar="P",
        help="a word is a keyword if the chance of its count is below P (default: %(default)s)",
    )
    parser.add_argument(
        "--function-words", metavar="FILE", help="a list of words to replace the language's own"
    )


def analysis_from(args: argparse.Namespace) -> Analysis:
    listed = read_file(args.function_words).split() if args.function_words else None
    return analyze(
        read_file(args.file), args.vocabulary, keyword_cut=args.keyword_cut, function_words=listed
    )
