"""Bytes to characters, in whatever code page."""

import re

import chardet

from thermoviz.errors import InputError

# A terminal's colour codes, of which a log may have so many that it looks binary.
_COLOUR = "\x1b\\[[0-9;]*[mK]"


def encoding_of(name: str, data: bytes) -> str:
    """The charset that `data` declares, or else the likeliest. It may end inside a letter."""
    sample = re.sub(_COLOUR.encode(), b"", data)
    encoding = chardet.detect(
        sample, max_bytes=len(sample) or 1, prefer_superset=True, compat_names=False
    )["encoding"]
    if encoding is None:
        raise InputError(f"{name} is a binary file, not text.")
    return encoding


def decode(name: str, data: bytes) -> str:
    try:
        return re.sub(_COLOUR, "", data.decode(encoding_of(name, data)))
    except UnicodeDecodeError as error:
        raise InputError(f"{name} is not in a known text encoding. Save it as UTF-8.") from error
