"""`thermoviz keywords`: each document's keyphrases, printed as the collection is read."""

import argparse
import sys

from thermoviz.cli import options
from thermoviz.cli.console import (
    one_line,
    print_json,
    print_table,
    progress_bar,
    report,
    report_skipped,
)
from thermoviz.errors import InputError
from thermoviz.keyphrases import Keyphrase, keywords
from thermoviz.text.collection import Document, read_collection
from thermoviz.vocabulary.loading import load_vocabulary


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("collection", nargs="+", metavar="COLLECTION", help=options.COLLECTION_HELP)
    options.add_top(parser, "phrases")
    options.add_vocabulary(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    vocabulary = None if args.vocabulary is None else load_vocabulary(args.vocabulary)
    documents = read_collection(args.collection, skipped=report_skipped)
    show = _print_line if args.json else _print_table
    bar = progress_bar("documents", documents)
    any_read = False
    for document in bar:
        try:
            found = keywords(document.text, args.top, vocabulary=vocabulary)
            any_read = True
        except InputError as error:
            report(f"{document.id}: {error}")
            found = []
        if sys.stdout.isatty():
            bar.clear()
        show(document, found)
        sys.stdout.flush()
    if not any_read:
        sys.exit(1)  # the cause has been reported


def _print_line(document: Document, found: list[Keyphrase]) -> None:
    print_json({"id": document.id, "keywords": [keyphrase._asdict() for keyphrase in found]})


def _print_table(document: Document, found: list[Keyphrase]) -> None:
    print(one_line(str(document.id)))
    if found:
        print_table(["phrase", "score"], found)
    else:
        print("No keyphrases.")
    print()
