import pickle
import subprocess
import sys

import pytest
import spacy
from spacy.tokens import Doc

import thermoviz
import thermoviz.spacy_component  # registers the factory, as the entry point does once installed

TEXT = "🔥 Specific heats vary. We don't know the specific heat, or the specific heat in C++."


def pipeline(language="en", **config):
    nlp = spacy.blank(language)
    nlp.add_pipe("thermoviz", config=config)
    return nlp


def test_keyphrases_are_the_librarys():
    found = [(span.text, span._.keyphrase_score) for span in pipeline()(TEXT)._.keyphrases]
    assert found == thermoviz.keywords(TEXT, vocabulary="en")
    assert [text for text, _ in found] == ["specific heat", "C++"]


def test_every_mention_is_a_span():
    doc = pipeline(top=1)(TEXT)
    mentions = doc.spans["keyphrase_mentions"]
    assert [span.text for span in mentions] == ["Specific heats", "specific heat", "specific heat"]


def test_tokens_have_their_words_class_and_deposition():
    tokens = {
        token.text: token._ for token in pipeline(temperature=0.2, vocabulary="science")(TEXT)
    }
    rows = {row["word"]: row for row in thermoviz.analyze(TEXT, "science").table(0.2)}
    for token, word in {"heat": "heat", "the": "the", "do": "don't", "n't": "don't"}.items():
        assert tokens[token].word_class == rows[word]["class"]
        assert tokens[token].deposition == rows[word]["deposition"]
    assert [(tokens[mark].word_class, tokens[mark].deposition) for mark in "🔥,"] == [
        (None, None)
    ] * 2


@pytest.mark.parametrize("text", ["", "?!", "of the and"])
def test_a_text_with_nothing_to_say(text):
    assert pipeline()(text)._.keyphrases == []


@pytest.mark.parametrize("language", ["fr", "xx"])
def test_the_language_is_the_pipelines_or_else_the_texts(language):
    doc = pipeline(language)("Nous avons mesuré la chaleur latente avec le plus grand soin.")
    assert doc._.keyphrases[0].text == "chaleur latente"


def test_a_doc_survives_saving():
    nlp = pipeline()
    doc = nlp(TEXT)
    copy = Doc(nlp.vocab).from_bytes(doc.to_bytes())
    assert copy._.keyphrases[0].text == "specific heat"
    assert copy._.keyphrases[0]._.keyphrase_score == doc._.keyphrases[0]._.keyphrase_score
    assert copy[2]._.word_class == "keyword"


def test_a_pipeline_survives_saving(tmp_path):
    nlp = pipeline(top=1)
    nlp.to_disk(tmp_path)
    for copy in (spacy.load(tmp_path), pickle.loads(pickle.dumps(nlp))):
        assert [span.text for span in copy(TEXT)._.keyphrases] == ["specific heat"]


def test_a_pipeline_without_the_component_gets_no_extensions():
    program = (
        "import spacy; nlp = spacy.blank('en'); has = spacy.tokens.Doc.has_extension\n"
        "print(has('keyphrases')); nlp.add_pipe('thermoviz'); print(has('keyphrases'))"
    )
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed.split() == ["False", "True"]
