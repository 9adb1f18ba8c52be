"""The check figures of 10 000 and Farkle, and that the tables fit the rules in the code."""

from array import array
from random import Random

import pytest

from benchmarks.house_rules import solved_chance
from terning.analysis.asking import strategy_for
from terning.engine.dice import outcomes, spell
from terning.engine.status import Status
from terning.games.registry import game_class, open_game
from terning.games.ten_thousand.analysis.duels import RULES, Duel, rules_of, table_for
from terning.games.ten_thousand.analysis.last_round import LastRound
from terning.games.ten_thousand.analysis.throws import throws_for
from terning.games.ten_thousand.analysis.turn import Payoff, TurnValues
from terning.games.ten_thousand.position import Position
from terning.games.ten_thousand.solver import encode, solve
from tests.games.ten_thousand.plain_turn import offers, plain_turn
from tests.playing import played, random_options

TRIPLES_ONLY = {"entry": 0, "straight": 0, "three_pairs": 0, "many_alike": "none"}


def position(mover, other):
    return Position(Status((mover, other)), (mover > 0, other > 0), (0, 0))


@pytest.mark.parametrize(
    ("game", "options", "points"),
    [
        ("ten-thousand", {}, 579.6888),
        ("ten-thousand", TRIPLES_ONLY, 446.5714),
        ("farkle", {}, 542.0632),
    ],
)
def test_the_best_expected_turn(game, options, points):
    for_points = Payoff(lambda steps: 50 * steps, bust=0, least=0, top=600)
    turn = TurnValues(open_game(game, options).scoring, "may-roll", for_points)
    assert round(turn.rolling(6, 0), 4) == points


def test_the_best_chance_to_enter():
    assert round(LastRound(open_game("ten-thousand", {})).reach(1000 // 50), 6) == 0.326994


def test_the_first_players_chance():
    match = played("ten-thousand")
    first, _ = strategy_for(match.rules).outlook(match.state).values
    assert first == pytest.approx(0.530465, abs=1.3e-5)


@pytest.mark.slow
def test_the_first_players_chance_with_triples_only():
    assert round(solve(open_game("ten-thousand", TRIPLES_ONLY)).wins[0, 0], 6) == 0.536953


@pytest.mark.parametrize("seed", range(6))
def test_the_kinds_of_roll_are_those_of_the_rules(seed):
    scoring = open_game("ten-thousand", random_options("ten-thousand", Random(seed))).scoring
    for count, throw in throws_for(scoring).by_count.items():
        found = [set()]
        for _, parent, choices in throw.kinds:
            picks = {((count - each - 1) % 6 or 6, each // 6 * 50) for each in choices}
            found.append(found[parent] | {(min(taken, count), points) for taken, points in picks})
        chances = [throw.bust, *(chance for chance, _, _ in throw.kinds)]
        ways = {
            tuple(sorted(picks)): round(chance * 6**count)
            for picks, chance in zip(found, chances, strict=True)
        }
        assert ways == offers(scoring, count)


@pytest.mark.parametrize("name", RULES)
def test_sampled_entries_follow_from_the_rules(name):
    """A stale table fails here. Rebuild it with `terning solve`."""
    game, chance = rules_of(name), Random(name)
    strategy, scores = strategy_for(game), range(1500, 10000, 50)
    samples = [(0, 0), (0, chance.choice(scores)), chance.sample(scores, 2), (9700, 9900)]
    for mover, other in samples:
        start = position(mover, other)
        rolling = plain_turn(
            game, start, lambda end: strategy.outlook(end).values[0], 16_000 - mover
        )
        (stored, _), exact = strategy.outlook(start)
        assert exact
        assert stored == pytest.approx(rolling(6), abs=2.5e-5)
        rolled = start._replace(dice=(1, 2, 3, 3, 4, 6))
        keep = next(each for each in strategy.advise(rolled) if each.move == "keep 1")
        assert keep.value == pytest.approx(rolling(5, 100), abs=1e-7)


def test_every_offered_entry_has_a_table():
    entry = next(each for each in game_class("ten-thousand").declared if each.name == "entry")
    for points in entry.offered:
        assert rules_of(table_for(open_game("ten-thousand", {"entry": points}))).entry == points


@pytest.mark.parametrize("options", [{}, {"exact": True}], ids=str)
@pytest.mark.slow
def test_the_solver_finds_the_end_of_the_tables(options):
    """Once both have entered, a race to 2000 is the last 2000 points of a race to 10 000."""
    wins = solve(open_game("ten-thousand", options | {"target": 2000})).wins
    strategy = strategy_for(open_game("ten-thousand", options))
    for mover, other in [(1, 1), (5, 33), (39, 2), (38, 39)]:
        stored = strategy.outlook(position(8000 + 50 * mover, 8000 + 50 * other)).values[0]
        assert wins[mover, other] == pytest.approx(stored, abs=1.3e-5)


def test_long_odds_survive_being_stored():
    stored = Duel(array("H", encode([0.5, 1e-4, 0, 1])))
    assert stored.odds(0, 0) == pytest.approx(1, rel=1e-4)
    assert stored.odds(0, 1) == pytest.approx(1e-4, rel=0.01)
    assert 0 < stored.odds(0, 2) < 1e-9 and 1e9 < stored.odds(0, 3) < 1e10


def test_the_solver_refuses_rules_that_it_would_get_wrong():
    with pytest.raises(ValueError, match="penalty"):
        solve(open_game("ten-thousand", {"third_bust": 500}))


@pytest.mark.parametrize(
    "options", [{"min_bank": 400}, {"hot_dice": "must-roll"}, {"six_ones_win": True}], ids=str
)
@pytest.mark.slow
def test_the_solvers_other_rules_follow_from_a_plain_turn(options):
    game = open_game("ten-thousand", options | {"target": 2000, "entry": 0})
    wins = solve(game).wins

    def worth(end):
        mine, theirs = (score // 50 for score in end.status.scores)
        return float(0 in end.status.winners) if end.status.over else 1 - wins[theirs, mine]

    for mover, other in [(0, 0), (12, 30), (35, 20)]:
        rolling = plain_turn(game, position(50 * mover, 50 * other), worth, 9000)
        assert wins[mover, other] == pytest.approx(rolling(6), abs=1e-4)


@pytest.mark.parametrize(
    "options",
    [
        {"entry": 500, "hot_dice": "must-roll"},
        {"entry": 0, "last_round": True},
        {"entry": 0, "last_round": True, "exact": True},
    ],
    ids=str,
)
@pytest.mark.slow
def test_the_solvers_piggyback_follows_from_every_roll_and_move(options):
    game = open_game("ten-thousand", options | {"target": 2000, "piggyback": True})
    solution = solve(game)

    def worth(state):
        if not state.dice:
            return solved_chance(game, solution, state, 0)
        return max(worth(game.apply(state, move)[1]) for move in game.decisions(state))

    for mover, other, stake in [(0, 0, 0), (600, 0, 0), (500, 900, 600), (1700, 1200, 250)]:
        state = position(mover, other)._replace(stake=stake, aside=(1, 5) if stake else ())
        rolls = outcomes(game.to_roll(state))
        mean = sum(p * worth(game.apply(state, spell("roll", dice))[1]) for dice, p in rolls)
        assert worth(state) == pytest.approx(mean, abs=1e-5)
