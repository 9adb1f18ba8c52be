"""A browser that may clear storage: a file after each game, and the way to the installed app."""

import pytest

from terning.features.sharing.payload import code_for
from tests.features.contests.samples import holding, standings_in, won_by
from tests.storage.games import exported, store_of, totals
from tests.ui.tablet import Tablet


def safari(route="#/", store=None):
    tablet = Tablet(route, storage=store and store.storage)
    tablet.offline.may_be_cleared = True
    tablet.app.open(tablet.app.route)
    tablet.wait(1)
    return tablet


def installed(store=None, clipboard=""):
    tablet = Tablet(storage=store and store.storage)
    tablet.on_home_screen, tablet.clipboard = True, clipboard
    tablet.app.open(tablet.app.route)
    return tablet


def tap_the_main_button(tablet):
    tablet.tap(tablet.page.all("#result")[0].all(".main")[0])


@pytest.mark.parametrize("in_a_contest", [False, True])
def test_the_main_button_keeps_the_games_and_an_empty_app_brings_them_back(in_a_contest):
    first = won_by("Ada", "Bo")
    tablet = safari("#/game/g1", holding(first))
    if not in_a_contest:
        tablet.app.store.texts.put("contest:easter", None)
        tablet = safari("#/game/g1", tablet.app.store)
    for _ in range(2):
        tap_the_main_button(tablet)
        tablet.tap("Menu", "End the game now", "End the game")
        tablet.wait(1)
    tap_the_main_button(tablet)
    assert len({name for name, _content in tablet.downloads}) == 3

    wiped = safari()
    wiped.file = tablet.downloads[-1][1]
    wiped.tap("Bring back games from a file")
    assert wiped.app.store.finished() == tablet.app.store.finished()
    assert (len(wiped.app.store.finished()), wiped.text("#dialog")) == (3, "")
    if in_a_contest:
        assert len(standings_in(wiped.app.store).counted) == 3


def test_where_storage_is_safe_no_file_is_made_and_an_empty_app_still_offers_one():
    tablet = Tablet("#/game/a", storage=store_of(totals("a", "end")).storage)
    tablet.wait(1)
    tablet.tap("Rematch")
    assert (tablet.downloads, len(tablet.app.store.ids())) == ([], 2)
    empty = Tablet()
    empty.tap("Settings", "Backup and the bin")
    assert empty.control("Import a file")


@pytest.mark.parametrize("answer", ["Save the file", "Cancel"])
def test_in_a_chats_own_browser_the_file_is_shared_and_the_next_game_starts_either_way(answer):
    tablet = safari("#/game/a", store_of(totals("a", "end")))
    tablet.downloads_may_fail = tablet.can_share_files = True
    tablet.tap("Save and play again", answer)
    assert (len(tablet.shared), len(tablet.app.store.ids())) == (answer != "Cancel", 2)
    assert bool(tablet.app.store.last_backup) == (answer != "Cancel")


def test_the_games_move_to_the_home_screen_with_one_tap_to_copy_and_one_to_paste():
    tablet = safari(store=store_of(totals("a"), totals("b", "end")))
    tablet.tap("How to keep them", "Copy the games")
    app = installed(clipboard=tablet.clipboard)
    assert "still there" not in app.text()
    app.tap("Paste")
    assert app.app.store.ids() == ["a", "b"]
    assert app.control("Continue 10 000")


def test_an_app_that_has_games_shows_what_pasting_will_do_first():
    app = installed(store_of(totals("mine")), exported(store_of(totals("a"))).decode())
    app.tap("Paste")
    assert (app.app.store.ids(), "1 game will be added." in app.text()) == (["mine"], True)


def test_a_link_that_opened_in_safari_has_the_same_way_across():
    store = store_of(totals("a"))
    tablet = safari("#/link/" + code_for(store.peek("a"), store.people))
    tablet.tap("Copy it for the Home Screen app")
    app = installed(clipboard=tablet.clipboard)
    app.tap("Paste", "Save and play")
    assert app.saved.moves == ("total 1000",)


def test_where_the_browser_will_not_paste_a_field_takes_the_games():
    app = installed(clipboard=None)
    app.tap("Paste")
    app.fill("The link", exported(store_of(totals("a"))).decode())
    app.tap("Open the link")
    assert (app.app.store.ids(), app.app.route) == (["a"], "#/")
