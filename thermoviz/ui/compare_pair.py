"""What a visitor has set beside their text on the Compare page. It lasts as long as the visit.

The page adds two parameters to a share link, version 1:

    second    an example's key, "half" for the text's own second half, "own" or "file"
    against   a shipped vocabulary's name or "own"; with it, the page compares two vocabularies
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import cast

import regex
import streamlit as st

from thermoviz.errors import InputError
from thermoviz.examples import EXAMPLES, Text
from thermoviz.link import FILE, OWN
from thermoviz.text.languages import detect_language
from thermoviz.ui.visit import FILE_NOT_IN_LINK, IN_LINKS, PASTED, Visit
from thermoviz.vocabulary.loading import SHIPPED

HALF = "half"
_PASTED_TITLE = "Your second text"
# Where a text is halved, and how far from its middle: at a paragraph, a sentence, or else a word.
_BREAKS = (
    (regex.compile(r"\n\s*\n"), 0.15),
    (regex.compile(r"[.!?]\s|。"), 0.15),
    (regex.compile(r"[\s\p{Han}\p{Hiragana}\p{Katakana}]"), 0.5),
)
_EXAMPLE_LANGUAGE = "en"  # of all the examples that have another in their language


@dataclass
class Pair:
    of_vocabularies: bool = False
    texts: dict[str, Text] = field(default_factory=lambda: dict(EXAMPLES))
    """The examples, and the visitor's own second texts under `PASTED` and `OPENED`."""
    chosen_source: str | None = None
    """A key of `texts`, or `HALF`. None leaves it to `source`."""
    chosen_vocabulary: str | None = None
    draft: str = ""
    """What is in the second text box."""
    read_alike: tuple[Text, Text] | None = None
    """Texts that the visitor has said are in one language, whatever was detected."""
    awaits_text: bool = False
    """The link names a pasted second text, which the browser may still hold."""

    def source(self, visit: Visit) -> str:
        """The visitor's choice or, failing that, one that works with their text."""
        if self.chosen_source:
            return self.chosen_source
        if visit.language != _EXAMPLE_LANGUAGE:
            return HALF
        return "library" if visit.source == "flood" else "flood"

    def two_texts(self, visit: Visit) -> tuple[Text, Text]:
        source = self.source(visit)
        if source == HALF:
            return visit.remember("halves", visit.text, lambda: halves(visit.text))
        return visit.text, self.texts[source]

    def second_language(self, visit: Visit) -> str:
        first, second = self.two_texts(visit)
        is_alike = self.source(visit) == HALF or self.read_alike == (first, second)
        if is_alike or not any(map(str.isalpha, second.body)):
            return visit.language
        return visit.remember("second language", second, lambda: detect_language(second.body))

    def vocabulary_name(self, visit: Visit) -> str:
        """The visitor's choice or, failing that, their own or the next on the menu."""
        offered = visit.vocabulary_titles(visit.language)
        if self.chosen_vocabulary in offered:
            return self.chosen_vocabulary
        others = [name for name in offered if name != visit.vocabulary_name]
        return OWN if OWN in others else next(iter(others), visit.vocabulary_name)

    def open_text(self, text: Text, source: str) -> None:
        self.texts[source], self.chosen_source, self.awaits_text = text, source, False

    def paste(self, body: str) -> None:
        self.draft = body
        if body.strip():
            self.open_text(Text(_PASTED_TITLE, body), PASTED)

    def parameters(self, visit: Visit) -> dict[str, str | None]:
        if self.of_vocabularies:
            return {"second": None, "against": self.vocabulary_name(visit)}
        source = self.source(visit)
        return {"second": IN_LINKS.get(source, source), "against": None}

    def follow_link(self, parameters: Mapping[str, str], visit: Visit) -> None:
        second, against = parameters.get("second"), parameters.get("against")
        self.awaits_text = second == OWN
        if second in (*EXAMPLES, HALF):
            self.chosen_source = second
        elif second == FILE:
            visit.link_notes.append(FILE_NOT_IN_LINK)
        elif second not in (None, OWN):
            visit.link_notes.append("This link's second text is unknown, so another stands in.")
        if against is not None:
            self.of_vocabularies, self.chosen_vocabulary = True, against
            if against not in (*SHIPPED, OWN):
                visit.link_notes.append("This link's vocabulary is unknown, so another stands in.")
            elif against == OWN and not visit.own_vocabulary:
                visit.link_notes.append(
                    "This link names a vocabulary of the sender's own. "
                    "Load its file on the Vocabularies page to see the same picture."
                )

    def resume(self, parameters: Mapping[str, str], draft: str, visit: Visit) -> None:
        """Take back what the browser kept through a reload or a dropped connection."""
        self.follow_link(parameters, visit)
        self.draft = draft
        if draft.strip():
            self.texts[PASTED] = Text(_PASTED_TITLE, draft)
            if self.awaits_text:
                self.chosen_source = PASTED
        elif self.awaits_text:
            visit.link_notes.append(
                "This link was made with a second text of the sender's own, which a link never "
                "holds. Paste or upload it to see the same picture."
            )
        self.awaits_text = False


def current_pair(visit: Visit) -> Pair:
    if "pair" not in st.session_state:
        pair = Pair()
        pair.follow_link(st.query_params.to_dict(), visit)
        st.session_state.pair = pair
    return cast(Pair, st.session_state.pair)


def halves(text: Text) -> tuple[Text, Text]:
    body = text.body.strip()
    middle = len(body) // 2
    for pattern, reach in _BREAKS:
        margin = int(reach * len(body))
        if cuts := [
            found.end() for found in pattern.finditer(body, middle - margin, middle + margin)
        ]:
            break
    else:
        raise InputError("The text is too short to cut in half. Choose a second text.")
    cut = min(cuts, key=lambda cut: abs(cut - middle))
    return (
        Text(f"First half of {text.title}", body[:cut].rstrip(), text.kind),
        Text(f"Second half of {text.title}", body[cut:], text.kind),
    )
