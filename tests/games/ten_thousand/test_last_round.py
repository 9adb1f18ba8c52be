"""A last round with several players still to come, against backward induction over them all."""

from functools import cache

import pytest

from terning import advise
from terning.analysis.asking import strategy_for
from terning.games.ten_thousand.analysis import STEP
from terning.games.ten_thousand.analysis.last_round import LastRound
from terning.games.ten_thousand.analysis.throws import place, throws_for
from terning.games.ten_thousand.strategy import TenThousandStrategy
from tests.games.ten_thousand.plain_turn import plain_turn
from tests.playing import play, played

# Six dice bust more often than such a sum is passed, so nobody rolls on from it.
SAFE_ENOUGH = 0.98


def chase(game, need, aim, judge):
    """What a turn is worth to `judge` when it is played for `aim`. Both value a bank."""
    throws, worths = throws_for(game.scoring), {}

    def bank(stake):
        return (aim(stake), judge(stake)) if stake >= need else (0, 0)

    def roll(count, stake):
        bests, aimed, judged = [(-1, 0)], 0, 0
        for chance, parent, choices in throws.by_count[count].kinds:
            places = [stake * 6 + choice for choice in choices]
            bests.append(max([bests[parent], *(worths.get(at) or bank(at // 6) for at in places)]))
            aimed, judged = aimed + chance * bests[-1][0], judged + chance * bests[-1][1]
        return aimed, judged

    for stake in range(need + 130, 0, -1):
        for count in range(1, 7):
            worths[place(count, stake)] = max(roll(count, stake), bank(stake))
    return roll(6, 0)[1]


@pytest.mark.parametrize(
    ("game", "scores"),
    [
        ("farkle", (8850, 9400, 9900, 10300)),
        ("ten-thousand", (9700, 8900, 8350, 9800, 10000)),
    ],
)
@pytest.mark.slow
def test_an_early_chaser_plays_as_well_as_can_be(game, scores):
    moves = ", ".join(f"total {score}" for score in scores)
    match = played(game, moves, len(scores), last_round=True)
    own, *chasers, leader = (score // STEP for score in scores)
    estimate = LastRound(match.rules).holds

    @cache
    def holds(total, chasers):
        if len(chasers) < 2 or estimate(total, 0, chasers) > SAFE_ENOUGH:
            return estimate(total, 0, chasers)
        first, later = chasers[0], chasers[1:]
        passes = chase(match.rules, total + 1 - first, lambda s: holds(first + s, later), bool)
        return (1 - passes) * holds(total, later)

    def truly(stake):
        return holds(own + stake, tuple(chasers))

    need = leader + 1 - own
    best = chase(match.rules, need, truly, truly)
    shown = strategy_for(match.rules).outlook(match.state).values[match.seat]
    assert shown == pytest.approx(best, abs=1e-6)


@pytest.mark.parametrize("hot_dice", ["may-roll", "must-roll", "safe"])
@pytest.mark.slow
def test_advice_is_worth_what_the_next_chasers_own_best_play_leaves(hot_dice):
    moves = "total 1500, total 1900, total 1750, total 2100"
    match = played("farkle", moves, 4, target=2000, hot_dice=hot_dice)
    strategy = strategy_for(match.rules)
    rolling = plain_turn(
        match.rules, match.state, lambda end: strategy.outlook(end).values[0], limit=6500
    )
    advice = {each.move: each for each in advise(play(match, "roll 2 2 5 6 6 6"))}
    assert advice["keep 5"].value == pytest.approx(rolling(5, 50), abs=3e-5)
    assert advice["keep 5 6 6 6"].value == pytest.approx(rolling(2, 650), abs=3e-5)
    after = strategy.outlook(play(match, "bank 5 6 6 6").state)
    assert advice["bank 5 6 6 6"].value == pytest.approx(after.values[0], abs=1e-6)
    assert all(each.exact for each in advice.values())


def test_working_ahead_changes_no_answer():
    match = played("farkle", "total 8000, total 7500, total 9000, total 10000, roll 1 1 1 2 3 5", 4)
    prepared = TenThousandStrategy(match.rules)
    assert len(list(prepared.prepare(match.state))) > 100
    assert prepared.advise(match.state) == TenThousandStrategy(match.rules).advise(match.state)
