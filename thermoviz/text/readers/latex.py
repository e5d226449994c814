"""LaTeX source to its prose. pylatexenc gives the letter or sign that a command stands for.

Its parser is not used: it reads 0.2 MB a second, and loses the rest of a file after a definition
that opens an environment.
"""

from functools import cache, lru_cache

import regex
from pylatexenc.latex2text import LatexNodes2Text, get_default_latex_context_db

from thermoviz.text.readers.reading import (
    HEADING_MARK,
    Reading,
    assemble,
    marked_blocks,
    one_line,
)


def _nested(depth: int) -> str:
    """Braces and what they hold. A fixed depth keeps the time linear if they never close."""
    return rf"\{{(?:[^{{}}\\]++|\\.{'|' + _nested(depth - 1) if depth else ''})*+\}}"


_GROUP = _nested(6)
_OPTIONS = r"\*?(?:[ ]?\[[^\[\]]*+\])*+"
_LEVELS = ["part", "chapter", "section", "subsection", "subsubsection", "paragraph"]
# Commands whose first argument is no prose, and those of which no argument is.
_FIRST_UNSEEN = "href|textcolor|colorbox|foreignlanguage|hyperlink|hypertarget|bibitem|rotatebox"
_ALL_UNSEEN = (
    r"[a-zA-Z]{0,9}ref(?<!href|hyperref)|label|index[a-z]*|glossary|input|include(?:graphics|only)?"
    r"|usepackage|documentclass|bibliography(?:style)?|addbibresource|[vh]space|(?:page)?color|rule"
    r"|(?:set|addto|step|new)(?:counter|length)|mark(?:both|right)|addcontentsline|pagenumbering"
    r"|(?:this)?pagestyle|newtheorem|[a-z]+setup|lstset|graphicspath|cline|cmidrule|lipsum|fontsize"
    r"|selectlanguage|(?:re)?newenvironment|definecolor"
)


def _environments(names: str) -> str:
    return rf"\\begin\{{((?:{names})\*?)\}}.*?(?:\\end\{{\1\}}|\Z)"


def _commands(names: str) -> str:
    return rf"\\(?:{names})(?![a-zA-Z]){_OPTIONS}(?:{_GROUP}{_OPTIONS})*+"


_COMMENT = r"\\[\\%](*SKIP)(*FAIL)|\\url\{[^{}]*+\}(*SKIP)(*FAIL)|%[^\n]*+(?:\n[ \t]*+(?!\n))?"
_DEFINITION = (
    r"\\(?:(?:re)?newcommand|providecommand|def|DeclareMathOperator)\*?\{?\\([a-zA-Z@]++)\}?"
    rf"((?:\[[^\[\]]*+\]|#\d)*+)\s*+({_GROUP})"
)
_IN_PARAGRAPH = r"(?:[^$\\\n]++|\\[^()]|\n(?!\n))"
_FORMULA = "|".join([
    _environments("equation|align|alignat|eqnarray|gather|multline|displaymath|math|flalign"),
    r"\\[\\$](*SKIP)(*FAIL)",
    r"\\\[(?:[^\\]++|\\[^\[\]])*+\\\]",
    rf"\\\({_IN_PARAGRAPH}*+\\\)|\$\$[^$]++\$\$|\${_IN_PARAGRAPH}++\$",
])  # fmt: skip
_APPARATUS = {
    "the authors' names": _commands("author|address|affiliation|institute|email|thanks|date"),
    "the reference list": _environments("thebibliography"),
    "citations": "~?" + _commands("[a-zA-Z]{0,9}[cC]ite[a-z]{0,9}"),
    "the files that it includes": _commands("input|include|subfile"),
    "code": _environments("verbatim|lstlisting|minted"),
    "formulas": _FORMULA,
}
# In order, what turns the rest of the markup into text.
_REWRITES = [
    (_environments("tikzpicture|picture|comment"), ""),
    (_commands(_ALL_UNSEEN), ""),
    (rf"\\(?:{_FIRST_UNSEEN}){_OPTIONS}{_GROUP}|\\multi(?:column|row){_GROUP}{_GROUP}", ""),
    (rf"\\begin\{{[^{{}}]*+\}}{_OPTIONS}(?:{_GROUP})*+|\\end\{{[^{{}}]*+\}}", "\n\n"),
    (rf"\\\\{_OPTIONS}|(?<!\\)&|\\(?:item|par|newline)(?![a-zA-Z])", "\n\n"),
    (rf"\\(?:title|caption){_OPTIONS}({_GROUP})", r"\n\n\1\n\n"),
    (rf"\\footnote{_OPTIONS}({_GROUP})", r" (\1)"),
    (r"\\verb(\W)([^\n]{0,200}?)\1", r"\2"),
    (r"\\hyperref\[[^\[\]]*+\]|\\[-/@!]", ""),
]
_HEADING = rf"\\({'|'.join(_LEVELS)}){_OPTIONS}\s*+({_GROUP})"
_LETTER = r"(?:[a-zA-Z]|\\[ij]\b[ ]?)"
_ACCENTED = rf"\\(?:[`'^\"~=.]|[Hbcdkruv](?![a-zA-Z])[ ]?)(?:\{{{_LETTER}\}}|{_LETTER})"
_TOKEN = rf"({_ACCENTED})|\\([a-zA-Z@]++)[ ]?|\\(.)|---?|``|''|[~{{}}$]"
_SIGNS = {"---": "—", "--": "–", "``": "“", "''": "”", "~": " "}
_LOGOS = {"TeX": "TeX", "LaTeX": "LaTeX", "today": "", "maketitle": ""}
# A name that a file defines is spelled out up to this length, so that the text cannot balloon.
_MAX_NAME = 80


