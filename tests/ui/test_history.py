"""The corners of History and Saved games; tests/browser has the main paths."""

import pytest

from terning.games.registry import GAMES
from terning.session import jobs
from tests.playing import played
from tests.saves.games import named, store_of, totals, whole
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


@pytest.mark.parametrize("way_out", ["Stop the import", "Home", None])
def test_a_long_import_shows_progress_and_can_be_left_without_a_trace(monkeypatch, way_out):
    monkeypatch.setattr(jobs, "SLICE_SECONDS", -1)
    tablet, slices = at("#/saves"), []
    monkeypatch.setattr(tablet, "later", lambda _seconds, then: slices.append(then))
    tablet.file = totals("a", "total 0," * 9).to_json().encode()
    tablet.tap("Import a file")
    for _ in range(4):
        slices.pop()()
    assert tablet.text("#import-result") == "Checking every move…"
    if way_out:
        tablet.tap(way_out)
    while slices:
        slices.pop()()
    assert len(tablet.app.store.unfinished()) == (0 if way_out else 1)
