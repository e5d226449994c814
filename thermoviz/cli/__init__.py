"""The `thermoviz` command. Each subcommand is a module with `configure(parser)` and `run(args)`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version
from typing import NoReturn

from thermoviz.cli.console import report
from thermoviz.errors import InputError

_COMMANDS = {
    "app": "start the app in a browser; takes Streamlit's options",
    "analyze": "show each word's class and what is struck at a temperature",
    "keywords": "list the keyphrases of each document in a collection",
    "gist": "give the sentences that tell most of each document in a collection",
    "parts": "list a long text's chapters, each with its keyphrases",
    "compare": "show what is particular to each of two texts, and what they share",
    "passages": "find the passages that a text shares with a source",
    "themes": "show the words particular to each group of a collection",
    "alike": "list each document's nearest in a collection, by subject or by style",
    "concordance": "show every use of a word or phrase in a collection",
    "index": "build a search index of a collection",
    "search": "rank a collection's documents for a query",
    "fit": "fit a vocabulary to a collection",
    "export": "write one HTML file that holds a text, the slider and the curves",
}
_INTERRUPTED = 130  # the shell's code for Ctrl+C


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A redirected stream takes the locale's encoding, which may lack the text's letters.
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    parser = _Parser(prog="thermoviz", description="The statistical mechanics of a text.")
    parser.add_argument("--version", action="version", version=f"thermoviz {version('thermoviz')}")
    subparsers = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in _COMMANDS.items():
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        if arguments[:1] == [name]:  # a command pays for its own imports only
            command = import_module(f"{__name__}.{name}")
            command.configure(subparser)
    if arguments[:1] == ["app"] and "--help" not in arguments:
        args = argparse.Namespace(options=arguments[1:])
    elif arguments and arguments[0] in _COMMANDS:
        # So that a flag may stand between two files.
        args = subparsers.choices[arguments[0]].parse_intermixed_args(arguments[1:])
    else:
        args = parser.parse_args(arguments)  # prints the help, the version or an error
    try:
        command.run(args)
        sys.stdout.flush()
    except InputError as error:
        report(str(error))
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