def read_latex(source: str, whole: bool) -> Reading:
    source = _sub(r"\r\n?|\n[ \t]+(?=\r?\n)", "\n", source)
    source = _sub(_COMMENT, "", source)
    source = _with_names_spelled_out(source)
    preamble, begins, body = source.partition(r"\begin{document}")
    title = regex.search(rf"\\title{_OPTIONS}\s*+{_GROUP}", source, regex.DOTALL)
    if begins:
        front = regex.findall(_commands("title|author"), preamble, regex.DOTALL)
        source = "\n\n".join([*front, body.partition(r"\end{document}")[0]])
    left_out = []
    for what, pattern in () if whole else _APPARATUS.items():
        # The dots keep the words on either side of a formula from making a phrase.
        shorter = _sub(pattern, "…" if what == "formulas" else "", source)
        left_out += [what] * (shorter != source)
        source = shorter
    paragraphs = [one_line(text) for text in _prose(source).split("\n\n") if text.strip("… \n")]
    named = _prose(_sub(_commands("thanks"), "", title[0])) if title else ""
    return assemble(marked_blocks(paragraphs), named, left_out)


def _sub(pattern: str, replacement: object, source: str) -> str:
    return str(regex.sub(pattern, replacement, source, flags=regex.DOTALL))


def _with_names_spelled_out(source: str) -> str:
    """Papers define a command for the very name that they are about."""
    names = {
        name: text
        for name, arguments, text in regex.findall(_DEFINITION, source, regex.DOTALL)
        if not arguments and len(text) <= _MAX_NAME
    }
    source = _sub(_DEFINITION, "", source)
    if not names:
        return source
    return _sub(r"\\([a-zA-Z@]++|.)", lambda used: names.get(used[1], used[0]), source)


def _prose(source: str) -> str:
    source = _sub(_HEADING, _marked_heading, source)
    for pattern, replacement in _REWRITES:
        source = _sub(pattern, replacement, source)
    return _sub(_TOKEN, _character, source)


def _marked_heading(found: regex.Match[str]) -> str:
    title = one_line(found[2].replace("\\\\", " "))
    return f"\n\n{HEADING_MARK}{_LEVELS.index(found[1]) + 1}{title}\n\n"


def _character(token: regex.Match[str]) -> str:
    accented, command, escaped = token.groups()
    if accented:
        return _accented(accented)
    if command:
        # A space after \ss only ends the command. After any other, it parts two words.
        sign = _symbols().get(command, "")
        return sign if len(sign) == 1 and sign.isalpha() else sign + token[0][len(command) + 1 :]
    if escaped:
        return escaped if escaped in "&%$#_{}" else " "
    return _SIGNS.get(token[0], "")


@lru_cache(maxsize=1024)
def _accented(source: str) -> str:
    return str(LatexNodes2Text().latex_to_text(source))


@cache
def _symbols() -> dict[str, str]:
    return {
        spec.macroname: spec.simplify_repl
        for spec in reversed(list(get_default_latex_context_db().iter_macro_specs()))
        if isinstance(spec.simplify_repl, str) and "%" not in spec.simplify_repl
    } | _LOGOS
