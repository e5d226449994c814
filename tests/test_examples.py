import pytest

import thermoviz
from thermoviz.views.examples import EXAMPLES


@pytest.mark.parametrize("key", EXAMPLES)
def test_an_example_shows_what_the_paper_describes(key):
    analysis = thermoviz.analyze(EXAMPLES[key].body)
    assert 400 <= analysis.n_t.sum() <= 1500
    assert analysis.peaks["function"] < analysis.peaks["keyword"]
    assert analysis.curves["keyword"].max() > 2 * analysis.curves["common"].max()
