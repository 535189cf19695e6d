import numpy as np
import pytest
from scipy import stats

from mooove.lab.intervals import critical_value, mean, proportion
from mooove.lab.simulation.figures import SHAPE, Figure, Kind
from mooove.lab.simulation.totals import Totals

RATIO = Figure("ratio", "Ratio", SHAPE, Kind.MEAN)


@pytest.mark.parametrize(("wins", "games"), [(0, 1), (0, 50), (7, 20), (50, 50), (5123, 10_000)])
def test_a_proportion_has_wilsons_interval(wins, games):
    expected = stats.binomtest(wins, games).proportion_ci(method="wilson")
    assert proportion(wins, games) == pytest.approx((wins / games, *expected))


@pytest.mark.parametrize("freedom", [1, 2, 3, 5, 29, 10_000])
def test_critical_values_are_students(freedom):
    assert critical_value(freedom) == pytest.approx(stats.t.ppf(0.975, freedom), rel=0.002)


def test_a_mean_has_students_interval_however_it_is_batched():
    values = np.random.default_rng(1).poisson(30, 40)
    expected = (values.mean(), *stats.ttest_1samp(values, 0).confidence_interval())
    totals = Totals()
    for part in np.split(values, [3, 3, 25]):
        totals.add(Totals.of(len(part), 0, [(RATIO, part, 1)], {}))
    assert totals.estimate(RATIO) == pytest.approx(expected)
    assert mean(40, values.sum(), (values**2).sum()) == pytest.approx(expected)


def test_intervals_for_ratios_and_percentiles_hold_the_truth_19_times_in_20():
    rng, ratios, medians = np.random.default_rng(1), 0, 0
    for _ in range(400):
        tries, lengths = rng.poisson(4, 200), rng.integers(0, 1001, (200, 1))
        hits = tries * rng.uniform(0, 0.6, 200)
        totals = Totals.of(200, 0, [(RATIO, hits, tries)], {"turns": lengths})
        ratio, median = totals.estimate(RATIO), totals.spreads["turns"].percentile(50, 200)
        ratios += ratio.low <= 0.3 <= ratio.high
        medians += median.low <= 500 <= median.high
    assert 368 <= ratios <= 392
    assert 368 <= medians <= 392
