import json
import re

import pytest

from terning import BadSave
from terning.features.backup.archive import Archive, archivable
from terning.features.people.model import all_participants, split_off
from terning.formats.record import Archived
from terning.games.registry import GAMES
from terning.storage.damage import check_logs
from tests.storage.failing import used
from tests.storage.games import (
    KEY,
    NOW,
    bring_in,
    change,
    collection,
    everything,
    exported,
    results,
    store_of,
    totals,
    whole,
)

ID = "yatzy-1"


def prepared(store):
    archive = Archive(store, list(archivable(store)), NOW)
    list(archive.write())
    return archive


def archived(store):
    (archive := prepared(store)).commit()
    return archive.export.content


@pytest.mark.parametrize("game", sorted(set(GAMES) - {"free-pad"}))
def test_the_record_stays_and_the_file_brings_the_moves_back(game):
    store, game_id = store_of(whole(game), totals("under-way")), f"{game}-1"
    summary, match, before = store.summary(game_id), store.peek(game_id), used(store.storage)
    file = archived(store)
    assert used(store.storage) < before
    assert store.summary(game_id) == summary._replace(archived=True)
    with pytest.raises(Archived):
        store.peek(game_id)
    list(check_logs(store, pytest.fail))
    assert (store.finished_ids(), store.unreadable(), archivable(store)) == ([game_id], [], {})
    assert results(store, file) == {"restored": 1}
    assert everything(store.peek(game_id)) == everything(match)
    assert results(store, file) == {"known": 1}


def test_a_game_that_is_damaged_or_has_changed_since_the_file_was_made_keeps_its_moves():
    store = store_of(whole("yatzy"), whole("yatzy", 2))
    damaged = store.text("yatzy-2").replace('"moves":"r', '"moves":"k')
    store.storage.set(KEY + "yatzy-2", damaged)
    archive = prepared(store)
    change(store, ID, undo=1)
    assert archive.commit() == 0
    assert (store.text("yatzy-2"), store.peek(ID).winners) == (damaged, ())


def test_archived_games_are_in_a_backup_and_never_take_anothers_moves():
    store, has_moves, new = store_of(whole("yatzy")), store_of(), store_of()
    bring_in(has_moves, exported(store))
    file = archived(store)
    assert results(has_moves, exported(store)) == results(store, exported(store)) == {"known": 1}
    assert has_moves.peek(ID).moves
    assert results(new, exported(store)) == {"added": 1}
    assert new.summary(ID) == store.summary(ID)
    assert results(new, file) == {"restored": 1}


def test_an_earlier_copy_neither_replaces_nor_doubles_an_archived_game():
    store = store_of(whole("yatzy"))
    last = store.peek(ID).moves[-1]
    early = exported(change(store, ID, undo=1))
    archived(change(store, ID, moves=last))
    assert results(store, early) == {"known": 1}
    assert store.summary(ID).archived


def test_who_played_stays_as_it_was_put_right_after_the_archiving():
    store = store_of(whole("yatzy"))
    file = archived(store)
    other = split_off(store, store.person_for("Ada"), all_participants(store), NOW)
    bring_in(store, file)
    assert store.peek(ID).person_ids[0] == other.id


def test_an_older_backup_does_not_undo_archiving_and_the_archive_needs_room():
    store, other = store_of(whole("yatzy")), store_of()
    bring_in(other, exported(store))
    other.save(totals("new"))
    file = archived(store)
    assert results(store, exported(other)) == {"added": 1, "known": 1}
    assert (store.ids(), store.summary(ID).archived) == (["new", ID], True)
    store.storage.room = used(store.storage) + 100
    with pytest.raises(BadSave, match="no room"):
        bring_in(store, file)
    store.storage.room = None
    assert results(store, exported(other), only=ID) == {"restored": 1}


@pytest.mark.parametrize("archived_on", [("cabin",), ("cabin", "home"), ("home",)])
def test_a_changed_seat_reaches_the_other_device_at_once_whoever_has_archived(archived_on):
    devices = {"home": store_of(whole("yatzy")), "cabin": store_of()}
    home, cabin = devices.values()
    bring_in(cabin, exported(home))
    other = split_off(home, home.person_for("Ada"), all_participants(home), NOW)
    for name in archived_on:
        archived(devices[name])
    assert results(cabin, exported(home)) == {"updated": 1}
    game = cabin.summary(ID)
    assert (game.people[0], game.archived) == (other, "cabin" in archived_on)


@pytest.mark.parametrize("winners", ["[]", '"x"', "[9]"])
def test_a_damaged_archived_game_is_reported_and_gets_no_backup_refused(winners):
    archived(store := store_of(whole("yatzy"), totals("b")))
    text = re.sub(r'"winners":\[\d\]', f'"winners":{winners}', store.text(ID))
    store.storage.set(KEY + ID, text)
    bring_in(other := store_of(), exported(store))
    for device in (store, other):
        assert (device.summary(ID), device.ids()) == (None, ["b", ID])
        assert [each.text for each in device.unreadable()] == [text]


def test_one_game_can_be_brought_back_alone():
    store = store_of(whole("yatzy"), whole("yatzy", 2))
    file = archived(store)
    bring_in(store, file, only=ID)
    assert list(archivable(store)) == [ID]
    with pytest.raises(BadSave, match="not in that file"):
        bring_in(store, file, only="other")


@pytest.mark.parametrize(
    "damage", [{"archived": 7}, {"archived": {}}, {"summary": {}}, {"id": ""}, {"people": ["?"]}]
)
def test_a_damaged_archived_record_is_refused(damage):
    archived(store := store_of(whole("yatzy")))
    with pytest.raises(BadSave, match="damaged"):
        bring_in(store_of(), collection(json.loads(store.text(ID)) | damage))
