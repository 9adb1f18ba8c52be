"""Backing up, importing and the bin, as a player meets them."""

import json
import re

import pytest

from terning.features.contests.model import Contests
from terning.session import jobs
from tests.features.contests.samples import ID, holding, won_by
from tests.storage.games import KEY, NOW, bring_in, exported, store_of, totals, wait_days, whole
from tests.storage.memory import MemoryStorage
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
    home.tap("Lagre en sikkerhetskopi", "Ja")
    cabin = at("#/saves")
    pick(cabin, home.downloads[0][1])
    assert cabin.text("#import-result").startswith("1 game will be added. 2 people will be")
    assert cabin.storage.texts.keys() <= {"terning:checked", "terning:device"}
    cabin.tap("Import")
    assert cabin.text("main") == home.text("main")
    assert (cabin.title, cabin.app.settings["sound"]) == ("Sikkerhetskopi og papirkurv", False)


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
    assert ("among your downloads?" in tablet.text()) == bool(files)


def test_a_download_counts_as_a_backup_only_once_the_player_has_seen_it_arrive():
    tablet = at("#/saves", totals("a"))
    tablet.tap("Save a backup", "Dismiss")
    assert "No backup yet" in tablet.reloaded().text()
    tablet.tap("Save a backup", "Yes, it is saved")
    assert "Last backup" in tablet.text()
    assert "Last backup" in tablet.reloaded().text()


def test_two_archives_of_one_day_have_different_names():
    tablet = at("#/saves", whole("yatzy"))
    tablet.tap("Archive old games", "Save 1 game", "Yes, make room")
    tablet.app.store.save(whole("yatzy", 2))
    tablet.app.storage_changed()
    tablet.tap("Archive old games", "Save 1 game")
    (first, _), (second, _) = tablet.downloads
    assert (first != second, second in tablet.text("#dialog")) == (True, True)


def test_the_preview_names_whatever_will_be_removed():
    store = holding(won_by("Ada", "Bo"), won_by("Bo", "Ada"))
    Contests(store).save(contest := Contests(store).get(ID)._replace(id="jul", name="Jul"))
    cai = store.add_person("Cai")
    cabin = at("#/saves")
    bring_in(cabin.app.store, exported(store))
    store.bin.put("g1", NOW)
    store.save_people(cai.edited(NOW, removed=True))
    Contests(store).save(contest.edited(NOW, deleted=NOW))
    Contests(store).change(ID, lambda each: each.with_game("g2", held=False))
    pick(cabin, exported(store))
    assert [each.text for each in cabin.page.all("#removals")[0].children] == [
        "1 game was deleted on another device, and will go to the bin here:",
        "10 000 · 2026-03-01 · Ada 2 000 and Bo 1 000",
        "1 result will be taken out of “Påske 2027”.",
        "“Jul” was deleted on another device, and will be here too. It can be restored under"
        " Contests.",
        "Cai will be taken off the list of people.",
    ]


def test_files_are_named_by_the_local_date_and_the_csv_follows_the_language():
    tablet = at("#/saves", totals("a", "end"), time="2026-04-01T23:30:00Z", minutes_ahead=120)
    tablet.tap("Save a backup", "Results")
    tablet.app.tap("language da")
    tablet.app.tap("spreadsheet")
    backup, english, danish = tablet.downloads
    assert re.fullmatch(r"terning-backup-2026-04-02-[0-9a-f]{8}\.json", backup[0])
    assert english[0] == "terning-results-2026-04-02.csv"
    assert (b",10 000,Ada," in english[1], b";Ada;" in danish[1]) == (True, True)


@pytest.mark.parametrize("outcome", ["shared", "cancelled", "failed"])
def test_on_the_home_screen_only_a_file_that_was_shared_counts_as_a_backup(outcome):
    tablet = at(
        "#/saves", totals("a"), downloads_may_fail=True, can_share_files=True, sharing=outcome
    )
    tablet.tap("Save a backup")
    assert tablet.shared == []
    tablet.tap("Save the file")
    assert (len(tablet.shared), tablet.downloads) == (1, [])
    assert ("Last backup" in tablet.text()) == (not tablet.text("#dialog")) == (outcome == "shared")
    assert ("could not be shared" in tablet.text()) == (outcome == "failed")


def test_home_suggests_a_backup_when_ten_games_are_newer_than_the_last():
    games = [totals(f"g{day}", "end", day) for day in range(1, 21)]
    assert "backup" not in at("#/", *games[:9]).text()
    tablet = at("#/", *games[:10], time="2099-01-01T00:00:00Z")
    tablet.tap("Back up", "Yes, it is saved")
    for match in games[10:]:
        tablet.app.store.save(match)
    tablet.app.storage_changed()
    assert "10 games are not in a backup yet." in tablet.text()
    tablet.tap("Back up", "Yes, it is saved")
    assert "backup" not in tablet.text() + tablet.reloaded().text()


def test_a_deleted_game_is_restored_from_the_bin_after_a_reload():
    tablet = at("#/game/a", totals("a"), time=Tablet.time)
    tablet.tap("Menu", "More", "Delete")
    tablet = tablet.reloaded()
    tablet.tap("Settings", "Backup and the bin")
    assert "Ada 1 000 and Bo 0 30 days left." in tablet.text(".bin")
    tablet.tap("Restore", "Home", "Continue")
    assert (tablet.saved.scores, tablet.app.store.bin.contents()) == ((1000, 0), {})


def test_after_a_month_of_use_a_visit_to_home_clears_the_bin():
    tablet = at("#/game/a", totals("a"))
    tablet.tap("Menu", "More", "Delete")
    wait_days(tablet.app.store, 31)
    assert len(tablet.app.store.bin.contents()) == 1
    tablet.time = "2026-05-02T00:00:00Z"
    tablet.wait(2)
    assert tablet.app.store.bin.contents() == {}


def test_a_choice_that_finds_no_room_warns_and_is_saved_once_there_is_some():
    tablet = Tablet(storage=MemoryStorage(room=0))
    tablet.tap("Settings", "Norsk")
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
