import json

import pytest

from tests.storage.memory import MemoryStorage
from tests.ui.tablet import END_IT, Tablet, at_ten_thousand

FLAT = "The tablet lies flat"


def seated(*sides):
    """At set-up with Ada, Bo and Cai, who have tapped these sides."""
    tablet = Tablet.setting_up("#/new/ten-thousand")
    tablet.tap("Add a player")
    for number, name in enumerate(["Ada", "Bo", "Cai"], 1):
        tablet.fill(f"Name of player {number}", name)
    if sides:
        tablet.fill(FLAT, "on")
        tablet.tap(*sides)
    return tablet


def sides(tablet):
    return list(zip(tablet.saved.players, tablet.saved.notes.sides, strict=True))


def test_the_screen_does_not_turn_unless_asked():
    tablet = seated()
    tablet.tap("Start")
    assert tablet.saved.notes.sides == []
    tablet = seated("The far side")
    tablet.fill(FLAT, "")
    tablet.tap("Start")
    assert tablet.saved.notes.sides == []


def test_each_person_is_asked_in_turn_and_can_be_moved_again():
    tablet = seated("The far side")
    assert tablet.announced[-1] == "Ada has sat down. Tap the side where Bo sits."
    tablet.tap("The right side", "The right side", "Seat Bo", "This side", "Start")
    assert sides(tablet) == [("Ada", "top"), ("Bo", "bottom"), ("Cai", "right")]


def test_sides_follow_their_people_through_a_reload_the_starter_rematch_and_play_again():
    tablet = seated("The far side", "The left side", "The right side").reloaded()
    tablet.tap("Move Cai up")
    tablet.fill("Who starts", "1")
    tablet.tap("Start")
    expected = [("Cai", "right"), ("Bo", "left"), ("Ada", "top")]
    assert sides(tablet) == expected
    tablet.tap(*END_IT, "Home", "Play 10 000 again")
    assert sides(tablet) == expected
    tablet.app.run(lambda: tablet.app.screen.moves.make("end"))
    tablet.wait(1)
    tablet.tap("Rematch")
    assert (sides(tablet), tablet.saved.winners) == (expected, ())


def test_a_latecomer_is_asked_for_a_side_which_play_again_keeps():
    tablet = seated("This side", "The left side", "The far side")
    tablet.tap("Start", "Menu", "Players")
    tablet.fill("A latecomer's name", "Dag")
    tablet.tap("Joins")
    assert tablet.text("#where") == "Tap the side where Dag sits."
    tablet.tap("The right side", "Save")
    assert sides(tablet)[3] == ("Dag", "right")
    tablet.tap(*END_IT, "Home", "Play 10 000 again")
    assert sides(tablet)[3] == ("Dag", "right")


def test_in_a_turned_dialog_the_sides_are_as_its_reader_sees_them():
    tablet = seated("The left side", "The far side", "This side")
    tablet.tap("Start", "Menu", "Players")
    assert tablet.control("This side").name == "This side: Ada"
    tablet.tap("The far side")
    assert tablet.page.all("#backdrop")[0].attributes["class"] == "at-left"
    tablet.tap("Save")
    assert tablet.page.all(".at-right")
    tablet.tap(*END_IT, "Home", "Play 10 000 again")
    assert sides(tablet) == [("Ada", "right"), ("Bo", "top"), ("Cai", "bottom")]


def test_the_tablet_can_be_laid_flat_in_mid_game():
    tablet = at_ten_thousand("total 100")
    tablet.tap("Menu", "Players")
    tablet.fill(FLAT, "on")
    tablet.tap("Save")
    assert sides(tablet) == [("Ada", "bottom"), ("Bo", "top")]


@pytest.mark.parametrize("side", ["under", 3, ["top"]])
def test_a_seat_with_a_damaged_side_is_left_out(side):
    storage = MemoryStorage()
    seats = [["Ada", "person"], ["Bo", "person", side], ["Cai", "person", "top"]]
    storage.set("terning:draft", json.dumps([seats, False, 0]))
    tablet = Tablet.setting_up("#/new/killer", storage=storage)
    tablet.tap("Start")
    assert sides(tablet) == [("Ada", "bottom"), ("Cai", "top")]


def test_playing_the_computer_is_one_tap_from_home():
    tablet = Tablet()
    tablet.tap("More to play", "Play the nisse")
    match = tablet.saved
    assert (match.game, match.notes.player_types) == ("ten-thousand", ["person", "nisse"])


def test_the_computer_is_played_at_the_last_game_by_its_first_person():
    tablet = seated("The far side")
    tablet.app.open("#/new/yatzy")
    tablet.tap("Real dice", "Start", "Home", "More to play", "Play the nisse")
    match = tablet.saved
    assert (match.game, match.players) == ("yatzy", ("Ada", "Nisse"))
    assert (match.notes.real_dice, match.notes.sides) == (False, [])


def test_a_computer_is_added_with_one_tap_but_not_to_a_pad():
    tablet = Tablet.setting_up("#/new/killer")
    tablet.tap("Add a computer", "Start")
    assert tablet.saved.notes.player_types == ["person", "nisse"]
    tablet.app.open("#/new/free-pad")
    assert "omputer" not in tablet.text(".card")
    tablet.tap("Start")
    assert tablet.saved.notes.player_types == ["person", "person"]
    tablet.tap("Home", "More to play", "Play the nisse")
    assert tablet.saved.game == "ten-thousand"
