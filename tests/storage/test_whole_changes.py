"""Every operation on the saves happens whole or not at all, and says "done" only if it did."""

from contextlib import suppress
from functools import cache
from itertools import count

import pytest

from terning.features.contests.model import Contests
from terning.features.sharing.payload import code_for
from terning.storage.journal import JOURNAL
from terning.storage.store import Store
from tests.features.contests.samples import ID, game, holding, won_by
from tests.playing import play
from tests.storage.failing import Failing, TabClosed, used
from tests.storage.games import NOW, bring_in, change, exported, named, store_of, totals, whole
from tests.ui.tablet import Tablet


@cache
def family():
    """A contest of two games, two more games, and one in the bin."""
    store = holding(won_by("Ylva", "Bo"), won_by("Bo", "Ylva"))
    for match in (totals("open"), totals("binned", "total 2000"), whole("yatzy", players=2)):
        store.save(match)
    store.bin.put("binned", NOW)
    return store.storage.texts


@cache
def the_cabin():
    """Another device, with a Ylva of its own, which has also changed and deleted games of ours."""
    cabin = store_of(named(game(Ylva=1000, Nils=500), "new"))
    file = exported(cabin)
    (ours := store_of()).storage.texts |= family()
    bring_in(ours, file)
    change(ours, "g2", undo=1).bin.put("g1", NOW)
    return exported(ours), "#/link/" + code_for(cabin.peek("new"), cabin.people)


def importing(tablet):
    tablet.file = the_cabin()[0]
    tablet.tap("Import a file")


def naming_newcomers(tablet):
    tablet.fill("Name of player 1", "Nils")


def ticking_a_game(tablet):
    tablet.tap("Edit Ylva", "Some games were another")
    tablet.fill("10 000", "on")


def writing_a_paper(tablet):
    tablet.tap("Add a result from paper")
    tablet.fill("Name of player 1", "Nils")
    tablet.fill("Score of Nils", "5")
    tablet.fill("Score of Ylva", "9")


# Where it starts, what leads up to it, its one tap, and the words that say it is done.
OPERATIONS = {
    "delete": ("#/history/g1", [], "Delete", "The game is in the bin"),
    "restore": ("#/saves", [], "Restore", "The game is back"),
    "empty the bin": ("#/saves", ["Empty the bin"], "Empty the bin", None),
    "archive": ("#/saves", ["Archive old games", "Save"], "Yes, make room", "1 game was archived"),
    "import": ("#/saves", [importing], "Import", "The file was imported"),
    "link": (None, [], "Save in History", None),
    "next game": ("#/game/g2", [], "Next game", None),
    "start": ("#/new/yatzy", [naming_newcomers], "Start the game", None),
    "split": ("#/people", [ticking_a_game], "Move 1 game", "who now has those games"),
    "paper": (f"#/contest/{ID}", [writing_a_paper], "Save", None),
}


def after_a_reload(storage):
    """What a new tab finds, apart from the game that may be waiting for room."""
    (copy := Failing()).texts |= storage.texts
    store = Store(copy)
    assert JOURNAL not in copy.texts
    assert store.unreadable() == []
    games = [each for each in store.summaries(store.ids()) if each.id != "open"]
    return (
        [(each.id, each.players, each.scores, each.archived) for each in games],
        [[person.id in store.people.entries for person in filter(None, e.people)] for e in games],
        [len(set(each.people) & set(games[0].people)) for each in games],
        sorted(each.id for each in store.bin.contents().values()),
        [each.name for each in store.people.everyone],
        [(each.game_ids, len(each.papers)) for each in Contests(store).all()],
    )


def ready_for(operation, *, room=None, waiting=False):
    route, steps, _tap, _done = OPERATIONS[operation]
    (storage := Failing()).texts |= family()
    tablet = Tablet(route or the_cabin()[1], storage=storage)
    tablet.time = NOW
    tablet.wait(3)
    for step in steps:
        step(tablet) if callable(step) else tablet.tap(step)
    if waiting:
        storage.room, store = used(storage), tablet.app.store
        store.save(play(store.load("open"), "total 0," * 400), NOW)
        assert store.problem == "full"
    storage.room = None if room is None else used(storage) + room
    return tablet


