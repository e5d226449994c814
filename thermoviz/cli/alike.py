"""`thermoviz alike`: each document's nearest, by subject or by style."""

import argparse

from thermoviz.cli import options
from thermoviz.cli.console import one_line, print_json, print_table, progress_bar
from thermoviz.cli.corpus import add_corpus, corpus_from, to_print
from thermoviz.corpus.likeness import KINDS


def configure(parser: argparse.ArgumentParser) -> None:
    add_corpus(parser)
    parser.add_argument(
        "--by",
        choices=KINDS,
        default=KINDS[0],
        help="what it is about, or how it uses the commonest words (default: %(default)s)",
    )
    options.add_top(parser, "documents")
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    corpus = corpus_from(args)
    with progress_bar("documents") as bar:
        rows = corpus.alike(args.by, args.top, bar.update)
    for row in to_print("documents", rows):
        if args.json:
            print_json(row)
            continue
        print(one_line(str(row["id"])))
        if row["alike"]:
            print_table(
                ["id", "distance"], ([str(each["id"]), each["distance"]] for each in row["alike"])
            )
        else:
            print("It has no words, or no other document has.")
        print()
