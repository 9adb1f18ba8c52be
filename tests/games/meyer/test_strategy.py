from random import Random

import pytest

from terning import advise
from terning.analysis.asking import strategy_for
from terning.analysis.opponents import computer_move
from terning.analysis.review import reviewed
from terning.engine.dice import spell
from terning.engine.notes import LEVELS
from terning.games.cup.analysis.lives import between_rounds
from terning.games.meyer.rules import RANKING
from tests.playing import played


def game(moves, players=2, **options):
    return played("meyer", moves, players, pass_unseen=True, **options)


def moves_of(level, match):
    return {computer_move(match, level, Random(seed)) for seed in range(80)}


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("level", LEVELS)
def test_every_level_bluffs_rolls_blind_and_mixes_its_answers(level, players):
    too_low = moves_of(level, game("roll 3 2, claim 61, accept, roll 3 2", players))
    assert any(move.startswith("claim") for move in too_low)
    assert level == "best" or "blind" in too_low
    assert {"accept", "challenge"} <= moves_of(level, game("roll 3 2, claim 66", players))


def test_the_best_level_also_rolls_blind_against_a_high_claim():
    assert "blind" in moves_of("best", game("roll 3 2, claim 66, accept, roll 3 2"))


@pytest.mark.parametrize("level", ["ordinary", "best"])
def test_a_cup_that_comes_back_with_a_higher_claim_is_challenged(level):
    assert moves_of(level, game("roll 5 4, claim 54, pass 61")) == {"challenge"}


def test_a_blind_roll_is_valued_at_its_odds():
    match = game("roll 6 6, claim 66, accept, roll 3 2, blind, roll 3 2", lives=1)
    # 6-6, the Little Meyer and the Meyer are 5 rolls in 36.
    assert advise(match)[0][:2] == ("challenge", pytest.approx(31 / 36))


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize(
    "moves",
    [
        "{}, claim 62",
        "{}, claim 53, pass 62",
        "roll 6 1, claim 61, accept, roll 3 2, blind, {}",
        "roll 6 1, claim 61, accept, roll 3 2, blind, {}, pass 62",
    ],
)
def test_hidden_dice_change_neither_advice_nor_computers_nor_the_review(moves, players):
    answers = set()
    for dice in RANKING.throws:
        match = game(moves.format(spell("roll", dice)), players)
        chosen = [computer_move(match, level, Random(seed)) for level in LEVELS for seed in (0, 1)]
        advice, seat = advise(match), match.seat
        match.play("challenge")
        review = reviewed(match)
        blamed = [m.cost for m in review.costliest(seat) if m.place == len(match.moves) - 1]
        answers.add((*advice, *chosen, *blamed))
    assert len(answers) == 1


def test_the_review_does_not_blame_a_player_for_remembering_their_dice():
    review = reviewed(game("roll 6 6, claim 54, pass 61, accept, end"))
    assert 3 in review.unjudged


def test_the_review_does_not_offer_dice_that_were_rolled_away_blind():
    review = reviewed(game("roll 5 4, claim 54, accept, roll 2 1, blind, roll 3 2, challenge, end"))
    assert review.accounts[1].decisions < -0.01
    assert 4 not in [mistake.place for mistake in review.mistakes]


def test_with_first_out_the_chances_are_those_of_having_most_lives_at_that_moment():
    match = played("meyer", "lose 1, lose 2", 3, lives=2, first_out=True)
    # Ada wins unless she loses the next round; then all have one life, and two share the win.
    chances = strategy_for(match.rules).outlook(match.state).values
    assert between_rounds(match.rules, match.state, match.scores) == pytest.approx(
        (7 / 9, 1 / 9, 1 / 9)
    )
    assert sum(chances) == pytest.approx(1)
