"""`thermoviz concordance`: every use of a word or phrase, a line each."""

import argparse

from thermoviz.cli import options
from thermoviz.cli.console import one_line, print_json, report
from thermoviz.cli.corpus import add_corpus, corpus_from
from thermoviz.corpus.lines import CONTEXT_WORDS, SORTS
from thermoviz.corpus.query import find
from thermoviz.text.records import document_name
from thermoviz.text.words import split_words

_CHARACTERS_PER_WORD = 6
_LINES_AT_ONCE = 10_000


def configure(parser: argparse.ArgumentParser) -> None:
    add_corpus(parser)
    add = parser.add_argument
    add("--query", required=True, metavar="TEXT", help="a word, phrase or number; * is any letters")
    add("--sort", choices=SORTS, default=SORTS[0], help="the text's order, or by that context")
    add(
        "--context",
        type=options.positive_int,
        default=CONTEXT_WORDS,
        metavar="N",
        help="words on each side (default: %(default)s)",
    )
    add("--top", type=options.positive_int, metavar="N", help="how many lines (default: all)")
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    find(split_words(""), args.query)  # a bad query fails before the collection is read
    corpus = corpus_from(args, keep_text=True)
    found = corpus.concordance(args.query, args.sort)
    if not len(found):
        report(f'"{args.query}" is not in the collection.')
    names = {
        place: one_line(document_name(corpus.ids[place], corpus.metadata[place]))
        for place in set(found.documents.tolist())
    }
    id_width, width = max(map(len, names.values()), default=0), args.context * _CHARACTERS_PER_WORD
    total = min(len(found), args.top or len(found))
    for skip in range(0, total, _LINES_AT_ONCE):
        for line in found.lines(min(_LINES_AT_ONCE, total - skip), skip=skip, context=args.context):
            if args.json:
                print_json(line)
                continue
            id_ = names[line["document"]]
            left, match, right = (one_line(line[key]) for key in ("left", "match", "right"))
            print(f"{id_:{id_width}}  {left[-width:]:>{width}}  {match}  {right[:width]}".rstrip())
