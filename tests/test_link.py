import hashlib
import json
from urllib.parse import parse_qsl

import pytest
from hypothesis import given
from hypothesis import strategies as st

import thermoviz
from thermoviz.examples import EXAMPLES
from thermoviz.link import FILE, MAX_CUT, MIN_CUT, OWN, VIEWS, Dial, Link, read_link
from thermoviz.striking import MAX_SEED, TEMPERATURES
from thermoviz.vocabulary.loading import SHIPPED

NAMES = ["v", "example", "language", "vocabulary", "cut", "T", "seed", "view", "projector"]


def picture(link):
    """A fingerprint of the text that a link shows, and of which words it strikes."""
    text = EXAMPLES[link.example].body
    struck = thermoviz.analyze(text, link.vocabulary).struck(link.dial.temperature, link.dial.seed)
    return hashlib.sha256(text.encode() + struck.tobytes()).hexdigest()[:16]


def test_version_1_links_give_their_pictures(data):
    for kept in json.loads((data / "links-v1.json").read_text()):
        link, mangled = read_link(dict(parse_qsl(kept["query"])))
        assert not mangled
        assert (link.dial.view, link.dial.projector) == (kept["view"], kept["projector"])
        assert picture(link) == kept["picture"]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("T", value) for value in ("0", "-1", "nan", "inf", "3.01", "0.0009", "hot", "")),
        *(("seed", value) for value in ("-1", "1.5", str(MAX_SEED + 1), "9" * 5000)),
        ("vocabulary", "/etc/passwd"),
        ("example", "../index"),
        ("cut", "0"),
        ("v", "2"),
    ],
)
def test_a_mangled_parameter_falls_back_and_is_named(name, value):
    assert read_link({name: value}) == (Link(), [name])


def test_a_temperature_goes_to_the_nearest_step():
    assert read_link({"T": "0.0507"})[0].dial.temperature == 0.05


@given(
    st.dictionaries(
        st.sampled_from(NAMES) | st.text(),
        st.text() | st.floats().map(str) | st.integers().map(str),
    )
)
def test_any_parameters_give_a_usable_link(parameters):
    link, mangled = read_link(parameters)
    assert set(mangled) <= set(parameters)
    assert link.example in {*EXAMPLES, OWN, FILE}
    assert link.vocabulary in {*SHIPPED, OWN, None}
    assert link.dial.temperature in TEMPERATURES
    assert 0 <= link.dial.seed <= MAX_SEED
    assert MIN_CUT <= link.cut <= MAX_CUT


@given(
    st.builds(
        Link,
        example=st.sampled_from(list(EXAMPLES)),
        language=st.sampled_from([None, "fr"]),
        vocabulary=st.sampled_from(list(SHIPPED)),
        cut=st.sampled_from([MIN_CUT, 0.02, 0.035, MAX_CUT]),
        dial=st.builds(
            Dial,
            st.integers(0, len(TEMPERATURES) - 1),
            st.integers(0, MAX_SEED),
            st.sampled_from(VIEWS),
        ),
    )
)
def test_a_written_link_reads_back(link):
    dial = {"T": link.dial.temperature, "seed": link.dial.seed, "view": link.dial.view}
    written = {
        name: str(value) for name, value in (link.parameters() | dial).items() if value is not None
    }
    assert read_link(written) == (link, [])
