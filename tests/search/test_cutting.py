from hypothesis import given, settings
from hypothesis import strategies as st

from thermoviz.search.cutting import cut_all
from thermoviz.text.words import split_words

PIECES = [
    *["ice", "Ice", "tempera", "ture", "l'", "é", "’s", "3", "www.a.org", "a@b.org", "氷"],
    *[" ", " ", " ", "-", "‐", "\u00ad", "\n", "\r\n", "\t", "\u00a0", ".", "\0", "\x1c"],
]
texts = st.lists(
    st.lists(st.sampled_from(PIECES), max_size=12).map("".join), min_size=1, max_size=4
)


@settings(max_examples=600)
@given(texts, st.sampled_from(["en", "fr"]))
def test_gives_the_words_and_neighbours_of_split_words(texts, language):
    words, adjacent = [], []
    for place, text in enumerate(texts):
        split = split_words(text, language)
        words += [(place, split.keys[key]) for key in split.key_ids]
        adjacent += [*split.adjacent(), False][: len(split)]

    cut = cut_all(texts, language)
    assert list(zip(cut.documents, (cut.keys[key] for key in cut.key_ids), strict=True)) == words
    assert list(cut.adjacent) == adjacent[:-1]


def test_a_broken_word_is_joined_across_spaces_but_not_across_texts():
    cut = cut_all(["the tempera- \n  ture of tempera-\n", "ture"], "en")
    assert [cut.keys[key] for key in cut.key_ids] == ["the", "temperature", "of", "tempera", "ture"]
