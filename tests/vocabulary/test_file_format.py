from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from thermoviz import InputError, analyze, fit_vocabulary, load_vocabulary, save_vocabulary
from thermoviz.archive import Format, pack_lines
from thermoviz.vocabulary.file_format import FORMAT, to_bytes
from thermoviz.vocabulary.loading import read_vocabulary

TEXT = "The glaze melts in the kiln in Łódź."
JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("kiln"), inner),
    max_leaves=3,
)
HEADER_FIELDS = [
    "format", "version", "name", "sources", "length", "documents", "window", "parent", "smoothing",
    "pooled_b", "own_b", "histograms",
]  # fmt: skip


@pytest.fixture(scope="module")
def kept(data):
    return (data / "vocabulary-v1.tvocab").read_bytes()


def altered(packed, header_changes=(), **array_changes):
    with FORMAT.unpack(packed, "") as (header, arrays):
        members = {name: arrays[name] for name in arrays if name != "header"}
    return FORMAT.pack(header | dict(header_changes), members | array_changes)


def test_a_version_1_file_opens(kept):
    vocabulary = read_vocabulary(kept, "kept")
    assert (vocabulary.name, vocabulary.language, vocabulary.parent.name) == ("pottery", "en", "en")
    assert (vocabulary.length, vocabulary.documents, vocabulary.window) == (120, 2, 10)
    assert vocabulary.count(["glaze", "łódź", "unseen"]).tolist() == [30, 10, 0]
    assert vocabulary.p(["glaze"])[0] == pytest.approx(30 / 220, rel=0.005)
    assert vocabulary.pooled_b == pytest.approx(55 / 58)
    assert vocabulary.pair_count(*vocabulary.places(["glaze", "kiln"])[:, None]) == 20


def test_a_saved_vocabulary_gives_the_same_picture(tmp_path):
    fitted = fit_vocabulary([TEXT * 40, "kiln " * 90], language="en", window=30, sources=["Ł"])
    assert fitted.histograms
    save_vocabulary(fitted, tmp_path / "mine")
    loaded = load_vocabulary(tmp_path / "mine")
    assert analyze(TEXT, loaded).to_dict() == analyze(TEXT, fitted).to_dict()
    assert to_bytes(loaded) == to_bytes(fitted)


def test_a_file_cut_anywhere_is_called_truncated(kept):
    for size in range(2, len(kept), 7):
        with pytest.raises(InputError, match=r"^mine is truncated"):
            read_vocabulary(kept[:size], "mine")


def test_foreign_and_newer_files(kept):
    for foreign in (b"word,count\n", Format("thermoviz index", 1).pack({}, {})):
        with pytest.raises(InputError, match="mine is not a thermoviz vocabulary file"):
            read_vocabulary(foreign, "mine")
    with pytest.raises(InputError, match=r"version 3, newer .* Upgrade"):
        read_vocabulary(altered(kept, {"version": 3}), "mine")


@pytest.mark.parametrize(
    "arrays",
    [
        {"counts": np.arange(7)},
        {"counts": -np.arange(8)},
        {"counts": np.full(8, np.nan)},
        {"pair_first": np.full(6, 8)},
        {"words": pack_lines(["kiln"] * 8)},
        {"words": np.array([255], np.uint8)},
    ],
)
def test_arrays_that_disagree_are_damage(kept, arrays):
    with pytest.raises(InputError, match="damaged"):
        read_vocabulary(altered(kept, **arrays), "mine")


@settings(max_examples=300)
@given(st.integers(0, 1_500), st.binary(min_size=1, max_size=3))
def test_changed_bytes_give_the_same_vocabulary_or_a_refusal(kept, place, patch):
    damaged = kept[:place] + patch + kept[place + len(patch) :]
    expected = to_bytes(read_vocabulary(kept, "kept"))
    with suppress(InputError):
        assert to_bytes(read_vocabulary(damaged, "mine")) == expected


@settings(max_examples=150)
@given(st.sampled_from(HEADER_FIELDS), JSON_VALUES)
def test_any_header_gives_finite_curves_or_a_refusal(kept, field, value):
    with suppress(InputError):
        analysis = analyze(TEXT, read_vocabulary(altered(kept, {field: value}), "mine"))
        assert np.isfinite([*analysis.curves.values()]).all()
        assert np.isfinite(analysis.surprise).all()
