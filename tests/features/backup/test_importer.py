import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from terning.engine.errors import BadSave
from terning.engine.hidden_dice import without_hidden_dice
from terning.features.backup.importer import Import
from terning.games.registry import GAMES
from terning.storage.copies import Copy
from tests.playing import play, played, random_match, random_move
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
    named,
    results,
    store_of,
    totals,
)

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)


def grown(match, chance, moves):
    for _ in range(moves):
        if not match.winners:
            match.play(random_move(match, chance))
    return match


@st.composite
def matches(draw):
    chance = Random(draw(st.integers(0, 999)))
    match = random_match(draw(st.sampled_from(list(GAMES))), chance)
    return named(grown(match, chance, draw(st.integers(0, 25))), "a")


def test_an_export_restores_the_store_exactly_and_only_once():
    home, cabin = store_of(totals("a"), totals("b", "total 1000, join Åse, end")), store_of()
    assert results(cabin, exported(home)) == {"added": 2}
    assert results(cabin, exported(home)) == {"known": 2}
    assert cabin.people.everyone == home.people.everyone
    assert besides_people(cabin.storage) == besides_people(home.storage) | {
        "terning:backed-up": f'"{NOW}"'
    }


def test_a_longer_copy_replaces_a_shorter_and_never_the_reverse():
    short, long = totals("a"), totals("a", "total 1000, total 0")
    store = store_of(short)
    assert results(store, long.to_json()) == {"updated": 1}
    assert results(store, short.to_json()) == {"known": 1}
    assert logs(store) == [long.moves]
    assert store.is_stale("a")


def test_copies_that_have_parted_are_both_kept_however_often_they_are_swapped():
    home, cabin = store_of(totals("a", "total 1000")), store_of(totals("a", "total 2000"))
    assert results(home, exported(cabin)) == {"diverged": 1}
    cabin.save(play(cabin.load("a"), "total 0"))
    for _ in range(2):
        bring_in(cabin, exported(home))
        bring_in(home, exported(cabin))
    assert logs(home) == logs(cabin) == [("total 1000",), ("total 2000", "total 0")]


def test_a_renamed_latecomer_does_not_make_a_second_game():
    store, later = store_of(totals("a", "join Cai")), store_of(totals("a", "join Cai"))
    change(later, "a", names=["Ada", "Bo", "Kai"])
    assert results(store, exported(later)) == {"replaced": 1}
    assert store.load("a").players == ("Ada", "Bo", "Kai")


def test_the_same_id_under_other_rules_is_another_game():
    other = named(played("ten-thousand", "total 1000, total 0", entry=0), "a")
    assert results(store_of(totals("a")), other.to_json()) == {"diverged": 1}


def test_a_record_without_an_id_gets_the_same_one_each_time():
    store, record = store_of(), edited(played("ten-thousand", "total 1000"))
    other = record | {"players": ["Cai", "Dag"]}
    assert results(store, collection(record, other, record)) == {"added": 2, "known": 1}
    assert results(store, json.dumps(record, indent=1)) == {"known": 1}


@pytest.mark.parametrize("damage", ['t0"', 't0t51"}'])
def test_a_backup_goes_in_beside_a_damaged_save(damage):
    match = totals("a", "total 1000, total 0")
    store = store_of(match)
    spoiled = store.storage.texts[KEY + "a"].replace('t0"}', damage)
    store.storage.texts[KEY + "a"] = spoiled
    bring_in(store, match.to_json())
    assert store.storage.texts[KEY + "a"] == spoiled
    assert [store.peek(summary.id).moves for summary in store.unfinished()] == [match.moves]


BAD_ENTRIES = {
    "illegal": (edited(totals("x"), moves=["bank 1"]), "Move 1, “bank 1”"),
    "long": (edited(totals("x"), moves="t0" * 20_001), "The game has more than 20000 moves"),
    "newer": (edited(totals("x"), version=5), "This was saved by a newer"),
    "number": (7, "This is not a saved game"),
}


@pytest.mark.parametrize(("entry", "cause"), BAD_ENTRIES.values(), ids=BAD_ENTRIES)
def test_one_bad_game_refuses_the_file_but_the_rest_can_be_salvaged(entry, cause):
    store = store_of()
    rescued = json.loads(store_of(totals("b")).storage.texts[KEY + "b"])
    file = collection(edited(totals("a")), entry, rescued)
    with pytest.raises(BadSave, match=f"Game 2 in the file: {cause}"):
        bring_in(store, file)
    assert store.storage.texts == {}
    job = bring_in(store, file, salvage=True)
    assert (store.ids(), len(job.skipped)) == (["a", "b"], 1)


