"""`thermoviz compare`: what is particular to each of two texts, or to each of two vocabularies."""

import argparse
from pathlib import Path
from typing import Any

from thermoviz.archive import write_atomically
from thermoviz.cli import options
from thermoviz.cli.console import one_line, print_json, print_table
from thermoviz.comparison import RATE_PER, SIDES, Comparison, compare, compare_vocabularies
from thermoviz.errors import InputError
from thermoviz.spreadsheet import to_csv
from thermoviz.text.files import STANDARD_INPUT, read_file

_TEXT_COLUMNS = {
    "word": "word",
    "first": "first_n_t",
    "second": "second_n_t",
    f"first per {RATE_PER:,}": "first_rate",
    f"second per {RATE_PER:,}": "second_rate",
    "keyness": "keyness",
}
_VOCABULARY_COLUMNS = {
    "word": "word",
    "N_t": "first_n_t",
    "first N_v": "first_n_v",
    "second N_v": "second_n_v",
}


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("first", metavar="FILE", help=options.FILE_HELP)
    add("second", nargs="?", metavar="FILE", help="the text to compare it with")
    options.add_vocabulary(parser)
    add(
        "--vocabularies",
        nargs=2,
        metavar="NAME",
        help="compare one FILE against these two vocabularies instead",
    )
    options.add_strike(parser)
    options.add_top(parser, "words of each group", default=15)
    add("--csv", type=Path, metavar="FILE", help="also write the whole table to this file")
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    files = [file for file in (args.first, args.second) if file is not None]
    if len(files) != (1 if args.vocabularies else 2):
        raise InputError("Give two files, or one file and --vocabularies NAME NAME.")
    if args.vocabularies and args.vocabulary:
        raise InputError("Give --vocabulary or --vocabularies, not both.")
    if files.count(STANDARD_INPUT) > 1:
        raise InputError("Only one of the two texts can come from standard input.")
    if args.csv:
        options.check_output(
            args.csv, filter(None, [*files, args.vocabulary, *(args.vocabularies or [])])
        )

    if args.vocabularies:
        comparison = compare_vocabularies(read_file(args.first), *args.vocabularies)
    else:
        comparison = compare(read_file(args.first), read_file(args.second), args.vocabulary)
    sides = _summaries(comparison, args)
    table = comparison.table(args.temperature)
    if args.csv:
        write_atomically(args.csv, to_csv(table))
    if args.json:
        curves = {name: curve.tolist() for name, curve in comparison.curves.items()}
        settings = {"temperature": args.temperature, "seed": args.seed}
        language = comparison.first.language
        print_json({"language": language, **settings, **sides, "words": table, "curves": curves})
    else:
        _print_groups(sides, table, args)


def _summaries(comparison: Comparison, args: argparse.Namespace) -> dict[str, dict[str, Any]]:
    names = args.vocabularies or [args.first, args.second]
    return {
        key: {
            "name": "standard input" if name == STANDARD_INPUT else name,
            "length": len(side.split),
            "struck": int(side.struck(args.temperature, args.seed).sum()),
        }
        for key, name, side in zip(SIDES, names, comparison.sides, strict=True)
    }


def _print_groups(
    sides: dict[str, dict[str, Any]], table: list[dict[str, Any]], args: argparse.Namespace
) -> None:
    print_table(
        ["", "vocabulary" if args.vocabularies else "text", "words", "struck"],
        ([key, *side.values()] for key, side in sides.items()),
    )
    wording = "Keywords only against {}" if args.vocabularies else "Particular to {}"
    headings = {key: wording.format(one_line(side["name"])) for key, side in sides.items()}
    headings["shared"] = "Keywords against both" if args.vocabularies else "Shared"
    columns = _VOCABULARY_COLUMNS if args.vocabularies else _TEXT_COLUMNS
    for group, heading in headings.items():
        rows = [row for row in table if row["group"] == group]
        print(f"\n{heading}: {len(rows):,}")
        if rows:
            shown = ([row[key] for key in columns.values()] for row in rows[: args.top])
            print_table(list(columns), shown)
