"""`thermoviz keywords`: each document's keyphrases, printed as the collection is read."""

import argparse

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
    for document in progress_bar("documents", documents):
        try:
            found = keywords(document.text, args.top, vocabulary=vocabulary)
        except InputError as error:
            report(f"{document.id}: {error}")
            found = []
        show(document, found)


def _print_line(document: Document, found: list[Keyphrase]) -> None:
    print_json({"id": document.id, "keywords": [keyphrase._asdict() for keyphrase in found]})


def _print_table(document: Document, found: list[Keyphrase]) -> None:
    print(one_line(str(document.id)))
    if found:
        print_table(["phrase", "score"], found)
    else:
        print("No keyphrases.")
    print()
