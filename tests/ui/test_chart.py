import pytest

from terning.ui.chart import Axis, Series, axes, line_chart, line_ends
from terning.ui.result.story import race
from tests.playing import played


@pytest.mark.parametrize(
    ("low", "high", "ticks"),
    [
        (0, 10350, (0, 2000, 4000, 6000, 8000, 10000, 12000)),
        (-500, 900, (-500, 0, 500, 1000)),
        (0, 3, (0, 1, 2, 3)),
        (0, 0, (0, 1)),
    ],
)
def test_an_axis_has_round_ticks_that_hold_the_values(low, high, ticks):
    assert Axis.round(low, high).ticks == ticks


def test_names_stay_text_and_lines_that_end_together_get_separate_initials():
    series = [Series(seat, name, [(0, 0), (2, 4)]) for seat, name in enumerate(["<b>", "Bo"])]
    chart = str(line_chart("Race", series, x_label="Rounds"))
    assert "<b>" not in chart
    assert chart.count('points="0.00,100.00 100.00,0.00"') == 2
    assert 'seat-0" x="100%" y="0.0%"' in chart
    assert 'seat-1" x="100%" y="12.0%"' in chart


def test_a_latecomer_enters_the_race_in_the_round_they_joined():
    match = played("ten-thousand", "total 1000, total 0, total 50, join Cai, total 0, total 2000")
    assert [series.points for series in race(match)] == [
        [(0, 0), (1, 1000), (2, 1050)],
        [(0, 0), (1, 0), (2, 0)],
        [(1, 0), (2, 2000)],
    ]


def test_lines_that_reach_zero_at_different_times_both_have_their_initial_there():
    series = [Series(0, "Ada", [(0, 6), (5, 0)]), Series(1, "Bo", [(0, 6), (15, 0)])]
    assert [end.top for end in line_ends(series, *axes(series))] == [100, 100]
