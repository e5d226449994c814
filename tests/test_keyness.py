import pytest
from scipy.stats import chi2_contingency, power_divergence

from thermoviz.keyness import log_likelihood


@pytest.mark.parametrize(("here", "there", "sign"), [(10, 100, 1), (3, 900, -1), (1000, 5, 1)])
def test_agrees_with_the_g_test_of_the_table(here, there, sign):
    table = [[here, 1000 - here], [there, 100_000 - there]]
    g = chi2_contingency(table, correction=False, lambda_="log-likelihood").statistic
    assert log_likelihood(here, there / 100, 1000, 100_000) == pytest.approx(sign * g)


def test_a_reference_of_no_size_is_taken_as_exact():
    g = power_divergence([10, 990], [2, 998], lambda_="log-likelihood").statistic
    assert log_likelihood([10, 2], [2, 2], 1000) == pytest.approx([g, 0])
