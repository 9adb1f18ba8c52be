import json

import pytest

from terning.engine.errors import BadSave
from terning.storage import store as store_module
from terning.storage.buffered import NoRoom
from terning.storage.expiry import BinDays
from terning.storage.ids import as_sibling
from terning.storage.store import ChangedElsewhere, Store
from tests.playing import play
from tests.storage.games import (
    KEY,
    NOW,
    besides_people,
    change,
    edited,
    everything,
    exported,
    store_of,
    totals,
    wait_days,
)
from tests.storage.memory import MemoryStorage


def scores(store):
    return sorted(summary.scores for summary in store.unfinished())


def test_one_key_a_game_and_lists_newest_first():
    store = store_of(
        totals("a", day=2),
        totals("b", "total 1000, join Cai, leave 0", day=3),
        totals("c", "end", day=5),
        totals("d", "end", day=4),
    )
    assert sorted(besides_people(store.storage)) == [KEY + each for each in "abcd"]
    b, a = Store(store.storage).unfinished()
    assert (a.id, b.id, b.players, b.seat, b.gone) == ("a", "b", ("Ada", "Bo", "Cai"), 1, (0,))
    assert store.finished_ids() == [summary.id for summary in store.finished()] == ["c", "d"]


def test_home_and_the_order_of_history_parse_no_finished_game(monkeypatch):
    store = store_of(totals("a", 'join "Å\\, end'), totals("b", "end"))
    monkeypatch.delattr(store_module, "parse")
    assert (store.unfinished(), store.unreadable(), store.finished_ids()) == ([], [], ["b", "a"])


def test_a_finished_game_is_known_whatever_the_order_and_spacing_of_its_fields(monkeypatch):
    store = store_of(totals("a", "end", day=2), totals("b", "end"))
    texts = store.storage.texts
    texts[KEY + "a"] = json.dumps(json.loads(texts[KEY + "a"]), sort_keys=True, indent=1)
    monkeypatch.delattr(store_module, "parse")
    assert store.finished_ids() == ["a", "b"]


def test_a_second_game_under_one_id_gets_its_own_however_its_record_is_spaced():
    sibling, text = as_sibling("a", json.dumps(edited(totals("a"))))
    assert json.loads(text) == edited(totals("a"), id=sibling)
    assert sibling.startswith("a--")


def test_an_unknown_id_is_a_bad_save():
    with pytest.raises(BadSave, match="not saved"):
        store_of().load("a")


def test_a_game_longer_than_a_file_may_be_still_opens():
    store = store_of(totals("a", ""))
    texts = store.storage.texts
    texts[KEY + "a"] = texts[KEY + "a"].replace('"moves":""', f'"moves":"{"t0" * 20_001}"')
    assert len(store.load("a").steps) == 20_001


@pytest.mark.parametrize("problem", ["full", "blocked"])
def test_play_goes_on_when_storage_fails_and_is_saved_when_it_mends(problem):
    store = store_of(totals("old", "end"))
    storage, before = store.storage, dict(store.storage.texts)
    storage.room, storage.blocked = (0, False) if problem == "full" else (None, True)
    first, second = totals("a"), totals("b", "total 2000")
    store.save(first)
    store.save(second)
    store.save(play(first, "total 1500"))
    assert (store.problem, storage.texts, store.is_stale("a")) == (problem, before, False)
    assert scores(store) == [(1000, 1500), (2000, 0)]
    assert everything(store.load("a")) == everything(first)
    assert b'"total 1500"' in exported(store)

    storage.room, storage.blocked = None, False
    store.save(play(first, "total 50"))
    assert (store.problem, scores(Store(storage))) == ("", [(1050, 1500), (2000, 0)])


def test_deleting_a_game_makes_room_for_one_that_waits():
    store = store_of(totals("old", "end"))
    store.storage.room = 1200
    store.save(totals("a"))
    assert store.problem == "full"
    with pytest.raises(NoRoom):
        store.bin.put("old", NOW)
    assert list(besides_people(store.storage)) == [KEY + "old"]
    store.bin.skip("old", NOW)
    assert (store.problem, Store(store.storage).ids()) == ("", ["a"])


def test_two_tabs_never_overwrite_each_other():
    here = store_of(totals("a"))
    there = Store(here.storage)
    mine, theirs = here.load("a"), there.load("a")
    there.save(play(theirs, "total 2000"))
    assert (here.is_stale("a"), there.is_stale("a")) == (True, False)
    here.peek("a")
    with pytest.raises(ChangedElsewhere):
        here.save(play(mine, "total 0"))
    here.save(play(here.load("a"), "total 50"))
    assert there.load("a").scores == (1050, 2000)


def test_moves_that_waited_in_memory_become_a_game_of_their_own_if_another_tab_played_on():
    here = store_of(totals("a"))
    there, mine = Store(here.storage), here.load("a")
    here.storage.room = 0
    here.save(play(mine, "total 1500"))
    here.storage.room = None
    there.save(play(there.load("a"), "total 2000"))
    with pytest.raises(ChangedElsewhere):
        here.save(play(mine, "total 50"))
    here.save(here.load("a"))
    assert scores(Store(here.storage)) == [(1000, 1500), (1000, 2000)]


DAMAGE = {
    "cut": (lambda text: text[:-9], "cut short"),
    "empty": (lambda text: "", "empty"),
    "foreign": (lambda text: "hello", "not a saved game"),
    "newer": (lambda text: text.replace('"version":2', '"version":12'), "newer version"),
}


