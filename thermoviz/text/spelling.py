"""Where a language writes one word in two ways, the way that wordfreq files it under."""

from wordfreq.preprocess import preprocess_text

from thermoviz.errors import InputError

# The languages that have such a rule. In the others, folding the case is enough.
RESPELLED = frozenset({"ar", "fa", "he", "ro", "sh", "tr", "ur", "zh"})

# What an Arabic keyboard gives for two Persian and Urdu letters. wordfreq has no rule for these.
_ARABIC_KEYBOARD = str.maketrans("يىك", "ییک")


def respell(key: str, language: str) -> str:
    """A case-folded word with no vowel marks, in Latin Serbian, in simplified Chinese, and so on.

    >>> respell("вода", "sh"), respell("ştiinţă", "ro")
    ('voda', 'știință')
    """
    if language not in RESPELLED or key.isascii():
        return key
    if language == "zh":
        return _simplified(key)
    if language in ("fa", "ur"):
        key = key.translate(_ARABIC_KEYBOARD)
    # Nothing would be left of a word that is only a lengthening stroke.
    return str(preprocess_text(key, language)) or key  # type: ignore[arg-type]  # a code works too


def needs_cjk(language_name: str) -> InputError:
    return InputError(
        f"{language_name} needs the optional cjk extra to find its words: "
        'run pip install ".[cjk]" in the thermoviz folder.'
    )


def _simplified(key: str) -> str:
    try:
        from wordfreq.chinese import simplify_chinese
    except ImportError as error:
        raise needs_cjk("Chinese") from error
    return str(simplify_chinese(key))
