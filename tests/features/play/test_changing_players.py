"""People come, go, sit out and change their names in mid-game."""

import pytest

from terning import Match
from tests.ui.tablet import Tablet
from tests.ui.tablet import at_ten_thousand as at


def test_a_leaver_does_not_shift_the_turn_and_a_latecomer_sits_last():
    tablet = at("total 100", 3)
    tablet.tap("Menu", "Players", "Leaves", "Leave the game")
    assert tablet.text("#turn") == "Bo's turn"
    tablet.tap("Menu", "Players")
    tablet.fill("A latecomer", "bo")
    tablet.tap("Joins")
    assert "cannot both be called" in tablet.text(".problem")
    tablet.fill("A latecomer", "Dag")
    tablet.tap("Joins")
    assert (tablet.saved.players, tablet.saved.seat) == (("Ada", "Bo", "Cai", "Dag"), 1)


def test_two_players_can_swap_names():
    tablet = at("total 100")
    tablet.tap("Menu", "Players")
    tablet.fill("Name of player 1", "Bo")
    tablet.tap("Save the names")
    assert "cannot both be called" in tablet.text(".problem")
    tablet.fill("Name of player 2", "Ada")
    tablet.tap("Save the names")
    assert tablet.saved.players == ("Bo", "Ada")
    assert tablet.text("#sheet-head") == "Round Bo Ada"


def test_a_leaver_at_a_table_of_two_is_told_that_it_ends_the_game():
    tablet = at("total 100")
    tablet.tap("Menu", "Players", "Leaves")
    assert "That ends the game. Bo wins!" in tablet.text("#dialog")


def test_saving_the_names_seats_a_latecomer_and_keeps_a_half_typed_total():
    tablet = at(real_dice=True)
    tablet.tap("300", "Menu", "Players")
    tablet.fill("A latecomer", "Cai")
    tablet.tap("Save the names", "Bank 300")
    assert (tablet.saved.players[2], tablet.saved.scores) == ("Cai", (300, 0, 0))


@pytest.mark.parametrize(
    ("taps", "status"), [(["Leaves", "Leave the game"], "Has left"), (["Sits out"], "Sits out")]
)
def test_a_player_goes_away_and_comes_back(taps, status):
    tablet = at("", 3, real_dice=True)
    tablet.tap("Menu", "Players", *taps, "Bust", "Bust")
    assert (status in tablet.text("#totals"), tablet.text("#turn")) == (True, "Bo's turn")
    tablet.tap("Menu", "Players", "Comes back", "Bust", "Bust")
    assert tablet.reloaded().text("#turn") == "Ada's turn"


def test_sitting_out_in_the_middle_of_ones_own_turn_is_refused_in_the_dialog():
    tablet = at("roll 1 2 3 4 6 6")
    tablet.tap("Menu", "Players", "Sits out")
    assert tablet.text(".problem") == "Finish this turn first."


def test_a_latecomer_cannot_be_another_spelling_of_a_player():
    tablet = Tablet.playing(Match("ten-thousand", ["O'Brien", "O’Brien"]))
    tablet.tap("Menu", "Players")
    tablet.fill("A latecomer", "o´brien\u200b")
    tablet.tap("Joins")
    assert "cannot both be called" in tablet.text(".problem")
    tablet.fill("A latecomer", "Cai")
    tablet.tap("Joins")
    assert tablet.saved.players == ("O'Brien", "O’Brien", "Cai")
