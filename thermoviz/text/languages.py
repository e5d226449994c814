"""The languages that thermoviz reads (wordfreq's), and telling which one a text is in."""

import re
import threading
from functools import cache
from typing import Any

import numpy as np

from thermoviz.errors import InputError
from thermoviz.text.frequencies import frequencies

LANGUAGES = {
    "ar": "Arabic", "bn": "Bengali", "bg": "Bulgarian", "ca": "Catalan", "zh": "Chinese",
    "cs": "Czech", "da": "Danish", "nl": "Dutch", "en": "English", "fil": "Filipino",
    "fi": "Finnish", "fr": "French", "de": "German", "el": "Greek", "he": "Hebrew",
    "hi": "Hindi", "hu": "Hungarian", "is": "Icelandic", "id": "Indonesian", "it": "Italian",
    "ja": "Japanese", "ko": "Korean", "lv": "Latvian", "lt": "Lithuanian", "mk": "Macedonian",
    "ms": "Malay", "nb": "Norwegian", "fa": "Persian", "pl": "Polish", "pt": "Portuguese",
    "ro": "Romanian", "ru": "Russian", "sh": "Serbo-Croatian", "sk": "Slovak", "sl": "Slovenian",
    "es": "Spanish", "sv": "Swedish", "ta": "Tamil", "tr": "Turkish", "uk": "Ukrainian",
    "ur": "Urdu", "vi": "Vietnamese",
}  # fmt: skip
RIGHT_TO_LEFT = frozenset({"ar", "fa", "he", "ur"})
SEGMENTED = frozenset({"ja", "ko", "zh"})

# Codes that py3langid and people use for languages that wordfreq files under another.
ALIASES = {"bs": "sh", "hr": "sh", "sr": "sh", "nn": "nb", "no": "nb", "tl": "fil"}

# English prose has one of these about every 35 characters; other languages almost none. Seeing
# them saves loading the detector, which takes 0.7 s and 100 MB.
_ENGLISH_MARKERS = re.compile(r"\b(?:the|of|and|that|with|this|which|from|were|they|you|it)\b")
_CHARACTERS_PER_MARKER = 100
_MIN_MARKERS = 2  # "of" alone is Dutch as well

_SAMPLE_CHARACTERS = 1_500  # taken from each of the start, the middle and the end
_SURE = 0.9
_PLAUSIBLE = 0.03

# So that threads which ask at once share one detector.
_LOADING = threading.Lock()


def language_code(name: str) -> str:
    """The code of a language given by its code or English name."""
    wanted = name.strip().lower()
    for code, english_name in LANGUAGES.items():
        if ALIASES.get(wanted, wanted) in (code, english_name.lower()):
            return code
    raise InputError(f"Unknown language {name!r}. Choose from: {', '.join(sorted(LANGUAGES))}.")


def detect_language(text: str) -> str:
    """The likeliest supported language; English where the text gives no sign of another."""
    sample = _sample(text).lower()
    markers = len(_ENGLISH_MARKERS.findall(sample))
    if not sample or markers >= max(_MIN_MARKERS, len(sample) / _CHARACTERS_PER_MARKER):
        return "en"
    with _LOADING:
        detector = _detector()
    ranking = [(ALIASES.get(code, code), share) for code, share in detector.rank(sample)]
    best, confidence = ranking[0]
    if confidence >= _SURE or (best in SEGMENTED and confidence > 1 / 2):
        return str(best)
    # A few words say little in letter sequences, so ask which language knows them best.
    rivals = [code for code, share in ranking if share >= _PLAUSIBLE and code not in SEGMENTED]
    words = re.findall(r"[^\W\d_]+", sample)
    return max(["en", *rivals], key=lambda code: np.log(frequencies(words, code, small=True)).sum())


def _sample(text: str) -> str:
    size = _SAMPLE_CHARACTERS
    if len(text) <= 3 * size:
        return text
    return " ".join(text[start : start + size] for start in (0, len(text) // 2, len(text) - size))


@cache
def _detector() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    detector = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    detector.set_languages([code for code in detector.labels if code in LANGUAGES | ALIASES])
    return detector
