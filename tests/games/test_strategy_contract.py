"""What every game's strategy must do, under random house rules and at tables of every size."""

from itertools import pairwise
from math import isfinite
from random import Random

import pytest

from terning import advise
from terning.analysis.asking import loses, strategy_for
from terning.analysis.opponents import computer_move
from terning.analysis.strategy import CHANCE
from terning.engine.notes import LEVELS
from tests.playing import DICE_GAMES, play_out, played, random_match

pytestmark = pytest.mark.slow
ROUNDING = 1e-6


@pytest.fixture(
    scope="module", params=[(game, seed) for game in DICE_GAMES for seed in range(4)], ids=str
)
def finished(request):
    """Seed 0 is two players under the default rules, where a strategy is most often exact."""
    game, seed = request.param
    chance = Random(seed)
    match = random_match(game, chance) if seed else played(game)
    if seed == 3 and len(match.players) > 2:
        match.play("leave 1")
    return play_out(match, chance)


def decisions(finished):
    """Positions from all through the game, with its first and last decision."""
    stops = [stop for stop, step in enumerate(finished.steps) if step.verb not in ("roll", "leave")]
    sample = [stops[0], stops[-1], *Random(0).choices(stops, k=5)]
    return [finished.rewound(stop) for stop in sample]


def sane(value, unit):
    return -ROUNDING <= value <= 1 + ROUNDING if unit == CHANCE else isfinite(value)


def wins_at_once(match, move):
    return match.seat in match.rules.apply(match.state, move)[1].status.winners


def test_advice_lists_exactly_the_legal_moves_best_first(finished):
    unit = strategy_for(finished.rules).unit_in(finished.state)
    for match in decisions(finished):
        advice = advise(match)
        assert sorted(each.move for each in advice) == sorted(match.legal_moves())
        assert all(each.unit == unit and sane(each.value, unit) for each in advice)
        assert all(type(each.exact) is bool for each in advice)
        for better, worse in pairwise(advice):
            more_points = better.merit >= worse.merit - ROUNDING
            likelier = better.win and worse.win and better.chance > worse.chance
            ends = wins_at_once(match, better.move) or loses(match.rules, match.state, worse.move)
            assert more_points or likelier or ends
        assert advise(match) == advice


def test_there_is_no_advice_before_a_roll_or_after_the_end(finished):
    assert advise(finished.rewound(0)) == advise(finished) == []


def test_every_level_and_baseline_moves_legally_and_repeatably(finished):
    for level in (*LEVELS, *strategy_for(finished.rules).baselines):
        for seed, match in enumerate(decisions(finished)):
            move = computer_move(match, level, Random(seed))
            assert move in match.legal_moves()
            assert move == computer_move(match, level, Random(seed))


def test_every_position_has_an_outlook_for_every_seat(finished):
    strategy = strategy_for(finished.rules)
    for match in (finished.rewound(0), *decisions(finished), finished):
        values = strategy.outlook(match.state).values
        assert len(values) == len(match.players)
        assert all(sane(value, strategy.unit_in(match.state)) for value in values)
    best = max(values[seat] for seat in finished.status.present)
    assert all(values[seat] == pytest.approx(best) for seat in finished.winners)
