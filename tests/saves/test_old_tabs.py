"""The real code of each release of version 1, in a tab beside this one."""

import json

import pytest

from terning.saves.contests import Contest, Contests, Terms
from terning.saves.storage import MemoryStorage
from terning.saves.store import Store
from tests.saves.games import KEY, NOW, bring_in, store_of
from tests.saves.old_tab import OldTab, running
from tests.ui.tablet import Tablet

pytestmark = pytest.mark.slow

# What each release calls its backup button, and the button that agrees to an import.
RELEASES = {"78ee507": ("Export all games", []), "20bfe3a": ("Save a backup", ["Import"])}
END = ("Menu", "End the game now", "End the game")


@pytest.fixture(scope="module", params=RELEASES)
def release(request, tmp_path_factory):
    with running(request.param, tmp_path_factory.mktemp("release")) as process:
        yield request.param, process


@pytest.fixture
def old(release):
    """Mormor and Bo have finished one game here, and Mormor has rolled in the next."""
    tab = OldTab(*release, MemoryStorage())
    tab.do("open", "#/new/ten-thousand?entry=500")
    tab.do("fill", "Name of player 1", "Mormor")
    tab.do("fill", "Name of player 2", "Bo")
    tab.tap("Start", *END)
    tab.finished = tab.route.rpartition("/")[2]
    start(tab)
    tab.under_way = tab.route.rpartition("/")[2]
    return tab


def start(tab):
    tab.do("open", "#/new/ten-thousand")
    tab.tap("Start", "Roll")


def new_tab(storage, route="#/"):
    (tablet := Tablet(route, storage=storage)).wait(5)
    return tablet


def renamed(storage):
    """The new version has migrated, renamed Mormor and put her games in a contest."""
    tablet = new_tab(storage)
    tablet.tap("People", "Edit Mormor", "Boat")
    tablet.fill("Name", "Else")
    tablet.tap("Done")
    store, terms = tablet.app.store, Terms("league", ("ten-thousand",), "wins")
    Contests(store).save(Contest("c", "Påske", terms, NOW, dict.fromkeys(store.ids(), 1), {}))
    return tablet


def new_data(storage):
    kept = ("terning:people", "terning:device", "terning:contest:c")
    return {k: text for k, text in storage.texts.items() if k in kept or '"version":2' in text}


def players(storage):
    store = Store(storage)
    assert store.unreadable() == []
    return [store.peek(game_id).players for game_id in store.ids()]


def test_its_games_settings_and_links_open_whole(old):
    moves = json.loads(old.storage.texts[KEY + old.under_way])["moves"]
    old.do("open", "#/new/ten-thousand")
    old.tap("Send as a link", "Share or copy")
    old.do("open", "#/")
    old.tap("Settings")
    old.do("fill", "Sound", "")
    tablet = new_tab(old.storage)
    assert [each.name for each in tablet.app.store.people.everyone] == ["Bo", "Mormor"]
    assert not tablet.app.settings["sound"]
    tablet.tap("Continue")
    assert tablet.saved.moves == (f"roll {' '.join(moves[1:])}",)
    tablet.tap("Home", "10 000", "Start")
    assert tablet.saved.options["entry"] == 500
    assert tablet.saved.person_ids == tablet.app.store.peek(old.finished).person_ids

    elsewhere = Tablet(old.link[old.link.index("#") :])
    elsewhere.tap("Start")
    assert elsewhere.saved.options == tablet.saved.options


def test_it_plays_its_game_to_the_end_and_starts_others_which_are_the_same_peoples(old):
    renamed(old.storage)
    before = new_data(old.storage)
    old.do("storage_changed")
    old.tap(*END)
    old.do("open", "#/new/ten-thousand")
    old.do("fill", "Name of player 1", "mormor")
    old.tap("Start", *END)
    assert new_data(old.storage) == before
    store = new_tab(old.storage).app.store
    assert players(old.storage) == [("Else", "Bo")] * len(store.finished_ids()) != []
    assert (len(store.ids()), len(store.people.everyone)) == (3, 2)


@pytest.mark.parametrize("hears", [True, False])
def test_it_cannot_save_over_a_game_that_the_new_version_has_played_on(old, hears):
    renamed(old.storage).tap("Home", "Continue", *END)
    before = dict(old.storage.texts)
    if hears:
        old.do("storage_changed")
    else:
        old.tap(*END)
    assert "newer version" in old.text
    assert old.storage.texts == before


def test_its_screens_and_its_next_game_leave_the_new_data_alone(old):
    renamed(old.storage).tap("Home", "Continue", *END, "Home", "Yatzy", "Start")
    before = new_data(old.storage)
    for route in ("", "history", "players", "dice", "saves", f"history/{old.finished}"):
        old.do("open", f"#/{route}")
    start(old)
    assert new_data(old.storage) == before
    assert len(before) == 6


def test_a_backup_that_it_imports_again_doubles_no_game(old):
    backup, agree = RELEASES[old.commit]
    old.do("open", "#/saves")
    old.tap(backup)
    renamed(old.storage)
    before = new_data(old.storage)
    old.do("choose_file", old.download)
    old.tap("Import a file")
    old.tap(*agree)
    assert new_data(old.storage) == before
    assert len(Store(old.storage).ids()) == 3
    new_tab(old.storage)
    assert players(old.storage) == [("Else", "Bo")] * 2


def test_a_backup_that_it_makes_holds_the_new_games_whole(old):
    store = renamed(old.storage).app.store
    old.do("open", "#/saves")
    old.tap(RELEASES[old.commit][0])
    bring_in(other := store_of(), old.download)
    assert [other.peek(each).moves for each in store.ids()] == [
        store.peek(each).moves for each in store.ids()
    ]
    assert len(other.people.everyone) == 2
