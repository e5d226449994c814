"""`thermoviz passages`: what a text shares with a source, or repeats of itself."""

import argparse

from thermoviz.cli import options
from thermoviz.cli.analyze import progress
from thermoviz.cli.compare import naming
from thermoviz.cli.console import print_json, print_table
from thermoviz.copying import POTENTIAL, Sharing, passages
from thermoviz.errors import InputError
from thermoviz.text.files import STANDARD_INPUT

_SHOWN_CHARACTERS = 100


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("text", metavar="TEXT_FILE", help=options.FILE_HELP)
    add("source", nargs="?", metavar="SOURCE_FILE", help="default: the text's own earlier part")
    add(
        "--potential",
        type=float,
        default=POTENTIAL,
        metavar="NATS",
        help="1 finds every turn of phrase, and 300 only long passages (default: %(default)g)",
    )
    options.add_vocabulary(parser)
    options.add_reading(parser)
    options.add_top(parser, "passages in the table", default=15)
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    if args.text == args.source == STANDARD_INPUT:
        raise InputError("Only one of the two texts can come from standard input.")
    text = options.reading_from(args.text, args).text
    source = None if args.source is None else options.reading_from(args.source, args).text
    with naming([args.text, args.source]), progress(text + (source or "")):
        sharing = passages(text, source, vocabulary=args.vocabulary, potential=args.potential)
        result = sharing.to_dict()
    options.report_language(text, args.vocabulary, args.text)
    if args.json:
        print_json(result)
    else:
        _print_summary(sharing, args.top)


def _print_summary(sharing: Sharing, top: int) -> None:
    where = "shared with the source" if sharing.source else "repeated"
    print(f"{sharing.share:.1%} of {len(sharing.split):,} words are in passages {where}.")
    codes = f"{sharing.language_bits:.2f} from the language alone, {sharing.bits:.2f} with copies"
    print(f"Bits a word: {codes}{'' if sharing.source else f', {sharing.xz_bits:.2f} by xz'}.")
    if repeats := sharing.copies.repeats()[:top]:
        print()
        print_table(
            ["words", "copies", "passage"],
            (
                [passage.words, len(numbers), _shortened(passage.text)]
                for numbers in repeats
                for passage in [sharing.passages[numbers[0]]]
            ),
        )


def _shortened(text: str) -> str:
    return text if len(text) <= _SHOWN_CHARACTERS else f"{text[:_SHOWN_CHARACTERS]}…"
