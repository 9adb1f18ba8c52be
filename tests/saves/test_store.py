import json

import pytest

from terning.engine.errors import BadSave
from terning.saves import store as shelf_module
from terning.saves.storage import MemoryStorage
from terning.saves.store import Overtaken, Shelf
from tests.playing import play
from tests.saves.games import KEY, everything, shelf_of, totals


def scores(shelf):
    return sorted(card.scores for card in shelf.unfinished())


def test_one_key_a_game_and_lists_newest_first():
    shelf = shelf_of(
        totals("a", day=2),
        totals("b", "total 1000, join Cai, leave 0", day=3),
        totals("c", "end", day=5),
        totals("d", "end", day=4),
    )
    assert sorted(shelf.storage.texts) == [KEY + each for each in "abcd"]
    b, a = Shelf(shelf.storage).unfinished()
    assert (a.id, b.id, b.players, b.seat, b.gone) == ("a", "b", ("Ada", "Bo", "Cai"), 1, (0,))
    assert shelf.finished_ids() == [card.id for card in shelf.finished()] == ["c", "d"]


def test_home_and_the_order_of_history_parse_no_finished_game(monkeypatch):
    shelf = shelf_of(totals("a", 'join "Å\\, end'), totals("b", "end"))
    monkeypatch.delattr(shelf_module, "parse")
    assert (shelf.unfinished(), shelf.unreadable(), shelf.finished_ids()) == ([], [], ["b", "a"])


def test_an_unknown_id_is_a_bad_save():
    with pytest.raises(BadSave, match="not saved"):
        shelf_of().load("a")


def test_a_game_longer_than_a_file_may_be_still_opens():
    shelf = shelf_of(totals("a", ""))
    texts = shelf.storage.texts
    texts[KEY + "a"] = texts[KEY + "a"].replace('"moves":""', f'"moves":"{"t0" * 20_001}"')
    assert len(shelf.load("a").steps) == 20_001


@pytest.mark.parametrize("trouble", ["full", "blocked"])
def test_play_goes_on_when_storage_fails_and_is_saved_when_it_mends(trouble):
    shelf = shelf_of(totals("old", "end"))
    storage, before = shelf.storage, dict(shelf.storage.texts)
    storage.room, storage.blocked = (0, False) if trouble == "full" else (None, True)
    first, second = totals("a"), totals("b", "total 2000")
    shelf.save(first)
    shelf.save(second)
    shelf.save(play(first, "total 1500"))
    assert (shelf.trouble, storage.texts, shelf.is_stale("a")) == (trouble, before, False)
    assert scores(shelf) == [(1000, 1500), (2000, 0)]
    assert everything(shelf.load("a")) == everything(first)
    assert '"total 1500"' in shelf.export()

    storage.room, storage.blocked = None, False
    shelf.save(play(first, "total 50"))
    assert (shelf.trouble, scores(Shelf(storage))) == ("", [(1050, 1500), (2000, 0)])


def test_deleting_a_game_makes_room_for_one_that_waits():
    shelf = shelf_of(totals("old", "end"))
    shelf.storage.room = 1000
    shelf.save(totals("a"))
    assert shelf.trouble == "full"
    shelf.delete("old")
    assert (shelf.trouble, list(shelf.storage.texts)) == ("", [KEY + "a"])


def test_two_tabs_never_overwrite_each_other():
    here = shelf_of(totals("a"))
    there = Shelf(here.storage)
    mine, theirs = here.load("a"), there.load("a")
    there.save(play(theirs, "total 2000"))
    assert (here.is_stale("a"), there.is_stale("a")) == (True, False)
    here.peek("a")
    with pytest.raises(Overtaken):
        here.save(play(mine, "total 0"))
    here.save(play(here.load("a"), "total 50"))
    assert there.load("a").scores == (1050, 2000)