@pytest.mark.parametrize("moves", ["total 1000", "end"])
@pytest.mark.parametrize(("spoil", "cause"), DAMAGE.values(), ids=DAMAGE)
def test_an_unreadable_save_is_reported_kept_and_exported(moves, spoil, cause):
    store = store_of(totals("bad", moves), totals("good"))
    spoiled = store.storage.texts[KEY + "bad"] = spoil(store.storage.texts[KEY + "bad"])
    store = Store(store.storage)
    [fault] = store.unreadable()
    assert (fault.id, fault.text) == ("bad", spoiled)
    assert cause in str(fault.reason)
    assert ([summary.id for summary in store.unfinished()], store.finished()) == (["good"], [])
    with pytest.raises(ChangedElsewhere):
        store.save(totals("bad"))
    assert json.loads(exported(store))["games"][0] == store.storage.texts[KEY + "bad"] == spoiled


def test_damage_inside_the_log_is_reported_once_the_game_has_been_opened():
    store = store_of(totals("a", "total 1000, end"))
    whole = store.storage.texts[KEY + "a"]
    store.storage.texts[KEY + "a"] = whole.replace("t1000", "t1001")
    with pytest.raises(BadSave, match="Move 1"):
        store.peek("a")
    assert ([fault.id for fault in store.unreadable()], store.finished_ids()) == (["a"], [])
    store.storage.texts[KEY + "a"] = whole
    assert (store.unreadable(), store.finished_ids()) == ([], ["a"])


def test_a_damaged_summary_is_rebuilt_from_the_log():
    store = store_of(totals("a", "total 1000, end"))
    texts = store.storage.texts
    texts[KEY + "a"] = texts[KEY + "a"].replace('"scores":[1000,0]', '"scores":[null]')
    assert [summary.scores for summary in store.finished()] == [(1000, 0)]


def test_deleting_can_be_undone_even_after_a_reload():
    store = store_of(totals("a"), totals("b"))
    before = store.finished() + store.unfinished(), store.peek("a").moves
    name = store.bin.put("a", NOW)
    store = Store(store.storage)
    assert store.ids() == ["b"]
    assert (store.bin.restore(name, NOW), store.bin.restore(name, NOW)) == (True, False)
    assert (store.finished() + store.unfinished(), store.peek("a").moves) == before
    assert store.bin.entries() == {}


def test_undoing_a_delete_keeps_what_another_tab_has_saved_since():
    here = store_of(totals("a"))
    there = Store(here.storage)
    theirs = there.load("a")
    name = here.bin.put("a", NOW)
    there.save(play(theirs, "total 2000"))
    here.bin.restore(name, NOW)
    assert scores(there) == [(1000, 2000)]


@pytest.mark.parametrize(("days", "left"), [(1, [30]), (30, [1]), (31, [1]), (32, [])])
def test_a_game_waits_in_the_bin_for_thirty_whole_days(days, left):
    store = store_of(totals("a"))
    store.bin.put("a", NOW)
    wait_days(store, days)
    assert list(map(BinDays(store).days_left, store.bin.contents())) == left


@pytest.mark.parametrize(("deleted", "put_right"), [(2001, 2026), (2026, 2099), (2099, 2026)])
def test_a_wrong_clock_takes_at_most_a_day_off_the_wait(deleted, put_right):
    store = store_of(totals("a"))
    name = store.bin.put("a", f"{deleted}-01-01T00:00:00Z")
    for year in (deleted, put_right, put_right):
        BinDays(store).count_today(f"{year}-01-01T00:00:00Z")
    assert (list(store.bin.contents()), BinDays(store).days_left(name)) == ([name], 29)


def test_after_a_backup_under_a_clock_that_is_far_ahead_changes_still_count_as_unsaved():
    store, ahead = store_of(totals("a"), totals("b")), "2099-01-01T00:00:00Z"
    change(store, "a", moves="total 0", now=ahead)
    store.note_backup(ahead, store.backup_marks())
    assert store.overview().not_backed_up == 0
    change(store, "a", moves="total 0").save(totals("c"))
    assert store.overview().not_backed_up == 2


def test_a_setting_that_finds_no_room_warns_and_is_saved_with_the_next_write():
    store = Store(MemoryStorage(room=0))
    store.remember("sets:killer", {"Hytta": {}})
    assert (store.problem, store.setting("sets:killer", {})) == ("full", {"Hytta": {}})
    store.storage.room = None
    store.save(totals("a"))
    assert (store.problem, Store(store.storage).setting("sets:killer", {})) == ("", {"Hytta": {}})


def test_a_finished_game_keeps_its_date_when_it_is_renamed_or_put_right():
    store, ended = store_of(totals("a", "total 1000, end")), "2026-03-01T19:00:00Z"
    notes = change(store, "a", names=["Åse", "Bo"]).peek("a").notes
    assert (notes.updated, notes.changed) == (ended, NOW)
    assert change(store, "a", undo=2, moves="total 1500, end").peek("a").notes.updated == ended
    assert change(store, "a", undo=1).peek("a").notes.updated == ended
    assert change(store, "a", moves="total 1000").peek("a").notes.updated == NOW


def test_a_game_is_dated_by_its_end_though_its_screen_stays_open_until_the_next_day():
    store = store_of(totals("a"))
    match = store.load("a")
    store.save(play(match, "end"), NOW)
    store.save(match, "2026-04-02T08:00:00Z")
    assert store.peek("a").notes.updated == NOW


def test_settings_outlast_damage_and_failing_storage():
    storage = MemoryStorage()
    Store(storage).remember("names", ["Åse"])
    storage.texts |= {"terning:mute": "{", "terning:pace": '"fast"'}
    store = Store(storage)
    assert store.setting("names", []) == ["Åse"]
    assert (store.setting("mute", False), store.setting("pace", 1)) == (False, 1)
    storage.blocked = True
    store.remember("mute", True)
    assert (store.setting("mute", False), store.setting("names", [])) == (True, [])
