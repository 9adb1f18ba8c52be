"""The opponents' styles and strengths, and the rating that places them."""

from random import Random
from statistics import fmean

import pytest

from benchmarks.opponents import RULES, losses_by_seat
from terning.analysis.ladder import WEAKNESS, rung_of
from terning.analysis.opponents import computer_move
from terning.analysis.rating import Losses, rating_of
from terning.analysis.tournament import play
from terning.build.tournament import main
from terning.engine.looks import OPPONENTS
from terning.games.registry import GAMES, open_game
from tests.playing import played


def share(match, who, is_so):
    return fmean(is_so(computer_move(match, who, Random(seed))) for seed in range(100))


def test_the_troll_rolls_on_where_best_play_banks_and_the_vette_does_the_opposite():
    def rolls(who, moves):
        return share(played("farkle", moves, entry=0), who, lambda move: move.startswith("keep"))

    enough, too_little = "roll 5 5 5 2 3 4", "roll 1 1 2 3 4 6"
    assert (rolls("norn", enough), rolls("norn", too_little)) == (0, 1)
    assert rolls("troll", enough) > 0.8
    assert rolls("vette", too_little) < 0.5


def test_the_huldra_bluffs_the_most():
    match = played("meyer", "roll 6 5")
    bluffs = {
        who: share(match, who, lambda move: move != "claim 65")
        for who in ("huldra", "draug", "norn")
    }
    assert bluffs["huldra"] > max(bluffs["draug"], bluffs["norn"]) + 0.1


@pytest.mark.parametrize("who", OPPONENTS)
def test_nobody_passes_up_a_win(who):
    match = played("ten-thousand", "head-start 0 9950, roll 1 2 3 4 6 6")
    assert share(match, who, lambda move: move == "bank 1") == 1


@pytest.mark.parametrize("who", OPPONENTS)
def test_nobody_sees_under_another_cup(who):
    one, other = (played("meyer", f"roll {dice}, claim 65") for dice in ("3 2", "6 6"))
    for seed in range(20):
        assert computer_move(one, who, Random(seed)) == computer_move(other, who, Random(seed))


@pytest.mark.parametrize("name", RULES)
@pytest.mark.slow
def test_each_games_figures_place_an_opponent_near_its_own_rung(name):
    for who in ("nisse", "vette", "norn"):
        games = []
        while sum(each.turns for each in games) < 120:
            games += losses_by_seat(play(RULES[name], [who, who], len(games)))
        found = rating_of(games)
        assert found.weakness == pytest.approx(WEAKNESS[who], abs=0.1 + 2 * found.margin), who


def test_a_rating_says_nothing_too_early_and_grows_surer():
    game = Losses(15, 7.5, 9)
    assert rating_of([game] * 2) is rating_of([Losses(5, 2, 2)] * 7) is None
    few, many = rating_of([game] * 3), rating_of([Losses(15, 15, 15)] * 9 + [game] * 10)
    assert few.weakness == many.weakness == 0.5
    assert few.margin > many.margin > 0
    assert few.span[0] < few.rung < few.span[1]


def test_the_opponents_are_the_scales_landmarks():
    assert [rung_of(WEAKNESS[who]) for who in OPPONENTS] == pytest.approx(range(7))
    assert (rung_of(1.22), rung_of(-0.1)) == pytest.approx((-1, 6))


@pytest.mark.parametrize("name", [name for name in RULES if name != "liars-dice"])
def test_the_weaker_get_more_and_never_more_than_the_rules_allow(name):
    rules = RULES[name]
    given = GAMES[rules.key].ladder(rules).evened_out([9, 1, 0.5, 0.1], rules.head_starts)
    assert rules.head_starts[-1] == given[0] >= given[1] >= given[2] >= given[3] == 0
    assert given[1] in rules.head_starts


def test_a_shorter_race_takes_a_smaller_head_start():
    def given(target):
        rules = open_game("farkle", {"target": target, "entry": 0})
        return GAMES["farkle"].ladder(rules).evened_out([1, 0], rules.head_starts)[0]

    assert given(5000) == pytest.approx(given(10000) / 2, abs=50)


def test_the_command_plays_each_rung_against_the_one_below(capsys):
    assert main(["mexico", "--ladder", "--games", "4"]) == 0
    lines = [line.split()[0] for line in capsys.readouterr().out.splitlines() if "wins" in line]
    assert lines[::2] == list(OPPONENTS[1:])
    assert lines[1::2] == list(OPPONENTS[:-1])
