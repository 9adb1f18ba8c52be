"""Finished lessons in storage and in backups."""

import pytest

from terning.features.learn.progress import done_by, lessons_changed, note_done
from tests.storage.games import bring_in, exported, store_of

KEY = "lesson:killer"


def holding(text):
    store = store_of()
    store.texts.put(KEY, text)
    return store


def test_the_first_format_is_read_and_written():
    frozen = '{"version":1,"done":["","0a1b2c3d"]}'
    store = holding(frozen)
    assert done_by(store, "killer") == {"", "0a1b2c3d"}
    note_done(store, "killer", {"0a1b2c3d", ""})
    assert store.texts.get(KEY) == frozen


def test_an_import_adds_those_who_did_the_lesson_elsewhere_and_does_so_once():
    here, there = store_of(), store_of()
    note_done(here, "killer", {"a"})
    note_done(there, "killer", {"b"})
    note_done(there, "yatzy", {"b"})
    file = exported(there)
    assert bring_in(here, file).plan.results[lessons_changed] == 2
    assert (done_by(here, "killer"), done_by(here, "yatzy")) == ({"a", "b"}, {"b"})
    assert not bring_in(here, file).plan.writes


@pytest.mark.parametrize("text", ["{}", "{", "[]", '{"done":[1]}', '{"version":2,"done":["b"]}'])
def test_an_offered_damaged_or_newer_lesson_is_done_by_nobody_and_erases_nothing(text):
    assert done_by(holding(text), "killer") == set()
    here = store_of()
    note_done(here, "killer", {"a"})
    bring_in(here, exported(holding(text)))
    assert done_by(here, "killer") == {"a"}
