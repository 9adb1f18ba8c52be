"""A backup holds everything, and importing one never costs newer work."""

import json
from random import Random

import pytest

from terning import Match
from terning.engine.errors import BadSave
from terning.features.setup.rule_sets import sets_changed
from terning.session.session import Session
from terning.storage.migration import add_people
from terning.storage.store import Store
from tests.storage.games import (
    KEY,
    NOW,
    besides_people,
    bring_in,
    change,
    collection,
    edited,
    exported,
    logs,
    results,
    store_of,
    totals,
)

LATER = "2026-04-02T12:00:00Z"


def copy_of(store):
    other = store_of()
    bring_in(other, exported(store))
    return other


def binned(store):
    return [Match.from_json(each.text).moves for each in store.bin.contents().values()]


@pytest.fixture(params=["without a history", "with a history"])
def saved(request):
    """A store with game "a", as the first release saved it or as it is saved now."""

    def store_with(moves):
        if request.param == "without a history":
            return store_of(totals("a", moves))
        return change(store_of(totals("a", "")), "a", moves=moves)

    return store_with


def test_a_backup_on_an_empty_device_gives_the_same_storage():
    home = change(store_of(totals("a"), totals("b", "end"), totals("c")), "a", moves="total 0")
    home.bin.put("c", NOW)
    home.remember("sets:killer", {"Hytta": {"rolls": 3}})
    home.texts.put("language", "nb")
    home.texts.put("not-yet-invented:1", "any text 🎲")
    home.storage.set("another-site", "not ours")
    texts = besides_people((cabin := copy_of(home)).storage)
    assert texts.pop("terning:backed-up") == f'"{NOW}"'
    assert texts | {"another-site": "not ours"} == besides_people(home.storage)
    assert cabin.texts.get("people") == home.texts.get("people")


def test_a_backup_of_settings_alone_and_what_waits_for_room():
    home = store_of()
    home.storage.room = 0
    home.remember("sound", False)
    assert copy_of(home).setting("sound", True) is False


def test_an_unreadable_save_moves_with_a_backup_once():
    home = store_of(totals("a"))
    home.storage.set(KEY + "bad", '{"cut')
    cabin = copy_of(home)
    assert [save.text for save in cabin.unreadable()] == ['{"cut']
    assert results(cabin, exported(home)) == results(home, exported(cabin)) == {"known": 2}


def test_settings_here_stay_and_rule_sets_and_regulars_are_added_to():
    old, here = store_of(), store_of()
    for store, sets, regulars, rules in (
        (old, {"hytta ": {"rolls": 2}, "Jul": {}}, ["ada", "Cai"], {"rolls": 2}),
        (here, {"Hytta": {"rolls": 3}}, ["Bo", "Ada"], {}),
    ):
        store.remember("sets:killer", sets)
        store.remember("regulars", regulars)
        store.remember("rules:killer", rules)
    old.remember("coach", True)
    add_people(here)
    assert results(here, exported(old)) == {sets_changed: 2, "setting": 1, "kept": 1}
    sets = {"Hytta": {"rolls": 3}, "hytta 2": {"rolls": 2}, "Jul": {}}
    assert here.setting("sets:killer", {}) == sets
    assert [each.name for each in here.people.everyone] == ["Ada", "Bo", "Cai"]
    assert (here.setting("rules:killer", {}), here.setting("coach", False)) == ({}, True)
    assert bring_in(here, exported(old)).plan.writes == {}


def test_a_game_cannot_come_in_unchecked_among_the_settings():
    store, file = store_of(), json.loads(collection(edited(totals("a"))))
    stored = {"game:b": "{", "checked": "0", "local:cache": "0"}
    bring_in(store, json.dumps(file | {"stored": stored}))
    assert list(besides_people(store.storage)) == [KEY + "a"]
    with pytest.raises(BadSave, match="“stored”"):
        bring_in(store, json.dumps(file | {"stored": {"sound": True}}))


@pytest.mark.parametrize("clock", [LATER, "2001-01-01T00:00:00Z"])
def test_an_old_export_brings_back_neither_an_undone_score_nor_an_old_name(saved, clock):
    store = saved("total 1000, total 5000")
    file = exported(store, ["a"])
    change(store, "a", undo=1, names=["Åse", "Bo"], now=clock)
    for _ in range(2):
        bring_in(store, file)
        assert (logs(store), store.peek("a").players) == ([("total 1000",)], ("Åse", "Bo"))
        assert len(binned(store)) <= 1


def test_a_corrected_game_counts_once_whichever_way_the_file_goes(saved):
    home = saved("total 1000, total 5000, end")
    cabin, file = copy_of(home), exported(home)
    change(home, "a", undo=2, moves="total 1500, end", now=LATER)
    bring_in(home, file)
    bring_in(cabin, exported(home))
    assert logs(home) == logs(cabin) == [("total 1000", "total 1500", "end")]


def test_a_copy_goes_to_the_bin_only_if_no_history_shows_that_it_was_replaced():
    store = store_of(totals("a", "total 1000, total 5000"))
    first = exported(store)
    second = exported(change(store, "a", undo=1, moves="total 2000"))
    change(store, "a", undo=1)
    assert (results(store, second), binned(store)) == ({"known": 1}, [])
    assert (results(store, first), binned(store)) == ({"older": 1}, [("total 1000", "total 5000")])
    store.bin.restore(*store.bin.contents(), NOW)
    assert logs(store) == [("total 1000",), ("total 1000", "total 5000")]
    assert logs(copy_of(store)) == logs(store)


