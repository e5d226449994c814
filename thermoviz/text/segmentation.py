"""Word boundaries inside Chinese, Japanese and Korean, from the optional `cjk` extra."""

import logging
import threading
import unicodedata
from collections.abc import Callable
from functools import cache, partial
from itertools import accumulate

import regex

from thermoviz.text.languages import LANGUAGES
from thermoviz.text.spelling import needs_cjk, respell

# wordfreq keeps one MeCab tagger a language, and a tagger is not safe to share between threads.
_LOCK = threading.Lock()
_GRAPHEME = regex.compile(r"\X")
# MeCab fails on very long input, and no real clause is this long.
_MAX_GRAPHEMES = 2_000
# Normalising a pile of accents takes quadratic time. Unicode's stream-safe format allows 30.
_MAX_MARKS = 30
_PILE_OF_MARKS = regex.compile(rf"([\p{{M}}ﾞﾟ]{{{_MAX_MARKS}}})[\p{{M}}ﾞﾟ]++")


def normalize(text: str) -> str:
    """The text in Unicode's form NFKC."""
    if len(text) > _MAX_MARKS:
        text = _PILE_OF_MARKS.sub(r"\1", text)
    return unicodedata.normalize("NFKC", text)


def segment(run: str, language: str) -> list[str]:
    """Cut a run of letters into words. Joined, they are exactly the run."""
    graphemes = _GRAPHEME.findall(run, concurrent=False)  # see `words._split`
    words = []
    for start in range(0, len(graphemes), _MAX_GRAPHEMES):
        typed = graphemes[start : start + _MAX_GRAPHEMES]
        # The segmenters see normalised text, whose length may differ from what was typed.
        normal = [respell(normalize(grapheme), language) for grapheme in typed]
        with _LOCK:
            ends = set(accumulate(map(len, _segmenter(language)("".join(normal)))))
        word = ""
        for grapheme, end in zip(typed, accumulate(map(len, normal)), strict=True):
            word += grapheme
            if end in ends:
                words.append(word)
                word = ""
        if word:
            words.append(word)
    return words


@cache
def _segmenter(language: str) -> Callable[[str], list[str]]:
    try:
        if language == "zh":
            from wordfreq.chinese import jieba_tokenize

            logging.getLogger("jieba").setLevel(logging.WARNING)
            return partial(jieba_tokenize, external_wordlist=False)
        from wordfreq.mecab import mecab_tokenize

        mecab_tokenize("", language)  # imports the language's dictionary
        return partial(mecab_tokenize, lang=language)
    except ImportError as error:
        raise needs_cjk(LANGUAGES[language]) from error
