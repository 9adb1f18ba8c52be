"""The corners of History; tests/browser has the main paths."""

import pytest

from terning.games.registry import GAMES
from terning.storage.store import Store
from tests.playing import played
from tests.storage.games import change, named, store_of, totals, whole
from tests.ui.tablet import Tablet


def at(route, *matches):
    return Tablet(route, storage=store_of(*matches).storage)


@pytest.mark.parametrize("route", ["#/history", "#/players", "#/dice"])
def test_with_no_finished_game_there_is_a_way_to_start_one(route):
    assert at(route, totals("a")).control("Start a game").attributes["href"] == "#/"


@pytest.mark.parametrize("page", ["0", "-1", "99", "x", "²", "9" * 5000], ids=lambda p: p[:3])
def test_a_page_that_is_not_there_shows_the_nearest(page):
    assert len(at(f"#/history?page={page}", totals("a", "end")).page.all(".past-game")) == 1


def test_an_unfinished_game_is_not_replayed():
    assert "not finished yet" in at("#/history/a", totals("a")).text()


@pytest.mark.parametrize("game", GAMES)
def test_every_position_of_a_game_can_be_stepped_through(game):
    match = whole(game, players=2)
    tablet = at(f"#/history/{match.notes.id}", match)
    last_sheet = tablet.text("#pad")
    tablet.tap("Replay from the start")
    assert tablet.text("#pad") != last_sheet
    for _move in match.steps:
        tablet.app.tap("step 1")
    assert (tablet.text("#pad"), tablet.control("Next move").off) == (last_sheet, True)


def test_a_game_of_lives_has_no_best_turn():
    tablet = at("#/players", named(played("mexico", "lose 1, lose 1, lose 1"), "a"))
    assert "Games won Bust rate Ada 1 1 0% Bo 1 0 100%" in tablet.text(".figures")


def two_pages():
    return [totals(f"g{day}", "total 1000, end", day) for day in range(1, 16)]


@pytest.mark.parametrize("detour", ["game", "game and reload", "game deleted", "another tab"])
def test_history_keeps_its_page(detour):
    tablet = at("#/history", *two_pages())
    tablet.tap("Older")
    tablet.tap("People" if detour == "another tab" else "10 000")
    if detour == "game and reload":
        tablet = tablet.reloaded()
    tablet.tap({"another tab": "History", "game deleted": "Delete"}.get(detour, "Back"))
    assert "Page 2 of 2" in tablet.text()
    assert "Page 2 of 2" in tablet.reloaded().text()
    assert ("Undo" in tablet.text(".notice")) == (detour == "game deleted")
    tablet.tap("Home", "The family")
    assert "Page 1 of 2" in tablet.text()


def test_a_draw_crowns_nobody():
    tablet = at("#/history", totals("a", "end"))
    assert (len(tablet.page.all(".past-game")), tablet.page.all(".crown")) == (1, [])


@pytest.mark.parametrize(
    "route",
    ["", "history", "players", "dice", "saves", "game/a", "history/a", "print/a", "review/a"],
)
def test_a_second_tab_shows_what_a_new_one_would(route):
    tablet = at(f"#/{route}", totals("a", "roll 1 1 1 3 5 6, bank 1 1 1 5"))
    other = Store(tablet.storage)
    for elsewhere in (
        lambda: change(other, "a", moves="end"),
        lambda: change(other, "a", names=["Åse", "Bo"]),
        lambda: other.bin.put("a", tablet.now()),
        lambda: other.bin.restore(*other.bin.contents(), Tablet.time),
    ):
        elsewhere()
        tablet.app.storage_changed()
        fresh = tablet.reloaded()
        for each in (tablet, fresh):
            each.wait(5)
        assert tablet.text() == fresh.text()
