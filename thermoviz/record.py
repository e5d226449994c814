"""What made a result, so that it can be cited and made again."""

from importlib.metadata import version

VERSION = version("thermoviz")
