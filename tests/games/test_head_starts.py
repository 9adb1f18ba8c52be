"""`head-start`, in the rules and in all that reads a game."""

import json
from random import Random

import pytest

from terning import Match, advise
from terning.analysis.opponents import computer_move
from terning.analysis.review import reviewed
from terning.features.records.bests import bests_in
from terning.features.sharing.payload import code_for, opened
from terning.games.registry import open_game
from terning.session.correction import Correction
from terning.session.undo import undo_to
from tests.playing import play, played, refusal
from tests.storage.games import named, store_of

MOST = {"ten-thousand": 9950, "farkle": 9950, "killer": 200, "yatzy": 200, "maxi-yatzy": 200}
MOST |= {"mexico": 6, "meyer": 6}


@pytest.mark.parametrize(("game", "most"), MOST.items())
def test_a_seat_gets_one_within_the_games_limits(game, most):
    match = played(game)
    start, step = match.scores[1], match.rules.head_starts.step
    for points in (0, most + step, -step):
        refusal(match, f"head-start 1 {points}")
    assert "Nobody is sitting" in refusal(match, f"head-start 2 {most}")
    match.play(f"head-start 1 {most}")
    assert (match.scores, match.seat) == ((start, start + most), 0)
    assert "already" in refusal(match, f"head-start 1 {step}")
    match.play(f"head-start 0 {step}")
    assert Match.from_json(match.to_json()).scores == (start + step, start + most)
    assert json.loads(match.to_json())["version"] == 4


@pytest.mark.parametrize("game", ["liars-dice", "free-pad"])
def test_some_games_have_none(game):
    assert "no head starts" in refusal(played(game), "head-start 0 1")


@pytest.mark.parametrize("moves", ["total 0, total 0", "turn 0", "roll 1 2 3 4 6 6", "join Cai"])
def test_it_comes_before_any_other_move(moves):
    assert "before the game" in refusal(played("farkle", moves), "head-start 1 500")


def test_in_ten_thousand_it_comes_in_fifties_and_passes_the_entry():
    assert "steps of 50" in refusal(played("ten-thousand"), "head-start 0 75")
    match = played("ten-thousand", "head-start 0 50, total 50")
    assert match.scores == (100, 0)
    assert "to get on the pad" in refusal(match, "total 50")


def test_in_yatzy_it_counts_towards_no_bonus_and_the_advice_knows_of_it():
    match = played("yatzy", "head-start 0 100, enter sixes 6, enter sixes 6")
    assert match.scores == (106, 6)
    level = played("yatzy", "enter sixes 6, enter sixes 6, roll 1 2 3 4 6")
    ahead, even = advise(play(match, "roll 1 2 3 4 6"))[0], advise(level)[0]
    assert ahead.value == pytest.approx(even.value + 100, abs=0.5)
    assert ahead.chance > 0.9 > 0.6 > even.chance


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize(("game", "most"), MOST.items())
def test_the_largest_is_played_out_reviewed_and_sent(game, most, players):
    match, chance = played(game, f"head-start 1 {most}", players), Random(1)
    while not match.winners:
        match.roll(chance) if match.to_roll else match.play(computer_move(match, "best", chance))
    review = reviewed(match)
    assert review.accounts[1].start > review.accounts[0].start
    assert 0 not in review.unjudged
    sent = opened(code_for(named(match, "a"), store_of().people)).match
    assert (sent.moves, sent.scores) == (match.moves, match.scores)


def test_undo_stops_at_it():
    assert undo_to(played("farkle", "head-start 1 500")) is None
    assert undo_to(played("farkle", "head-start 1 500, total 500")) == 1


def test_a_correction_keeps_it_and_a_lower_target_tells_if_it_cannot():
    match = played("ten-thousand", "head-start 1 3000, total 1000, total 100")
    correction = Correction(match)
    correction.enter_anew(match.turns[0])
    correction.play(correction.new_turn, "total 1500")
    assert correction.result().scores == (1500, 3100)
    shorter = Correction(match, open_game("ten-thousand", {"target": 2000}))
    assert "head start goes from 50 to 1950" in str(shorter.misfits[0].reason)


def test_its_points_count_towards_no_record():
    store = store_of(
        named(played("yatzy", "head-start 0 200, enter sixes 6, enter fives 5, end"), "a")
    )
    [bests], [game] = bests_in(store.finished(), guests=True), store.finished()
    assert {measure: best.value for measure, best in bests.family.items()} == {
        "high score": 6,
        "margin": 1,
    }
    assert game.won(0)
