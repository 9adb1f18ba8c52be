"""Set-up keeps what was chosen."""

import json

import pytest

from tests.features.setup.test_screen import chosen, set_up
from tests.storage.memory import MemoryStorage
from tests.ui.tablet import Tablet

LINK = "#/new/ten-thousand?entry=500&exact=true&name=Hytta"


def holding(route="#/", **settings):
    storage = MemoryStorage()
    for name, value in settings.items():
        storage.set(f"terning:{name}", json.dumps(value))
    return Tablet(route, storage=storage)


def chips(tablet):
    return [chip.text for chip in tablet.page.all(".chips")[0].all("button")]


def test_a_link_the_dice_and_the_starter_survive_rules_a_blank_sheet_and_a_reload():
    tablet = Tablet(LINK)
    tablet.fill("Who starts", "1")
    tablet.tap("Real dice", "Rules", "Print a blank sheet", "Back", "Back")
    tablet = tablet.reloaded()
    assert "“Hytta” came with the link" in tablet.text()
    tablet.tap("Start")
    match = tablet.saved
    assert (match.options["entry"], match.options["exact"]) == (500, True)
    assert (match.players, match.notes.real_dice) == (("Player 2", "Player 1"), True)


def test_a_change_to_linked_rules_survives_a_reload_and_the_set_is_saved():
    tablet = Tablet(LINK)
    tablet.fill("Points needed", "750")
    tablet = tablet.reloaded()
    assert (chosen(tablet, "Points needed"), "came with" in tablet.text()) == ("750", False)
    tablet.tap("Hytta")
    assert chosen(tablet, "Points needed") == "500"


def test_a_link_overwrites_neither_a_set_of_its_name_nor_unsaved_rules():
    own = {"sets:ten-thousand": {"hytta": {"entry": 0}}, "rules:ten-thousand": {"entry": 750}}
    tablet = holding(LINK, **own)
    tablet.app.open(LINK)
    assert chips(tablet)[-3:] == ["hytta", "Hytta 2", "Your earlier rules"]
    tablet.tap("Your earlier rules")
    assert chosen(tablet, "Points needed") == "750"
    tablet.tap("hytta", "Start")
    assert tablet.saved.options["entry"] == 0
    tablet.tap("Home", "10 000", "Rules and more")
    assert chips(tablet)[-2:] == ["hytta", "Hytta 2"]


def test_a_default_follows_another_option_after_a_link_too():
    tablet = Tablet.setting_up("#/new/yatzy?order=free&bonus=25&bonus_at=63")
    tablet.fill("Order", "forced")
    tablet.tap("Start")
    assert tablet.saved.options == {
        "order": "forced",
        "bonus": 25,
        "bonus_at": 42,
        "same_faces": False,
    }


@pytest.mark.parametrize(
    "query",
    [
        "exact=true&fbclid=abc",
        "utm_source=x&exact=true&gclid=1&_gl=2&igsh=3",
        "exact=true?fbclid=abc",
        "exact=True",
        "Exact=%20TRUE&",
    ],
)
def test_a_link_works_as_people_and_apps_pass_it_on(query):
    tablet = Tablet.setting_up(f"#/new/ten-thousand?{query}")
    tablet.tap("Start")
    assert tablet.saved.options["exact"] is True
    assert Tablet(f"#/rules/ten-thousand?{query}").text(".tag") == "house rule"


@pytest.mark.parametrize("typed", ["Hytta", "Hytta ", "hytta\u200b"])
def test_a_saved_set_is_not_overwritten_unasked(typed):
    tablet = Tablet(LINK)
    tablet.fill("Points needed", "750")
    tablet.tap("Save as")
    tablet.fill("A name", typed)
    assert tablet.text("#dialog").endswith("saved as “Hytta”. Forget these rules Replace")
    tablet.app.tap(tablet.control("A name").attributes["data-enter"])
    tablet.wait(1)
    assert tablet.app.store.setting("sets:ten-thousand", {})["Hytta"]["entry"] == 500
    tablet.tap("Replace")
    assert tablet.app.store.setting("sets:ten-thousand", {}) == {
        "Hytta": {"entry": 750, "exact": True}
    }


@pytest.mark.parametrize("starter", range(3))
@pytest.mark.parametrize("moved", "BC")
def test_moving_someone_up_does_not_change_who_starts(starter, moved):
    tablet = set_up(*"ABC")
    tablet.fill("Who starts", str(starter))
    tablet.tap(f"Move {moved} up")
    assert chosen(tablet, "Who starts") == "ABC"[starter]


def test_those_a_game_has_no_room_for_sit_it_out_and_are_kept():
    tablet = set_up(*"ABCDEFG", game="yatzy")
    tablet.fill("Who starts", "6")
    tablet.tap("Home", "Killer", "Move F up", "Start")
    assert "".join(tablet.saved.players) == "ABCDF"
    tablet.tap("Home", "Yatzy", "Start")
    assert "".join(tablet.saved.players) == "GABCDFE"


def test_what_the_first_release_stored_is_still_read():
    seats = [["Ada", "person"], ["", "best"]]
    last = ["killer", seats, {"rolls": 3}, True, -1]
    tablet = holding(seats=seats, last=last, regulars=["Bo", "Robot 2", "bo\u200b", "\u3164"])
    tablet.tap("Play Killer again")
    assert (set(tablet.saved.players), tablet.saved.options["rolls"]) == ({"Ada", "Norn"}, 3)
    tablet = holding("#/new/yatzy", seats=seats, last=last, regulars=["Bo", "Robot 2", "bo\u200b"])
    tablet.tap("Rules and more")
    assert chosen(tablet, "Who starts") == "Draw lots"
    assert tablet.control("Real dice").attributes["aria-pressed"] == "true"
    tablet.tap("Home")
    tablet.wait(2)
    tablet.tap("Yatzy")
    assert tablet.text(".to-pick") == "Bo"


def test_a_computers_name_is_not_offered_as_a_regular():
    tablet = set_up("Ada", "Bo", "Hal", game="yatzy")
    tablet.fill("Who plays as Hal", "gentle")
    tablet.tap("Start", "Home", "Yatzy", "Remove Hal", "Remove Bo")
    assert tablet.text(".to-pick") == "Bo"


def test_an_invisible_name_is_an_empty_one():
    tablet = set_up("\u3164", "Bo\u200b")
    tablet.tap("Start")
    assert tablet.saved.players == ("Player 1", "Bo")


def test_play_again_follows_renames_leavers_and_latecomers():
    tablet = set_up("Ada", "Bo", "Cai", "Hal")
    tablet.fill("Who plays as Hal", "gentle")
    tablet.fill("Who starts", "1")
    tablet.tap("Start")
    match = tablet.app.store.load(tablet.saved.notes.id)
    match.rename(["Bodil", "Cai", "Hal", "Ada"])
    match.play("leave 1")
    match.play("join Dag")
    match.play("end")
    tablet.app.store.save(match)
    tablet.tap("Home")
    assert tablet.text(".resume").endswith("Bodil, Hal, Ada and Dag")
    tablet.tap("Play 10 000 again")
    assert tablet.saved.players == ("Bodil", "Hal", "Ada", "Dag")
    assert tablet.saved.notes.player_types == ["person", "gentle", "person", "person"]


@pytest.mark.parametrize("option", ["players", "game", "self"])
def test_play_again_with_damaged_options_leads_to_set_up(option):
    tablet = holding(last=["killer", [["A", "person"], ["B", "person"]], {option: 2}, False, 0])
    tablet.tap("Play Killer again")
    assert tablet.app.route == "#/new/killer"
