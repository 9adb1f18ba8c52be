"""Backing up, importing and the bin, as a player meets them."""

import json

import pytest

from terning.saves.storage import MemoryStorage
from terning.session import jobs
from tests.playing import played
from tests.saves.games import KEY, besides_people, exported, named, store_of, totals
from tests.ui.tablet import Tablet


def at(route, *matches, **device):
    tablet = Tablet(route, storage=store_of(*matches).storage)
    vars(tablet).update({"time": "2026-04-01T12:00:00Z"} | device)
    tablet.app.storage_changed()
    return tablet


def pick(tablet, file):
    tablet.file = file
    tablet.tap("Import a file")
    tablet.wait(1)


@pytest.fixture
def slices(monkeypatch):
    """Long work waits here, one step at a time, for the test to run it."""
    waiting = []
    monkeypatch.setattr(jobs, "SLICE_SECONDS", -1)
    later = Tablet.later

    def held(tablet, seconds, then):
        is_job = not seconds and then.__name__ == "call"
        waiting.append(then) if is_job else later(tablet, seconds, then)

    monkeypatch.setattr(Tablet, "later", held)
    return waiting


def finish(slices):
    while slices:
        slices.pop()()


def test_an_import_tells_its_plan_asks_and_then_the_app_is_the_same():
    home = at("#/saves", totals("a"))
    home.app.run(lambda: home.app.settings.turn("sound", False))
    home.app.tap("language nb")
    home.tap("Lagre en sikkerhetskopi")
    cabin = at("#/saves")
    pick(cabin, home.downloads[0][1])
    assert cabin.text("#import-result").startswith("1 game will be added. 2 people will be")
    assert cabin.storage.texts.keys() <= {"terning:checked", "terning:device"}
    cabin.tap("Import")
    assert cabin.text("main") == home.text("main")
    assert (cabin.title, cabin.app.settings["sound"]) == ("Lagrede spill", False)


@pytest.mark.parametrize("leave", [lambda app: app.tap("close"), lambda app: app.open("#/")])
def test_a_long_import_shows_progress_and_says_so_if_it_is_left(slices, leave):
    tablet = at("#/saves")
    pick(tablet, totals("a", "total 0," * 50).to_json().encode())
    assert tablet.text("#import-result") == "Checking every move…"
    leave(tablet.app)
    finish(slices)
    tablet.wait(0.5)
    assert "The import was stopped. Nothing has changed." in tablet.text(".notice")
    assert tablet.app.store.ids() == []
    tablet.tap("Try again")
    finish(slices)
    tablet.wait(0.5)
    tablet.tap("Import")
    assert tablet.app.store.ids() == ["a"]


def test_a_plan_that_another_tab_has_outdated_is_shown_again():
    tablet = at("#/saves")
    pick(tablet, totals("a").to_json().encode())
    tablet.storage.texts |= store_of(totals("a", "total 2000")).storage.texts
    tablet.tap("Import")
    assert "both are kept" in tablet.text("#import-result")
    assert tablet.app.store.ids() == ["a"]


@pytest.mark.parametrize(("button", "files"), [(None, 1), ("Close", 0)])
def test_a_long_export_shows_progress_and_can_be_closed(slices, button, files):
    tablet = at("#/saves", totals("a", "end"), totals("b", "end"))
    tablet.tap("Save a backup")
    assert "Collecting the games…" in tablet.text("#dialog")
    if button:
        tablet.tap(button)
    finish(slices)
    assert (len(tablet.downloads), tablet.text("#dialog")) == (files, "")
    assert ("Last backup" in tablet.text()) == bool(files)


@pytest.mark.parametrize(
    ("moves", "hidden"),
    [
        ("", False),
        ("roll 5 4", True),
        ("roll 5 4, claim 54", True),
        ("roll 5 4, claim 54, challenge", False),
        ("roll 5 4, claim 54, end", False),
    ],
)
@pytest.mark.parametrize(
    ("route", "taps"), [("#/game/a", ["Menu", "Export this game"]), ("#/saves", ["Save a backup"])]
)
def test_a_file_that_holds_hidden_dice_comes_with_a_warning(moves, hidden, route, taps):
    tablet = at(route, named(played("mexico", moves, style="bluff"), "a"))
    tablet.tap(*taps)
    assert ("still hidden" in tablet.text("#dialog"), bool(tablet.downloads)) == (
        hidden,
        not hidden,
    )
    if hidden:
        tablet.tap("Save the file")
    assert json.loads(tablet.downloads[0][1])["games"][0]["id"] == "a"


