"""The chance to win under house rules that have no table."""

from itertools import product
from random import Random
from statistics import fmean

import pytest

from benchmarks.house_rules import against_the_solver
from terning.analysis import tables
from terning.games.registry import open_game
from terning.games.ten_thousand.analysis.house_duel import HouseDuel
from terning.games.ten_thousand.solver import solve
from terning.games.ten_thousand.strategy import TenThousandStrategy
from terning.storage.store import Store
from terning.ui.table_shelf import StoredShelf
from tests.games.ten_thousand.test_solver import TRIPLES_ONLY, position
from tests.storage.memory import MemoryStorage

SHORT = open_game("ten-thousand", {"target": 2000, "straight": 0})


def chance(strategy, mover, other):
    return strategy.outlook(position(mover, other)).values[0]


@pytest.mark.parametrize(
    "options",
    [
        TRIPLES_ONLY,
        {"last_round": True, "many_alike": "2-4-8", "entry": 500},
        {"exact": True, "min_bank": 300},
        {"exact": True, "two_triples": 1500, "many_alike": "2-4-8"},
        {"hot_dice": "must-roll", "six_ones_win": True, "entry": 2000},
    ],
    ids=str,
)
@pytest.mark.slow
def test_every_chance_is_near_the_solvers(options):
    game = open_game("ten-thousand", options | {"target": 3000})
    wins, strategy, rows = solve(game).wins, TenThousandStrategy(game), range(60)
    errors = [abs(chance(strategy, 50 * a, 50 * b) - wins[a, b]) for a in rows for b in rows]
    assert sum(errors) / len(errors) < 0.001
    assert max(errors) < 0.01


@pytest.mark.parametrize(
    "options",
    [{}, {"last_round": True, "entry": 0}, {"exact": True, "last_round": True, "entry": 500}],
    ids=str,
)
@pytest.mark.slow
def test_chances_and_advice_under_piggyback_are_near_the_solvers(options):
    game = open_game("ten-thousand", options | {"target": 3000, "piggyback": True})
    errors, losses = against_the_solver(game, Random(1), turns=60)
    assert fmean(errors) < 0.003 and max(errors) < 0.025
    assert fmean(losses) < 0.00005


@pytest.mark.slow
def test_a_large_throw_that_would_pass_an_exact_target_is_not_taken_for_a_bust():
    options = {"exact": True, "last_round": False, "hot_dice": "must-roll", "straight": 3000}
    errors, _ = against_the_solver(open_game("farkle", options | {"target": 4000}), Random(1), 0)
    assert max(errors) < 0.01


@pytest.mark.slow
def test_with_safe_hot_dice_and_an_exact_target_a_chance_is_what_the_whole_turn_gives():
    options = {"exact": True, "last_round": False, "hot_dice": "safe", "entry": 0, "target": 2000}
    strategy = TenThousandStrategy(open_game("farkle", options))
    for scores in product((0, 600, 1200, 1550), repeat=2):
        whole_turn = strategy._worth(position(*scores))
        assert chance(strategy, *scores) == pytest.approx(whole_turn, abs=0.01)


@pytest.mark.slow
def test_a_player_far_behind_one_who_is_about_to_win_goes_all_the_way():
    game = open_game("ten-thousand", {"target": 8000, "straight": 0})
    _, state, _ = game.apply(position(0, 7950), "roll 1 1 1 1 1 3")
    best = TenThousandStrategy(game).advise(state)[0]
    # The solver's move and chance.
    assert (best.move, best.value) == ("keep 1 1 1 1 1", pytest.approx(0.000766, rel=0.05))


@pytest.mark.slow
def test_a_short_race_is_advised_as_the_solver_would():
    game = open_game("ten-thousand", {"target": 2000, "full_house": 1500})
    _, state, _ = game.apply(position(950, 100), "roll 1 2 4 5 5 5")
    assert TenThousandStrategy(game).advise(state)[0].move == "bank 1 5 5 5"


def test_the_first_players_chance_with_triples_only():
    strategy = TenThousandStrategy(open_game("ten-thousand", TRIPLES_ONLY))
    assert chance(strategy, 0, 0) == pytest.approx(0.536953, abs=0.001)


def test_work_that_is_given_up_is_taken_up_again():
    strategy = TenThousandStrategy(SHORT)
    steps = strategy.prepare(SHORT.start(2))
    for _ in range(1500):
        next(steps)
    steps.close()
    assert chance(strategy, 1000, 0) == chance(TenThousandStrategy(SHORT), 1000, 0)


def test_what_an_heir_gains_is_kept_with_the_chances(monkeypatch):
    game = open_game("ten-thousand", {"target": 2000, "piggyback": True, "third_bust": 500})
    _, state, _ = game.apply(position(300, -1500), "roll 1 1 1 2 3 4")
    state = state._replace(entered=(True, True))
    monkeypatch.setattr(tables, "shelf", StoredShelf(Store(MemoryStorage())))
    first = TenThousandStrategy(game).advise(state)
    monkeypatch.delattr(HouseDuel, "solving")
    assert TenThousandStrategy(game).advise(state) == first


def test_a_rule_set_is_worked_out_once_on_a_device(monkeypatch):
    storage = MemoryStorage()
    monkeypatch.setattr(tables, "shelf", StoredShelf(Store(storage)))
    first = chance(TenThousandStrategy(SHORT), 1000, 0)
    with monkeypatch.context() as patched:
        patched.delattr(HouseDuel, "solving")
        assert chance(TenThousandStrategy(SHORT), 1000, 0) == first

    [key] = storage.texts
    storage.texts[key] = storage.texts[key][:-40] + '"}'
    assert chance(TenThousandStrategy(SHORT), 1000, 0) == first
