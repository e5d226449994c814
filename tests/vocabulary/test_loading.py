import pickle

import pytest

from thermoviz import InputError, analyze, fit_vocabulary, load_vocabulary
from thermoviz.vocabulary.loading import TABLES
from thermoviz.vocabulary.table import POOLED_B

# The documents that the corpus lists for each table's shards.
DOCUMENTS = {
    "en": 31_324, "science": 20_882, "fiction": 62, "public-affairs": 4_708, "conversation": 196,
    "fr": 85, "es": 83, "de": 81,
}  # fmt: skip


@pytest.mark.parametrize("name", DOCUMENTS)
def test_a_shipped_table_holds_its_whole_corpus_and_credits_it(name):
    table = load_vocabulary(name)
    assert (table.name, table.documents, table.window) == (name, DOCUMENTS[name], 10_000)
    assert table.counts.sum() == table.length
    assert table.has_fitted_b
    assert table.sources
    assert table.count(["â", "ã"]).sum() < 100  # what UTF-8 leaves when read as Windows-1252


def test_the_english_table_has_the_known_rates():
    english = load_vocabulary("en")
    assert english.windows == pytest.approx(5_000, rel=0.01)
    assert english.b(["the", "of", "are"]) == pytest.approx([0.024, 0.037, 0.050], abs=0.001)
    assert english.pooled_b == pytest.approx(0.23, abs=0.01)
    assert len(english.own_b) == pytest.approx(170, abs=5)


def test_the_tables_are_small():
    sizes = {path.stem: path.stat().st_size for path in TABLES.iterdir()}
    assert set(sizes) == set(DOCUMENTS)
    assert sizes["en"] < 5e6
    assert sum(sizes.values()) < 15e6


def test_a_language_without_a_table_has_the_pooled_b():
    italian = load_vocabulary("Italian")
    assert (italian.language, italian.has_fitted_b, italian.borrowed) == ("it", False, 1)
    assert italian.b(["di", "acqua"]).tolist() == [POOLED_B] * 2


def test_a_name_as_people_type_it():
    assert load_vocabulary("Public Affairs") is load_vocabulary("public-affairs")


def test_a_shipped_name_wins_over_a_file_of_that_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "science").write_text("notes")
    assert load_vocabulary("science").has_fitted_b


@pytest.mark.parametrize("name", ["biology", "", "x" * 300, "a\0"], ids=len)
def test_an_unknown_name_lists_the_choices(name):
    with pytest.raises(InputError, match=r"No vocabulary or file called .* science, fiction"):
        load_vocabulary(name)


def test_a_shipped_table_is_pickled_as_its_name_and_a_user_s_own_whole():
    analysis = analyze("The kiln melts the glaze slowly.", "science")
    assert len(pickle.dumps(analysis)) < 5_000
    assert pickle.loads(pickle.dumps(analysis)).vocabulary is analysis.vocabulary
    own = fit_vocabulary(["kiln kiln glaze"], name="science", language="en")
    assert len(pickle.dumps(own)) < 5_000
    assert pickle.loads(pickle.dumps(own)).count(["kiln"]) == 2
