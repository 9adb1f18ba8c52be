from random import Random
from statistics import fmean

import pytest

from terning import advise
from terning.analysis import tables
from terning.analysis.asking import strategy_for
from terning.analysis.opponents import computer_move
from terning.analysis.tournament import tournament
from terning.engine.jokers import Counting
from terning.engine.notes import LEVELS
from terning.games.liars_dice.analysis.duel_play import record_of
from terning.games.liars_dice.analysis.duels import TABLES, duels
from tests.games.liars_dice.best_reply import best_reply
from tests.games.liars_dice.likeliest import game_chance
from tests.playing import played


def test_with_a_die_each_the_opener_wins_160_in_327():
    openings = [
        advise(played("liars-dice", f"roll {face}, roll 2", dice=1, staircase=False))[0]
        for face in range(1, 7)
    ]
    assert fmean(each.value for each in openings) == pytest.approx(160 / 327, abs=0.001)
    assert all(each.exact for each in openings)


@pytest.mark.parametrize("counting", TABLES, ids=TABLES.values())
def test_with_a_die_each_the_best_reply_gains_nothing_or_with_staircases_little(counting):
    duel = duels(counting)[1, 1]
    assert fmean(best_reply(duel, record_of(duel), 1e-9)) == pytest.approx(
        0.5, abs=0.025 if counting.staircase else 0.001
    )


@pytest.mark.slow
def test_with_two_dice_each_the_exact_best_reply_wins_at_most_51_rounds_in_100():
    duel = duels(Counting(staircase=False))[2, 2]
    assert 0.5 <= fmean(best_reply(duel, record_of(duel))) <= 0.51


def test_the_tables_have_their_layout_and_fit_the_offline_copy():
    for counting, name in TABLES.items():
        assert len(tables.read(name)) == sum(each.starts[-1] for each in duels(counting).values())
    assert sum(tables.files()[name].stat().st_size for name in TABLES.values()) < 1.5e6


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("players", [2, 3])
def test_a_computer_sees_only_its_own_cup(level, players):
    def moves(hidden):
        rolls = [hidden, "roll 2 3 5 5", hidden][:players]
        match = played("liars-dice", ", ".join([*rolls, "bid 3 6"]), players)
        return [computer_move(match, level, Random(seed)) for seed in range(10)]

    assert moves("roll 6 6 6 6") == moves("roll 2 2 3 3")


@pytest.mark.parametrize("players", [2, 3])
def test_the_best_computer_bluffs_and_reads_bids(players):
    rolled = ", ".join(["roll 2 2 3 3"] * players)
    match = played("liars-dice", rolled, players)
    mix = strategy_for(match.rules).mix(match.rules.seen_by(match.state, 0), "best")
    bluffs = sum(often for move, often in mix.items() if move[-1] in "456")
    assert bluffs / sum(mix.values()) > 0.05

    def worth_of_lifting(first):
        bids = [*[first, "bid 2 6", "bid 3 2"][:players], f"bid {players + 2} 5"]
        match = played("liars-dice", ", ".join([rolled, *bids]), players)
        return next(each.value for each in advise(match) if each.move == "lift")

    assert worth_of_lifting("bid 2 5") != worth_of_lifting("bid 2 4")


@pytest.mark.slow
def test_the_best_computer_wins_60_games_in_100_against_the_likeliest_call():
    exact = fmean(game_chance(opens=opens) for opens in (True, False))
    assert exact >= 0.6
    wins = tournament("liars-dice", ["best", "most-likely"], games=400)[0].wins
    assert wins.low < exact < wins.high
