"""Climbing the ladder, and the “Today” card."""

import pytest

from terning.storage.store import Store
from tests.features.daily.playing import as_ada, complete, visit
from tests.features.training.test_screens import do_round, slips, training
from tests.playing import played
from tests.storage.games import bring_in, exported, store_of
from tests.ui.tablet import END_IT, Tablet

SIX_ONES = "1 1 1 1 1 1"


def against(who="nisse", moves="", **notes):
    """Ada to roll, in a game that six 1s will win."""
    match = played("ten-thousand", moves, target=2000)
    match.rename(["Ada", "Nisse"])
    vars(match.notes).update(notes)
    return Tablet.playing(match, kinds=["person", who])


def win(tablet):
    tablet.tap("Roll", rolling=SIX_ONES)
    tablet.tap("Bank")
    tablet.wait(1)


def next_up(tablet):
    visit(tablet, "#/ladder/ten-thousand")
    return tablet.text(".next").partition(" ")[0]


def test_a_win_leads_to_the_next_opponent_in_one_tap():
    win(tablet := against())
    assert "back to the hay" in tablet.text(".last-word")
    tablet.tap("Play the troll")
    match = tablet.saved
    assert (match.players, match.player_types) == (("Ada", "Troll"), ("person", "troll"))
    assert match.options["target"] == 2000
    tablet.tap(*END_IT, "Home", "More to play", "Play the troll")
    assert (tablet.saved.players, tablet.saved.options["target"]) == (("Ada", "Troll"), 2000)


def test_the_climb_is_one_persons_in_one_game_and_comes_along_in_a_backup():
    win(tablet := against("huldra"))
    assert next_up(tablet) == "Vette"
    tablet.fill("Game", "yatzy")
    assert tablet.reloaded().text(".next").startswith("Nisse")
    bring_in(store := store_of(), exported(Store(tablet.storage)))
    elsewhere = Tablet(storage=store.storage)
    assert next_up(elsewhere) == "Vette"
    elsewhere.tap("Change player")
    elsewhere.fill("Your name", "Bo")
    elsewhere.tap("That's me")
    assert next_up(elsewhere) == "Nisse"


def test_a_game_under_way_is_taken_up_and_not_started_again():
    tablet = Tablet("#/more")
    tablet.tap("Play the nisse", "Roll", rolling="1 2 3 4 6 6")
    first = tablet.saved.notes.id
    tablet.tap("Home", "More to play", "Continue against the nisse")
    assert (tablet.saved.notes.id, len(tablet.saved.steps)) == (first, 1)


def test_a_newcomer_who_gives_a_name_keeps_the_climb():
    match = played("ten-thousand", "total 10000")
    match.rename(["Player 1", "Nisse"])
    tablet = Tablet.playing(match, kinds=["person", "nisse"])
    assert next_up(tablet) == "Troll"
    tablet.fill("Your name", "Emil")
    tablet.tap("That's me")
    assert next_up(tablet.reloaded()) == "Troll"


def undo(tablet):
    tablet.tap("Roll", "Undo", rolling="1 2 3 4 6 6")
    assert "not take you up the ladder" in tablet.text("#dialog")
    tablet.tap("Take it back")
    win(tablet)


def hint(tablet):
    tablet.app.settings.turn("coach", True)
    tablet.tap("Roll", "Hint", "Show the hint", rolling=SIX_ONES)
    tablet.wait(1)
    tablet.tap("Close", "Bank")


def stop_while_ahead(tablet):
    tablet.tap("Roll", "Bank", *END_IT, rolling="1 1 1 2 3 4")


@pytest.mark.parametrize("way", [undo, hint, stop_while_ahead])
def test_a_win_with_help_does_not_climb(way):
    way(tablet := against())
    tablet.wait(1)
    assert tablet.saved.winners == (0,)
    assert "does not take you up" in tablet.reloaded().text() + tablet.text()
    tablet.control("Rematch")
    assert next_up(tablet) == "Nisse"


def test_a_refused_undo_costs_nothing():
    tablet = against()
    tablet.tap("Roll", "Undo", "Close", "Bank", rolling=SIX_ONES)
    assert next_up(tablet) == "Troll"


def test_the_top_is_the_top():
    win(tablet := against("norn"))
    assert "top of the ladder" in tablet.text(".last-word")
    tablet.tap("Rematch")
    assert tablet.saved.player_types == ("person", "norn")


def test_an_earlier_releases_computer_keeps_its_game_and_hands_over_in_the_rematch():
    match = played("ten-thousand", "total 10000")
    match.rename(["Ada", "Computer 2"])
    tablet = Tablet.playing(match, kinds=["person", "ordinary"])
    assert tablet.saved.players == ("Ada", "Computer 2")
    tablet.tap("Rematch")
    assert (tablet.saved.players, tablet.saved.player_types[1]) == (("Ada", "Draug"), "draug")


def test_computers_that_are_added_are_different_opponents_with_names_in_the_language():
    tablet = Tablet("#/new/yatzy", languages=("sv",))
    add = next(each for each in tablet.page if each.attributes.get("data-do") == "add_computer")
    tablet.tap(add, add, tablet.page.all(".start")[0].all("button")[0])
    assert tablet.saved.players[1:] == ("Tomten", "Trollet")


def test_today_shows_the_daily_challenge_until_it_is_done():
    tablet = as_ada()
    visit(tablet, "#/more")
    assert "The same dice for everyone" in tablet.text(".today")
    visit(tablet, "#/daily")
    complete(tablet)
    visit(tablet, "#/more")
    assert "Done for today" in tablet.text(".today")


def test_today_shows_drills_when_they_are_due():
    store = store_of(slips())
    store.remember("recent", [store.person_for("Ada").id])
    do_round(tablet := training(store))
    visit(tablet, "#/more")
    assert "drill" not in tablet.text(".today")
    visit(tablet := training(store, 1), "#/more")
    tablet.tap("Do 2 drills")
    assert tablet.title == "Drill 1 of 2"


def test_today_shows_a_game_from_afar():
    tablet = Tablet("#/new/yatzy")
    tablet.tap("Far away", "Start", "Home", "More to play", "Yatzy Your move against")
    assert tablet.saved.game == "yatzy"
