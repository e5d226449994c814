"""`thermoviz analyze`: one text's classes, peaks and strongest keywords."""

import argparse

from thermoviz.cli import options
from thermoviz.cli.console import one_line, print_json, print_table
from thermoviz.sweep import CLASSES
from thermoviz.text.languages import LANGUAGES


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_analysis(parser)
    options.add_top(parser, "keywords", default=20)
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    analysis = options.analysis_from(args)
    if args.json:
        print_json(analysis.to_dict(args.temperature, args.seed))
        return

    struck = analysis.struck(args.temperature, args.seed)
    print(
        f"{len(struck):,} words of {LANGUAGES[analysis.language]}, "
        f"against the vocabulary {one_line(analysis.vocabulary.name)}. "
        f"At T = {args.temperature:g}, {struck.mean():.0%} are struck.\n"
    )
    rows = []
    for name, peak in analysis.peaks.items():
        members = struck[analysis.class_ids[analysis.split.key_ids] == CLASSES.index(name)]
        height = float(analysis.curves[name].max())
        rows.append([name, len(members), int(members.sum()), peak, height])
    print_table(["class", "words", "struck", "peak T", "peak C_V"], rows)

    print()
    if strongest := analysis.strongest(args.top):
        table = {row["word"]: row for row in analysis.table(args.temperature)}
        columns = ["word", "n_t", "n_v", "b", "deposition", "specific_heat"]
        print_table(
            ["keyword", "N_t", "N_v", "b", "m/N_t", "C_V"],
            ([table[word][column] for column in columns] for word in strongest),
        )
    else:
        print("No keywords: the vocabulary explains every word of this text.")
