"""One visitor's text, vocabulary and settings, which follow them from page to page.

All of it lives in Streamlit's session, so no visitor can reach another's, and it ends with them.
"""

import uuid
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar, cast

import streamlit as st

from thermoviz.analysis import KEYWORD_CUT, Analysis, analyze
from thermoviz.errors import InputError
from thermoviz.examples import DEFAULT_EXAMPLE, EXAMPLES, Text
from thermoviz.link import FILE, OWN, Dial, Link, read_link
from thermoviz.text.languages import detect_language
from thermoviz.vocabulary.loading import FIELDS, SHIPPED, load_vocabulary
from thermoviz.vocabulary.table import Vocabulary

PASTED, OPENED = "pasted", "opened"
# What a link calls them.
IN_LINKS = {PASTED: OWN, OPENED: FILE}
FILE_NOT_IN_LINK = (
    "An uploaded file does not outlast a reload, and a link never holds it. "
    "Upload it again to see the same picture."
)

_Result = TypeVar("_Result")


@dataclass
class Visit:
    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    opening_dial: Dial = field(default_factory=Dial)
    """As the visit began. Views start from it; after that the browser leads."""
    dial: Dial = field(default_factory=Dial)
    """As the browser last reported it."""
    page: str = ""
    texts: dict[str, Text] = field(default_factory=lambda: dict(EXAMPLES))
    """The examples, and the visitor's own under `PASTED` and `OPENED`."""
    source: str = DEFAULT_EXAMPLE
    """The key of the text on show."""
    draft: str = ""
    """What is in the text box, whether or not it could be analysed."""
    is_draft_new: bool = False
    chosen_language: str | None = None
    """None leaves it to detection."""
    chosen_vocabulary: str | None = None
    """A shipped name or `OWN`. It is used while the text is in its language."""
    own_vocabulary: Vocabulary | None = None
    keyword_cut: float = KEYWORD_CUT
    function_words: dict[str, str] = field(default_factory=dict)
    """The lists that the visitor has edited, by language."""
    awaits_text: bool = False
    """The link names a pasted text, which the browser may still hold."""
    messages: list[str] = field(default_factory=list)
    """Plain sentences that the page shows once."""
    link_notes: list[str] = field(default_factory=list)
    """What was amiss in the link. These stay until the text or the page changes."""
    _memos: dict[str, tuple[Hashable, Any]] = field(default_factory=dict)

    @property
    def text(self) -> Text:
        return self.texts[self.source]

    @property
    def detected_language(self) -> str:
        return self.remember("language", self.text, lambda: detect_language(self.text.body))

    @property
    def language(self) -> str:
        return self.chosen_language or self.detected_language

    def vocabulary_titles(self, language: str) -> dict[str, str]:
        """The names of the vocabularies on offer in a language, with their titles."""
        titles = {name: SHIPPED[name] for name in (language, *(FIELDS if language == "en" else ()))}
        if self.own_vocabulary and self.own_vocabulary.language == language:
            titles[OWN] = f"Yours: {self.own_vocabulary.name}"
        return titles

    @property
    def vocabulary_name(self) -> str:
        chosen = self.chosen_vocabulary
        return chosen if chosen in self.vocabulary_titles(self.language) else self.language

    def vocabulary(self, name: str | None = None) -> Vocabulary:
        """The vocabulary in use, or another of `vocabulary_titles`."""
        name = name or self.vocabulary_name
        return self.own_vocabulary if name == OWN and self.own_vocabulary else load_vocabulary(name)

    def analysis(self) -> Analysis:
        """The text on show, with the visitor's settings. It may raise an InputError."""
        text, vocabulary = self.text, self.vocabulary()
        cut, listed = self.keyword_cut, self.function_words.get(self.language)
        return self.remember(
            "analysis",
            (text, vocabulary, cut, listed),
            lambda: analyze(text.body, vocabulary, keyword_cut=cut, function_words=listed),
        )

    def remember(self, slot: str, key: Hashable, make: Callable[[], _Result]) -> _Result:
        """What `make` gave, while `key` stays equal. A slot holds one result, so it is bounded."""
        memo = self._memos.get(slot)
        if memo is None or memo[0] != key:
            memo = self._memos[slot] = (key, make())
        return cast(_Result, memo[1])

    def last(self, slot: str) -> Hashable:
        """The key of the result that a slot holds, or None."""
        return self._memos.get(slot, (None, None))[0]

    def forget(self) -> None:
        """Drop what `remember` holds. All of it can be worked out again."""
        self._memos = {}

    def open_text(self, text: Text, source: str = OPENED) -> bool:
        """Show a text. If it cannot be analysed, say why and leave the page as it was."""
        # A language chosen for the text box holds while its text is edited.
        language = self.chosen_language if source == self.source == PASTED else None
        # A copy tries it, since another run of the page may be reading this visit meanwhile.
        trial = replace(
            self,
            texts=self.texts | {source: text},
            source=source,
            chosen_language=language,
            _memos=dict(self._memos),
        )
        try:
            trial.analysis()
        except InputError as error:
            self.messages.append(str(error))
            return False
        self.link_notes.clear()
        self.texts, self._memos = trial.texts, trial._memos
        self.source, self.chosen_language = source, language
        return True

    def paste(self, body: str) -> None:
        self.draft, self.is_draft_new = body, False
        self.open_text(Text("Your text", body), PASTED)

    def link(self) -> Link:
        example = IN_LINKS.get(self.source, self.source)
        return Link(
            example, self.chosen_language, self.vocabulary_name, self.keyword_cut, self.dial
        )

    def follow_link(self, parameters: Mapping[str, str]) -> None:
        link, mangled = read_link(parameters)
        if mangled:
            self.link_notes.append(
                f"Part of this link could not be read ({', '.join(mangled)}), "
                "so the defaults are used for it."
            )
        self.dial, self.keyword_cut = link.dial, link.cut
        self.chosen_vocabulary, self.chosen_language = link.vocabulary, link.language
        self.awaits_text = link.example == OWN
        if link.example == FILE:
            self.link_notes.append(FILE_NOT_IN_LINK)
        if link.example not in EXAMPLES:
            self.chosen_language = None
            return
        self.source = link.example
        # A link to an English example with the French vocabulary means to read it as French.
        if link.vocabulary in SHIPPED and link.vocabulary != self.vocabulary_name:
            self.chosen_language = load_vocabulary(link.vocabulary).language
        if link.vocabulary == OWN and not self.own_vocabulary:
            self.link_notes.append(
                "This link was made with a vocabulary of the sender's own. "
                "Load its file on the Vocabularies page to see the same picture."
            )

    def resume(self, parameters: Mapping[str, str], draft: str) -> None:
        """Take back what the browser kept through a reload or a dropped connection."""
        self.follow_link(parameters)
        self.draft = draft
        if self.awaits_text and draft.strip():
            notes = list(self.link_notes)
            self.paste(draft)
            self.link_notes = notes
            self.chosen_language = read_link(parameters)[0].language
        elif self.awaits_text:
            self.link_notes.append(
                "This link was made with a text of the sender's own, which a link never holds. "
                "Paste or upload it to see the same picture."
            )
        elif draft.strip():
            self.texts[PASTED] = Text("Your text", draft)
        self.awaits_text = False


def current_visit() -> Visit:
    if "visit" not in st.session_state:
        visit = Visit()
        visit.follow_link(st.query_params.to_dict())
        visit.opening_dial = visit.dial
        st.session_state.visit = visit
    return _forgetting_on_disconnect(cast(Visit, st.session_state.visit))


# Streamlit keeps up to 128 closed sessions in case they return, but releases their caches at once.
@st.cache_resource(scope="session", on_release=Visit.forget, show_spinner=False)
def _forgetting_on_disconnect(_visit: Visit) -> Visit:
    return _visit
