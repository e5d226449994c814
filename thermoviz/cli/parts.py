"""`thermoviz parts`: a long text's chapters, each with its keyphrases."""

import argparse

from thermoviz.analysis import analyze
from thermoviz.boiling.contents import PART_PHRASES, find_parts
from thermoviz.cli import options
from thermoviz.cli.analyze import progress
from thermoviz.cli.console import print_json, print_table


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help=options.FILE_HELP)
    options.add_reading(parser)
    options.add_top(parser, "phrases of each part", default=PART_PHRASES)
    options.add_vocabulary(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    reading = options.reading_from(args.file, args)
    with progress(reading.text):
        parts = find_parts(analyze(reading.text, args.vocabulary), reading.headings, args.top)
    options.report_language(reading.text, args.vocabulary)
    if args.json:
        for part in parts:
            phrases = [keyphrase._asdict() for keyphrase in part.keywords]
            print_json({"title": part.title, "words": part.words, "keywords": phrases})
    else:
        print_table(
            ["part", "words", "keyphrases"],
            ([p.title, p.words, ", ".join(phrase for phrase, _ in p.keywords)] for p in parts),
        )
