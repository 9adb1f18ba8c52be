"""10 000 for one, where the aim is the fewest turns."""

from random import Random
from statistics import fmean, stdev

import pytest

from terning import advise
from terning.analysis.asking import strategy_for
from terning.analysis.opponents import computer_move
from terning.analysis.review import reviewed
from terning.analysis.turns import turning_points
from terning.session.session import throw
from tests.games.ten_thousand.plain_turn import plain_turn
from tests.playing import played, told
from tests.ui.tablet import at_ten_thousand


def alone(moves="", game="ten-thousand", **options):
    return played(game, moves, 1, **options)


def test_there_is_no_last_round_for_one():
    match = alone("total 10000", "farkle")
    assert (match.winners, told(match)) == ((0,), ["turn", "entry", "over"])


def test_advice_is_the_turns_after_this_one_fewest_first():
    advice = advise(alone("total 9900, roll 1 5 2 3 4 4"))
    assert (advice[0].move, advice[0].value) == ("bank 1 5", 0)
    assert {(each.unit, each.exact) for each in advice} == {("turns", True)}
    values = [each.value for each in advice]
    assert values == sorted(values)
    # 50 short, the first roll that scores wins.
    assert (advice[-1].move, values[-1]) == ("bank 5", pytest.approx(1 / (1 - 1080 / 6**6)))


@pytest.mark.parametrize(
    "options", [{"straight": 2000}, {"min_bank": 300}, {"target": 15000}, {"hot_dice": "safe"}]
)
def test_other_rules_give_estimates(options):
    assert not advise(alone("roll 1 5 2 3 4 4", **options))[0].exact


@pytest.mark.parametrize("moves", ["", "total 4000", "total 9350"])
@pytest.mark.parametrize(
    ("game", "options"), [("ten-thousand", {}), ("ten-thousand", {"exact": True}), ("farkle", {})]
)
def test_the_table_follows_from_the_rules(game, options, moves):
    """A stale table fails here. Rebuild it with `terning solve`."""
    match = alone(moves, game, **options)
    outlook = strategy_for(match.rules).outlook
    # The plain turn seeks the most, and takes -1 for what is not allowed.
    rolling = plain_turn(match.rules, match.state, lambda end: 99 - outlook(end).values[0], 11_000)
    assert outlook(match.state) == ((pytest.approx(100 - rolling(6), abs=1e-4),), True)


def played_well(seed, **options):
    match, chance = alone(**options), Random(seed)
    while not match.winners:
        count = match.to_roll
        match.play(throw(chance, count) if count else computer_move(match, "best", chance))
    return match


@pytest.mark.slow
def test_an_estimate_is_near_what_play_takes():
    options = {"target": 4000, "three_pairs": 0, "low_straight": 500, "min_bank": 400}
    turns = [len(played_well(seed, **options).turns) for seed in range(200)]
    start = alone(**options)
    expected = strategy_for(start.rules).outlook(start.state).values[0]
    assert abs(fmean(turns) - expected) < 0.05 * expected + 2 * stdev(turns) / 200**0.5


def test_the_review_adds_up_to_the_turns_taken_and_a_mistake_adds_turns():
    review = reviewed(alone("roll 1 1 1 1 1 2, keep 1, roll 2 2 3 3 4, total 10000"))
    [account], [mistake] = review.accounts, review.mistakes
    assert account.result == pytest.approx(2)
    assert account.decisions == pytest.approx(mistake.cost)
    assert mistake.cost > 3


def test_when_someone_joins_the_review_is_of_the_race():
    review = reviewed(alone("roll 1 1 1 2 3 4, bank 1 1 1, join Bo, total 10000"))
    assert review.unit == "chance"
    assert [account.result for account in review.accounts] == pytest.approx([1, 0])
    assert [swing.turn.number for swing in turning_points(review)] == [1]


def test_the_page_counts_the_turns_and_coaches_in_them():
    tablet = at_ten_thousand("total 9000, total 0, roll 1 1 1 2 3 4", players=1)
    assert "Turn 3" in tablet.text("#facts")
    tablet.app.settings.turn("coach", True)
    tablet.app.run()
    tablet.tap("Hint")
    assert "Expected turns after this one" in tablet.text("#dialog")
    tablet.tap("Keep three 1s, and bank 1 000")
    assert "That took 3 turns." in tablet.text("#result")
    tablet.tap("Review")
    tablet.wait(5)
    assert "At the end 3.00" in tablet.text(".sum")
