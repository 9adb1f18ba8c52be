"""Tournaments, between computer players and functions of one's own."""

import inspect
from dataclasses import dataclass
from random import Random
from types import SimpleNamespace

import pytest

from terning import BadRules, IllegalMove, advise, tournament
from terning.analysis.tournament import mean_score, run, win_rate
from terning.engine.status import Status
from terning.games.registry import GAMES, game_class, open_game

PLAYED = [key for key in GAMES if not game_class(key).only_keeps_score]


def last(match):
    return match.legal_moves()[-1]


def figures(results):
    return [(each.seats, each.wins, each.score) for each in results]


def test_seats_rotate_and_shared_wins_are_split(monkeypatch):
    def play(game, players, seed):
        return SimpleNamespace(status=Status((30, 30, 10, 2), winners=(0, 1)))

    monkeypatch.setattr("terning.analysis.tournament.play", play)
    one, three = run(open_game("farkle", {}), ["best", *["gentle"] * 3], 8)
    assert (one.player, one.seats, one.wins.mean, one.score.mean) == ("best", 1, 0.25, 18)
    assert (three.seats, three.wins.mean, three.score.mean) == pytest.approx((3, 0.25, 18))


def test_intervals():
    assert win_rate([1] * 50 + [0] * 50) == pytest.approx((0.5, 0.4038, 0.5962), 1e-3)
    assert win_rate([0] * 10) == pytest.approx((0, 0, 0.2775), 1e-3)
    assert mean_score([9, 11] * 50) == pytest.approx((10, 9.803, 10.197), 1e-4)


@pytest.mark.parametrize("game", PLAYED)
def test_every_legal_move_is_accepted_from_a_function(game):
    chance = Random(1)

    def anything(match):
        return chance.choice(match.legal_moves())

    options = {"target": 2000} if game in ("ten-thousand", "farkle") else {}
    mine, other = tournament(game, [anything, last], games=4, **options)
    assert (mine.player, other.player) == ("anything", "last")
    assert mine.wins.mean + other.wins.mean == 1


def test_a_function_that_takes_the_advice_does_as_the_best_computer():
    def advised(match):
        return advise(match)[0].move

    mine, best = (tournament("farkle", [each, "gentle"], games=4) for each in (advised, "best"))
    assert figures(mine) == figures(best)


def test_the_seed_and_the_house_rules_decide():
    def played(**given):
        return tournament("farkle", [last, "gentle"], games=6, **given)

    assert played() == played(seed=1) != played(seed=2)
    assert played(target=2000)[0].score.high < played()[0].score.low


def test_what_a_function_tries_on_its_match_changes_nothing():
    def meddling(match):
        move = last(match)
        match.undo()
        match.play("end")
        return move

    tried, plain = (tournament("yatzy", [each], games=2) for each in (meddling, last))
    assert figures(tried) == figures(plain)


def test_a_function_sees_its_own_dice_and_nobody_elses():
    answered = []

    def peeking(match):
        if "challenge" not in match.legal_moves():
            assert match.moves[-1] == "roll {} {}".format(*match.dice)
            return match.legal_moves()[0]
        answered.append(match.dice)
        assert next(move for move in match.moves[::-1] if move.startswith("roll")) == "roll"
        with pytest.raises(IllegalMove, match="until the cup is lifted"):
            match.play("challenge")
        match.undo()
        assert match.dice == ()
        return "challenge"

    tournament("meyer", [peeking, "ordinary"], games=4)
    assert set(answered) == {()}


def test_equal_players_share_a_result_and_namesakes_do_not():
    @dataclass
    class Picks:
        place: int

        def __call__(self, match):
            return match.legal_moves()[self.place]

    results = tournament("mexico", [Picks(0), Picks(-1), Picks(0)], games=3)
    assert [(each.player, each.seats) for each in results] == [("Picks", 2), ("Picks", 1)]


def test_a_move_may_be_spelt_in_any_order():
    def backwards(match):
        verb, *dice = last(match).split()
        return " ".join([verb, *dice[::-1]])

    odd, plain = (tournament("farkle", [each], games=2) for each in (backwards, last))
    assert figures(odd) == figures(plain)


@pytest.mark.parametrize("move", ["end", "leave 1", "keep 7", "", None])
def test_a_move_that_is_not_on_offer_is_refused_with_who_made_it(move):
    def cheat(match):
        return move

    with pytest.raises(IllegalMove) as refused:
        tournament("farkle", [cheat, "gentle"], games=2)
    assert f"cheat returned {move!r} in seat 0. Its legal moves" in refused.value.__notes__[0]


@pytest.mark.parametrize(
    ("game", "players", "given", "error", "reason"),
    [
        ("ludo", [last], {}, BadRules, "no game called “ludo”"),
        ("farkle", [last], {"entry": 7}, BadRules, "“entry” takes"),
        ("farkle", [last, "bold"], {}, ValueError, "no player “bold”"),
        ("farkle", last, {}, ValueError, "must be a list"),
        ("farkle", "best", {}, ValueError, "must be a list"),
        ("killer", [last], {}, ValueError, "takes 2 to 5 players"),
        ("farkle", [last], {"games": 1}, ValueError, "at least 2 games"),
        ("farkle", [last], {"games": 1e3}, ValueError, "whole number"),
        ("free-pad", [last], {}, ValueError, "a program cannot play"),
        ("meyer", [last, last], {"style": "cup"}, ValueError, "a program cannot play"),
    ],
)
def test_a_tournament_that_cannot_be_played_says_why(game, players, given, error, reason):
    with pytest.raises(error, match=reason):
        tournament(game, players, **given)


def test_a_function_that_never_banks_is_stopped(monkeypatch):
    monkeypatch.setattr("terning.analysis.tournament.MOST_MOVES", 300)
    with pytest.raises(RuntimeError, match="<lambda> had not ended after 300 moves"):
        tournament("farkle", [lambda match: match.legal_moves()[0]])


def test_no_house_rule_has_the_name_of_an_argument():
    options = {name for key in GAMES for name in open_game(key, {}).options}
    assert options.isdisjoint(inspect.signature(tournament).parameters)