def test_a_change_of_house_rules_does_not_make_a_second_game(saved):
    store = saved("total 1000")
    file, old = exported(store), store.load("a")
    new = Match("ten-thousand", old.players, target=5000)
    new.notes = old.notes
    store.save(new, LATER)
    bring_in(store, file)
    assert [store.peek(each).options["target"] for each in store.ids()] == [5000]


@pytest.mark.parametrize("here", [{"moves": "total 1500"}, {"undo": 1}])
def test_a_game_played_on_two_devices_is_kept_twice_on_both(saved, here):
    home = saved("total 1000")
    cabin = change(copy_of(home), "a", moves="total 2000", now=LATER)
    change(home, "a", **here)
    both = sorted(logs(home) + logs(cabin))
    assert results(home, exported(cabin)) == {"diverged": 1}
    change(cabin, "a", moves="total 0", now=LATER)
    for _ in range(2):
        bring_in(cabin, exported(home))
        bring_in(home, exported(cabin))
    assert logs(home) == logs(cabin) == [both[0], (*both[1], "total 0")]


def test_a_deleted_game_goes_to_every_bin_unless_it_was_played_on_elsewhere(saved):
    home = saved("total 1000")
    cabin, boat, file = copy_of(home), copy_of(home), exported(home)
    home.bin.put("a", NOW)
    assert (results(home, file), home.ids()) == ({"deleted": 1}, [])
    assert [each.id for each in bring_in(cabin, exported(home)).plan.removed] == ["a"]
    assert (cabin.ids(), binned(cabin)) == ([], [("total 1000",)])
    change(boat, "a", moves="total 0")
    assert bring_in(boat, exported(home)).plan.writes == {}
    assert (results(home, exported(boat)), binned(home)) == ({"added": 1}, [])


def test_a_deleted_game_does_not_return_once_the_bin_is_emptied_but_can_be_had_from_a_file(saved):
    store = saved("total 1000")
    cabin, file = copy_of(store), exported(store)
    store.bin.put("a", NOW)
    store.bin.empty()
    bring_in(cabin, exported(store))
    bring_in(store, exported(cabin))
    assert (store.ids(), cabin.ids(), binned(store), len(binned(cabin))) == ([], [], [], 1)
    assert (results(store, file), store.ids()) == ({"deleted": 1}, [])
    store.bin.restore(*store.bin.contents(), NOW)
    bring_in(store, exported(cabin))
    bring_in(cabin, exported(store))
    assert logs(store) == logs(cabin) == [("total 1000",)]


def test_the_bin_of_a_backup_from_before_restoring_left_a_trace_deletes_nothing():
    home = store_of(totals("a"))
    cabin = copy_of(home)
    home.bin.put("a", NOW)
    bring_in(cabin, exported(home).replace(b'"version":3', b'"version":2'))
    assert (cabin.ids(), binned(cabin)) == (["a"], [])


def test_a_game_that_an_earlier_version_kept_twice_counts_once_after_an_import():
    store = change(store_of(totals("a", "")), "a", moves="total 1000, end")
    early = store.text("a")
    change(store, "a", undo=2, moves="total 1500, end")
    store.storage.set(KEY + "a--1", early)
    assert results(store, exported(store))["doubled"] == 1
    assert (logs(store), binned(store)) == ([("total 1500", "end")], [("total 1000", "end")])


def test_a_backup_replaces_a_game_that_was_deleted_for_being_damaged(saved):
    store = saved("total 1000")
    file = exported(store)
    texts = change(store, "a", moves="total 2000").storage.texts
    texts[KEY + "a"] = texts[KEY + "a"].replace("t2000", "t2001")
    assert not store.opens("a")
    store.bin.put("a", NOW, damaged=True)
    store.bin.empty()
    assert (results(store, file), logs(store)) == ({"added": 1}, [("total 1000",)])


def test_a_correction_at_the_table_keeps_the_date_and_unknown_fields_and_outdates_the_backup():
    store, game = store_of(), edited(totals("a", "total 1000, total 5000, end"), venue="Hytta")
    bring_in(store, json.dumps(game))
    session = Session(store, "a", Random(1), lambda: LATER)
    session.begin_correction(session.match.turns[1])
    session.correction.play(session.new_turn, "total 1500")
    session.finish_correction(session.correction)
    assert results(store, json.dumps(game)) == {"older": 1}
    now = edited(store.peek("a"))
    assert (now["moves"][1], now["venue"], now["updated"]) == (
        "total 1500",
        "Hytta",
        game["updated"],
    )

    corrected = exported(store, ["a"])
    session.undo_correction(session.uncorrected)
    assert (results(store, corrected), store.peek("a").scores) == ({"known": 1}, (1000, 5000))


def test_unknown_fields_survive_import_play_renaming_and_export():
    store, venue = store_of(), {"venue": {"name": "Hytta", "at": [61.1, 8.5]}}
    bring_in(store, json.dumps(edited(totals("a"), **venue)))
    store = change(Store(store.storage), "a", undo=1, moves="total 1500", names=["Åse", "Bo"])
    rewound = Match.from_json(exported(store, ["a"])).rewound(0)
    assert venue.items() < edited(rewound).items()
