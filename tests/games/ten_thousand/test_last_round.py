"""A last round with several players still to come, against backward induction over them all."""

from functools import cache

import pytest

from terning.advice.asking import strategy_for
from terning.games.ten_thousand.analysis import STEP
from terning.games.ten_thousand.analysis.last_round import LastRound
from terning.games.ten_thousand.analysis.throws import place, throws_for
from tests.playing import played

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
    ours = chase(match.rules, need, lambda stake: estimate(own + stake, 0, chasers), truly)
    assert ours == pytest.approx(best, abs=1e-6)
    shown = strategy_for(match.rules).outlook(match.state).values[match.seat]
    assert best - 0.003 < shown < best
