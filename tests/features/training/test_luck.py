import pytest

from terning.analysis.review import reviewed
from terning.features.training.study import Luck, fortune, in_one_unit, luck_of, mean_luck
from tests.analysis.computers import computer_game
from tests.playing import played


def games(*dice, unit="chance"):
    return [Luck(unit, True, each, -0.1, 0.3) for each in dice]


def test_luck_and_skill_lead_from_the_first_outlook_to_the_result():
    match = computer_game("killer", ["gentle", "ordinary"])
    review = reviewed(match)
    first, second = luck_of(review, 0), luck_of(review, 1)
    lead = review.accounts[0].result - review.accounts[0].start - review.accounts[0].unjudged
    assert first.dice + first.skill == pytest.approx(lead, abs=1e-3)
    assert first.gifts == -second.decisions
    assert first.decisions < 0


def test_alone_a_turn_that_is_saved_is_good_luck():
    luck = luck_of(reviewed(played("farkle", "roll 1 1 1 1 1 5, bank 1 1 1 1 1 5, end", 1)), 0)
    assert luck.unit == "turns"
    assert luck.dice > 0


def test_an_entered_turn_hides_its_players_luck_only():
    moves = "roll 1 1 1 2 3 5, bank 1 1 1, total 2000, end"
    review = reviewed(played("ten-thousand", moves))
    assert luck_of(review, 0).dice > 0
    assert luck_of(review, 1) is None


def test_games_in_another_unit_are_left_out_of_the_mean():
    alike = in_one_unit([*games(9.0, unit="turns"), *games(0.1, 0.3)])
    assert mean_luck(alike) == pytest.approx(("chance", True, 0.2, -0.1, 0.3))


@pytest.mark.parametrize(
    ("dice", "verdict"),
    [
        ([0.5] * 7, "too early"),
        ([0.5] * 6 + [-0.5] * 2, "ordinary"),
        ([0.5] * 7 + [-0.5], "lucky"),
        ([-0.5] * 7 + [0.5], "unlucky"),
    ],
)
def test_a_verdict_takes_enough_games_and_a_clear_margin(dice, verdict):
    assert fortune(games(*dice)) == verdict