def outcome(tablet, operation, before, after):
    """Tap, and check that storage then holds all of it or none, and that the screen is honest."""
    _route, _steps, tap, done = OPERATIONS[operation]
    with suppress(TabClosed):
        tablet.tap(tap)
        if done and done in tablet.text():
            assert after_a_reload(tablet.storage) == after
        elif after_a_reload(tablet.storage) != after:
            assert any(word in tablet.text() for word in ("no room", "full", "blocks", "0 games"))
    assert after_a_reload(tablet.storage) in (before, after)
    return after_a_reload(tablet.storage)


@cache
def before_and_after(operation):
    tablet, (_route, _steps, tap, done) = ready_for(operation), OPERATIONS[operation]
    before = after_a_reload(tablet.storage)
    tablet.tap(tap)
    assert (done or "") in tablet.text()
    assert before != after_a_reload(tablet.storage)
    return before, after_a_reload(tablet.storage)


@pytest.mark.parametrize("waiting", [False, True], ids=["", "with a move waiting"])
@pytest.mark.parametrize("how", ["closed", "full once", "full", "blocked"])
@pytest.mark.parametrize("operation", OPERATIONS)
def test_it_may_be_refused_or_stopped_at_every_write(operation, how, waiting):
    before, after = before_and_after(operation)
    for writes in count():
        tablet = ready_for(operation, waiting=waiting)
        tablet.storage.writes_left, tablet.storage.how = writes, how
        found = outcome(tablet, operation, before, after)
        if not tablet.storage.failed:
            break
        if how != "closed":
            # Once storage works again, nothing that was only half stored may be left.
            tablet.storage.writes_left = None
            tablet.app.storage_changed()
            assert after_a_reload(tablet.storage) in (before, after)
            assert len(Store(tablet.storage).peek("open").moves) == 1 + 400 * waiting
    assert (found, writes > 0) == (after, True)


@pytest.mark.parametrize("waiting", [False, True], ids=["", "with a move waiting"])
@pytest.mark.parametrize("operation", OPERATIONS)
def test_it_may_find_no_room_or_only_a_little(operation, waiting):
    before, after = before_and_after(operation)
    found = [
        outcome(ready_for(operation, room=room, waiting=waiting), operation, before, after)
        for room in (0, 50, 300, 700, 1200, 2000, 50_000)
    ]
    makes_room = operation in ("empty the bin", "archive")
    assert (found[0], found[-1]) == (after if makes_room else before, after)


def test_with_no_room_in_the_bin_a_game_is_deleted_only_if_the_player_says_for_good():
    tablet = ready_for("delete", room=0)
    file = exported(tablet.app.store)
    tablet.tap("Delete")
    assert "no room for it in the bin" in tablet.text("#dialog")
    tablet.tap("Cancel")
    assert "g1" in Store(tablet.storage).ids()
    tablet.tap("Delete", "Delete for good")
    tablet.storage.room = None
    assert tablet.text(".notice").startswith("The game is deleted.")
    assert "g1" not in bring_in(Store(tablet.storage), file).plan.store.ids()


def test_an_import_that_was_stopped_asks_about_the_names_again():
    for writes in range(1, 4):
        tablet = ready_for("link")
        tablet.storage.writes_left = writes
        with pytest.raises(TabClosed):
            tablet.tap("Save in History")
        tablet.storage.writes_left = None
        tablet = tablet.reloaded()
        assert "Is our Ylva" in tablet.text()
        tablet.tap("Save in History")
        assert len(tablet.app.store.people.called("Ylva")) == 1


def test_taking_back_a_change_spares_what_another_tab_has_written_since():
    (storage := Failing()).texts |= {"terning:a": "1", "terning:b": "1"}
    this_tab, other_tab = Store(storage).texts, Store(storage).texts
    storage.writes_left = 3
    with pytest.raises(TabClosed):
        this_tab.change({"a": "2", "b": "2", "c": "2"})
    storage.writes_left = None
    other_tab.put("b", "3")
    Store(storage)
    assert storage.texts == {"terning:a": "1", "terning:b": "3"}