def test_files_are_named_by_the_local_date_and_the_csv_follows_the_language():
    tablet = at("#/saves", totals("a", "end"), time="2026-04-01T23:30:00Z", minutes_ahead=120)
    tablet.tap("Save a backup", "Results")
    tablet.app.tap("language da")
    tablet.app.tap("spreadsheet")
    backup, english, danish = tablet.downloads
    assert (backup[0], english[0]) == (
        "terning-backup-2026-04-02.json",
        "terning-results-2026-04-02.csv",
    )
    assert (b",'10 000,Ada," in english[1], b";Ada;" in danish[1]) == (True, True)


@pytest.mark.parametrize("outcome", ["shared", "cancelled", "failed"])
def test_on_the_home_screen_only_a_file_that_was_shared_counts_as_a_backup(outcome):
    tablet = at("#/saves", totals("a"), on_home_screen=True, sharing=outcome)
    tablet.tap("Save a backup")
    assert tablet.shared == []
    tablet.tap("Save the file")
    assert (len(tablet.shared), tablet.downloads) == (1, [])
    assert ("Last backup" in tablet.text()) == (not tablet.text("#dialog")) == (outcome == "shared")
    assert ("could not be shared" in tablet.text()) == (outcome == "failed")


def test_safari_guides_the_move_to_the_home_screen_and_the_empty_app_finishes_it():
    safari = at("#/", totals("a"))
    safari.offline.needs_home_screen = True
    safari.app.run()
    safari.tap("How to keep them", "Save a backup")
    assert len(safari.reachable().all("li")) == 4
    installed = at("#/", on_home_screen=True)
    assert "Have you played in Safari?" in installed.text()
    pick(installed, safari.downloads[0][1])
    installed.tap("Import")
    assert "Safari" not in installed.text()
    assert installed.control("Continue 10 000")


def test_home_suggests_a_backup_when_ten_games_are_newer_than_the_last():
    games = [totals(f"g{day}", "end", day) for day in range(1, 21)]
    assert "backup" not in at("#/", *games[:9]).text()
    tablet = at("#/", *games, time="2026-03-10T23:00:00Z")
    assert "20 games are not in a backup yet." in tablet.text()
    tablet.tap("Back up")
    assert "10 games are not in a backup yet." in tablet.text()
    tablet.time = "2026-04-01T12:00:00Z"
    tablet.tap("Back up")
    assert "backup" not in tablet.text() + tablet.reloaded().text()


def test_a_deleted_game_is_restored_from_the_bin_after_a_reload():
    tablet = at("#/game/a", totals("a"), time=Tablet.time)
    tablet.tap("Menu", "Delete")
    tablet = tablet.reloaded()
    tablet.tap("Saved games")
    assert "Ada 1 000 and Bo 0 30 days left." in tablet.text(".bin")
    tablet.tap("Restore", "Home", "Continue")
    assert (tablet.saved.scores, tablet.app.store.bin.contents()) == ((1000, 0), {})


def test_a_month_later_a_visit_to_home_clears_the_bin():
    tablet = at("#/game/a", totals("a"))
    tablet.tap("Menu", "Delete")
    tablet.time = "2026-05-02T00:00:00Z"
    tablet.wait(2)
    assert besides_people(tablet.storage) == {}


def test_a_choice_that_finds_no_room_warns_and_is_saved_once_there_is_some():
    tablet = Tablet(storage=MemoryStorage(room=0))
    tablet.tap("Norsk")
    assert "Lagringsplassen er full" in tablet.text(".storage-warning")
    tablet.storage.room = None
    tablet.app.storage_changed()
    assert (tablet.text(".storage-warning"), tablet.storage.texts) == (
        "",
        {"terning:language": "nb"},
    )


def test_damage_inside_a_log_shows_on_home_and_the_good_part_is_played_on():
    tablet = at("#/", totals("a", "total 1000, total 1500, total 2000, total 0"))
    damaged = tablet.storage.texts[KEY + "a"].replace("t2000", "t2001")
    tablet.storage.texts[KEY + "a"] = damaged
    tablet.wait(2)
    assert "1 saved game cannot be opened" in tablet.text()
    tablet.tap("See why", "Play on after move 2", "Roll 6 dice")
    tablet.app.open("#/saves")
    tablet.tap("Play on after move 2")
    assert (tablet.saved.scores, len(tablet.saved.moves)) == ((1000, 1500), 3)
    assert damaged in json.loads(exported(tablet.app.store))["games"]