def test_files_that_are_too_large_or_hold_nothing():
    with pytest.raises(BadSave, match="larger than 20 MB"):
        Import(store_of(), totals("a").to_json().encode() + b" " * 20 * 1024 * 1024, NOW)
    with pytest.raises(BadSave, match="more than 20000 games"):
        Import(store_of(), collection(*[0] * 20_001), NOW)
    with pytest.raises(BadSave, match="no games"):
        Import(store_of(), collection(), NOW)


def test_an_import_that_does_not_fit_changes_nothing():
    store = store_of(totals("a"))
    before, store.storage.room = dict(store.storage.texts), 1500
    file = exported(store_of(totals("a", "total 1000, total 0"), totals("b"), totals("c")))
    with pytest.raises(BadSave, match="no room"):
        bring_in(store, file)
    assert (store.storage.texts, store.ids()) == (before, ["a"])


def test_with_storage_blocked_an_imported_game_can_still_be_played():
    store = store_of()
    store.storage.blocked = True
    bring_in(store, totals("a").to_json())
    assert (store.load("a").scores, store.problem) == ((1000, 0), "blocked")


def test_checking_pauses_at_every_move_and_a_game_played_meanwhile_outdates_the_plan():
    store, longer = store_of(totals("a")), totals("a", "total 1000" + ", total 0" * 30)
    job = Import(store, longer.to_json(), NOW)
    with pytest.raises(RuntimeError):
        job.commit()
    assert len(list(job.check())) > 30
    store.save(play(store.load("a"), "total 2000"))
    assert not job.commit()
    assert logs(store) == [("total 1000", "total 2000")]


@seeded
@given(
    matches(),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]),
    st.sampled_from([None, 2, "\t"]),
    st.sampled_from(["\n", "\r\n"]),
    st.booleans(),
)
def test_a_resaved_file_imports_the_same(match, encoding, indent, newline, tidy):
    match.rename(["Åse 🎲", *match.players[1:]])
    home, cabin = store_of(without_hidden_dice(match)), store_of()
    text = json.dumps(
        json.loads(exported(home, ["a"])), indent=indent, ensure_ascii=tidy, sort_keys=tidy
    )
    bring_in(cabin, (text + "\n").replace("\n", newline).encode(encoding))
    assert besides_people(cabin.storage) == besides_people(home.storage)


@seeded
@given(matches(), st.lists(st.tuples(st.integers(0, 25), st.integers(0, 4)), max_size=5))
def test_merging_loses_no_move_and_keeps_no_game_twice(trunk, branches):
    copies = [
        grown(trunk.rewound(min(cut, len(trunk.steps))), Random(more), more)
        for cut, more in branches
    ]
    store = store_of(trunk)
    for copy in copies * 2:
        bring_in(store, copy.to_json())
    every = {each.moves for each in [trunk, *copies]}
    tips = [log for log in every if not any(o != log and o[: len(log)] == log for o in every)]
    assert logs(store) == sorted(tips)


def test_games_that_share_an_id_take_comparisons_in_proportion_to_their_number(monkeypatch):
    compared, against = [], Copy.against
    monkeypatch.setattr(Copy, "against", lambda *two: compared.append(1) or against(*two))
    store, record = store_of(), edited(totals("a"))
    for first in (1000, 20_000):
        games = [record | {"moves": [f"total {first + 50 * n}"]} for n in range(200)]
        assert results(store, collection(*games)).total() == 200
    assert results(store, collection(*games)) == {"known": 200}
    assert len(store.ids()) == 400
    assert len(compared) < 15 * 600


ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=5,
)


def imports_or_changes_nothing(file):
    store = store_of(totals("mine"))
    before = dict(store.storage.texts)
    try:
        bring_in(store, file)
    except BadSave as reason:
        assert str(reason).encode()
        assert store.storage.texts == before
    else:
        del before["terning:people"]
        assert before.items() < store.storage.texts.items()
        assert len(logs(store)) == len(store.unfinished() + store.finished())


@seeded
@given(matches(), st.sampled_from([*edited(totals("a")), "edits", "changed", "new"]), ANYTHING)
def test_any_value_in_any_field(match, field, value):
    imports_or_changes_nothing(json.dumps(edited(match, **{field: value})))


@seeded
@given(matches(), st.floats(0, 1), st.integers(0, 3), st.binary(max_size=3))
def test_any_damage_to_the_bytes(match, where, lost, gained):
    file = store_of(match).storage.texts[KEY + "a"].encode()
    at = int(where * len(file))
    imports_or_changes_nothing(file[:at] + gained + file[at + lost :])
