"""Version 1 becomes version 2, whatever happens on the way."""

import json
from itertools import count
from pathlib import Path

import pytest

from terning import Match
from terning.storage.migration import ROOM_TO_LEAVE, migrate
from terning.storage.store import Store
from tests.storage.failing import Failing, TabClosed
from tests.storage.games import (
    KEY,
    bring_in,
    collection,
    exported,
    results,
    store_of,
    totals,
)

SAMPLES = {
    KEY + json.loads(text)["id"]: text
    for path in sorted(Path(__file__).parent.glob("v1/*.stored.json"))
    for text in [path.read_text("utf-8")]
}
SETTINGS = {"terning:regulars": '["Tante Åse", "Spiller 2"]', "terning:language": "nb"}


def old_device(texts=SAMPLES | SETTINGS):
    storage = Failing()
    storage.texts |= texts
    return storage


def migrated(storage):
    list(migrate(store := Store(storage)))
    return store


def as_version_one(text):
    return {name: v for name, v in json.loads(text).items() if name != "people"} | {"version": 1}


def assert_nothing_is_lost(storage):
    store = Store(storage)
    for key, text in SAMPLES.items():
        assert as_version_one(storage.texts[key]) == json.loads(text)
    assert store.unreadable() == []
    assert store.texts.get("language") == "nb"
    listed = [store.people.get(each).name for each in store.setting("recent", [])]
    assert "Tante Åse" in listed + store.setting("regulars", [])
    # One name is one person, in the games that have been rewritten and those that have not.
    seated = {(p.name, p.id) for game in store.summaries(store.ids()) for p in game.people if p}
    assert len(seated) == len(dict(seated)) > 3
    return dict(seated)


def assert_done(storage):
    seated, store = assert_nothing_is_lost(storage), Store(storage)
    for fields in (json.loads(storage.texts[key]) for key in SAMPLES):
        assert fields["version"] == (2 if fields["summary"]["winners"] else 1)
    assert sorted(each.name for each in store.people.everyone) == sorted([*seated, "Tante Åse"])
    assert all(store.people.get(person_id).name == name for name, person_id in seated.items())
    assert store.texts.get("regulars") is None


def test_names_become_people_and_every_game_replays_as_it_did():
    store = migrated(storage := old_device())
    assert_done(storage)
    for key, text in SAMPLES.items():
        old, new = Match.from_json(text), store.peek(key.removeprefix(KEY))
        assert (new.players, new.moves, new.scores) == (old.players, old.moves, old.scores)
        assert [bool(each) for each in new.person_ids] == [k == "person" for k in old.player_types]
    done = dict(storage.texts)
    storage.writes_left = 0
    migrated(storage)
    assert storage.texts == done


def test_it_may_be_interrupted_at_every_write_and_resumes():
    for writes in count():
        storage = old_device()
        storage.writes_left = writes
        try:
            migrated(storage)
            break
        except TabClosed:
            storage.writes_left = None
            assert_nothing_is_lost(storage)
        migrated(storage)
        assert_done(storage)
    assert writes > len(SAMPLES)


@pytest.mark.parametrize("free", [0, 25, 300, 900, 1000, ROOM_TO_LEAVE])
def test_under_full_storage_nothing_is_lost_and_it_resumes_when_there_is_room(free):
    storage = old_device()
    storage.room = free + sum(map(len, [*storage.texts, *storage.texts.values()]))
    migrated(storage)
    assert_nothing_is_lost(storage)
    assert {key: storage.texts[key] for key in SAMPLES} == SAMPLES
    storage.room = None
    migrated(storage)
    assert_done(storage)


def test_storage_may_fill_up_after_any_step():
    for steps in range(2 * len(SAMPLES)):
        work = migrate(Store(storage := old_device()))
        for _ in range(steps):
            next(work, None)
        storage.room = sum(map(len, [*storage.texts, *storage.texts.values()]))
        list(work)
        assert_nothing_is_lost(storage)
        storage.room = None
        migrated(storage)
        assert_done(storage)


def test_a_game_that_another_tab_plays_on_or_deletes_meanwhile_is_not_put_back():
    storage = old_device({KEY + each: old_text(totals(each, "end")) for each in "abc"})
    work = migrate(Store(storage))
    while "terning:people" not in storage.texts:
        next(work)
    storage.texts[KEY + "a"] = old_text(totals("a", "total 1000, total 2000"))
    del storage.texts[KEY + "b"]
    list(work)
    assert Store(storage).ids() == ["a", "c"]
    assert Store(storage).peek("a").scores == (1000, 2000)


@pytest.mark.parametrize(
    "text", ["{", "[]", '{"format":"terning-game","version":4}', '{"version":1,"players":[7]}']
)
def test_what_cannot_be_read_stays_untouched(text):
    assert migrated(old_device({KEY + "x": text})).text("x") == text


def old_text(match):
    return json.dumps(as_version_one(match.to_json()))


def test_an_old_game_that_turns_up_later_is_the_same_peoples_even_after_a_renaming():
    store = migrated(storage := old_device({KEY + "a": old_text(totals("a"))}))
    store.save_people(ada := store.person_for("Ada")._replace(name="Mormor"))
    storage.texts |= {KEY + "b": old_text(totals("b")), "terning:regulars": '["Ada", "Bo"]'}
    store = migrated(storage)
    assert store.summary("b").people[0] == ada
    assert [each.name for each in store.people.everyone] == ["Bo", "Mormor"]


def test_an_old_backup_with_newer_games_as_strings_brings_them_and_their_people():
    store = store_of(totals("a"))
    store.save_people(store.person_for("Ada")._replace(name="Mormor"))
    stored = {key: store.texts.get(key) for key in ("people", "device")}
    file = json.loads(collection(store.text("a"), json.loads(old_text(totals("b")))))
    bring_in(other := store_of(), json.dumps(file | {"stored": stored}))
    assert other.people.everyone == store.people.everyone
    assert [other.summary(each).players for each in "ab"] == [("Mormor", "Bo")] * 2


def test_a_backup_made_before_the_games_are_rewritten_keeps_a_renaming():
    store = Store(old_device({KEY + "a": old_text(totals("a"))}))
    store.save_people(store.person_for("Ada")._replace(name="Mormor"))
    bring_in(other := store_of(), exported(store))
    assert other.summary("a").players == ("Mormor", "Bo")


def test_a_game_without_an_id_that_version_one_imported_is_not_imported_again():
    store = Store(old_device({KEY + "file-0badf00d": old_text(totals("file-0badf00d"))}))
    assert results(store, old_text(totals(""))) == {"known": 1}
