"""Damage inside a log: it is found without opening the game, and what precedes it is kept."""

import pytest

from terning.storage import damage
from terning.storage.damage import check_logs, good_part
from terning.storage.store import Store
from tests.storage.games import KEY, bring_in, exported, store_of, totals

LOG = "total 1000, total 1500, total 2000, total 2500, end"


def spoiled(instead_of_t2500):
    texts = (store := store_of(totals("a", LOG), totals("b"))).storage.texts
    texts[KEY + "a"] = texts[KEY + "a"].replace("t2500", instead_of_t2500)
    return checked(store)


def checked(store):
    store = Store(store.storage)
    list(check_logs(store, lambda: None))
    return store


@pytest.mark.parametrize("spoil", ["t2501", "t250?", 't250"', "t250\\", "t250\0", "t250("])
def test_the_moves_before_the_damage_are_good(spoil):
    store = spoiled(spoil)
    [save] = store.unreadable()
    assert (save.id, store.finished_ids()) == ("a", [])
    match = good_part(save)
    assert (match.scores, match.notes.id[:3]) == ((3000, 1500), "a--")


def test_a_text_that_ends_inside_the_log_has_a_good_part_and_other_damage_none():
    store = store_of(totals("a", LOG), totals("b", LOG), totals("c", LOG))
    texts = store.storage.texts
    texts[KEY + "a"] = texts[KEY + "a"].rpartition("0e")[0]
    texts[KEY + "b"] = texts[KEY + "b"][:40]
    texts[KEY + "c"] = texts[KEY + "c"].replace("t1000", "t1001")
    first, *others = map(good_part, checked(store).unreadable())
    assert (first.scores, others) == ((3000, 1500), [None, None])


def test_a_whole_game_is_replayed_once_and_again_only_if_its_text_changes(monkeypatch):
    store, replayed, replay = spoiled("t2500"), [], damage.replay_save
    monkeypatch.setattr(
        damage, "replay_save", lambda *save: replayed.append(save[0]) or replay(*save)
    )
    checked(store)
    assert replayed == []
    store.storage.texts[KEY + "b"] = store.storage.texts[KEY + "b"].replace("t1000", "t1001")
    assert [save.id for save in checked(store).unreadable()] == replayed == ["b"]


def test_a_whole_copy_from_a_backup_completes_the_good_part():
    store = spoiled("t2501")
    store.save(good_part(*store.unreadable()))
    bring_in(store, exported(store_of(totals("a", LOG))))
    assert [game.scores for game in store.finished()] == [(3000, 4000)]
    assert ([game.id for game in store.unfinished()], len(store.unreadable())) == (["b"], 1)
