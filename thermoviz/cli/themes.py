"""`thermoviz themes`: the words particular to each group of a collection, or to each document."""

import argparse

from thermoviz.cli import options
from thermoviz.cli.console import one_line, print_json, print_table, report
from thermoviz.cli.corpus import add_corpus, corpus_from, to_print

_COLUMNS = {
    "word": "word",
    "keyness": "keyness",
    "documents": "documents",
    "rest_documents": "in the rest",
    "rate": "per 10,000",
    "rest_rate": "in the rest",
}


def configure(parser: argparse.ArgumentParser) -> None:
    add_corpus(parser)
    parser.add_argument(
        "--by",
        metavar="COLUMN",
        help='the column that names the groups; "folder" for subfolders (default: each document)',
    )
    options.add_top(parser, "words")
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    corpus = corpus_from(args)
    if args.by is not None and (note := corpus.column(args.by).note):
        report(note)
    for group in to_print("groups", corpus.groups(args.by, args.top)):
        if args.json:
            print_json(group)
            continue
        size = group["documents"]
        print(f"{one_line(str(group['group']))} ({size:,} document{'s' * (size != 1)})")
        if group["note"]:
            print(group["note"])
        if rows := [
            [*(word[key] for key in _COLUMNS), "may be chance" * word["chance"]]
            for word in group["words"]
        ]:
            print_table([*_COLUMNS.values(), ""], rows)
        print()