def test_moves_that_waited_in_memory_become_a_game_of_their_own_if_another_tab_played_on():
    here = shelf_of(totals("a"))
    there, mine = Shelf(here.storage), here.load("a")
    here.storage.room = 0
    here.save(play(mine, "total 1500"))
    here.storage.room = None
    there.save(play(there.load("a"), "total 2000"))
    with pytest.raises(Overtaken):
        here.save(play(mine, "total 50"))
    here.save(here.load("a"))
    assert scores(Shelf(here.storage)) == [(1000, 1500), (1000, 2000)]


DAMAGE = {
    "cut": (lambda text: text[:-9], "cut short"),
    "empty": (lambda text: "", "empty"),
    "foreign": (lambda text: "hello", "not a saved game"),
    "newer": (lambda text: text.replace('"version":1', '"version":12'), "newer version"),
}


@pytest.mark.parametrize("moves", ["total 1000", "end"])
@pytest.mark.parametrize(("spoil", "cause"), DAMAGE.values(), ids=DAMAGE)
def test_an_unreadable_save_is_reported_kept_and_exported(moves, spoil, cause):
    shelf = shelf_of(totals("bad", moves), totals("good"))
    spoiled = shelf.storage.texts[KEY + "bad"] = spoil(shelf.storage.texts[KEY + "bad"])
    shelf = Shelf(shelf.storage)
    [fault] = shelf.unreadable()
    assert (fault.id, fault.text) == ("bad", spoiled)
    assert cause in str(fault.reason)
    assert ([card.id for card in shelf.unfinished()], shelf.finished()) == (["good"], [])
    with pytest.raises(Overtaken):
        shelf.save(totals("bad"))
    assert json.loads(shelf.export())["games"][0] == shelf.storage.texts[KEY + "bad"] == spoiled


def test_damage_inside_the_log_is_reported_once_the_game_has_been_opened():
    shelf = shelf_of(totals("a", "total 1000, end"))
    whole = shelf.storage.texts[KEY + "a"]
    shelf.storage.texts[KEY + "a"] = whole.replace("t1000", "t1001")
    with pytest.raises(BadSave, match="Move 1"):
        shelf.peek("a")
    assert ([fault.id for fault in shelf.unreadable()], shelf.finished_ids()) == (["a"], [])
    shelf.storage.texts[KEY + "a"] = whole
    assert (shelf.unreadable(), shelf.finished_ids()) == ([], ["a"])


def test_a_damaged_summary_is_rebuilt_from_the_log():
    shelf = shelf_of(totals("a", "total 1000, end"))
    texts = shelf.storage.texts
    texts[KEY + "a"] = texts[KEY + "a"].replace('"scores":[1000,0]', '"scores":[null]')
    assert [card.scores for card in shelf.finished()] == [(1000, 0)]


def test_deleting_can_be_undone():
    shelf = shelf_of(totals("a"), totals("b"))
    before = dict(shelf.storage.texts)
    shelf.delete("a")
    assert list(shelf.storage.texts) == [KEY + "b"]
    shelf.restore("a")
    shelf.restore("a")
    assert shelf.storage.texts == before


def test_undoing_a_delete_keeps_what_another_tab_has_saved_since():
    here = shelf_of(totals("a"))
    there = Shelf(here.storage)
    theirs = there.load("a")
    here.delete("a")
    there.save(play(theirs, "total 2000"))
    here.restore("a")
    assert scores(there) == [(1000, 0), (1000, 2000)]


def test_settings_outlast_damage_and_failing_storage():
    storage = MemoryStorage()
    Shelf(storage).remember("names", ["Åse"])
    storage.texts |= {"terning:mute": "{", "terning:pace": '"fast"'}
    shelf = Shelf(storage)
    assert shelf.setting("names", []) == ["Åse"]
    assert (shelf.setting("mute", False), shelf.setting("pace", 1)) == (False, 1)
    storage.blocked = True
    shelf.remember("mute", True)
    assert (shelf.setting("mute", False), shelf.setting("names", [])) == (True, [])
