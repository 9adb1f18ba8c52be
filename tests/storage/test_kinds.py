"""The contract of every stored kind, and damage to anything that is stored."""

import json
import re
from functools import cache

import pytest

from terning.features.contests.model import Contest, PaperResult, Terms
from terning.features.duels.model import Duel, Try
from terning.games.registry import open_game
from terning.storage.damage import discard, find_damaged
from terning.storage.kind import MergedKind
from terning.storage.kinds import KINDS, kind_of
from terning.storage.migration import add_people
from terning.storage.people import People, Person
from terning.storage.store import Store
from tests.features.training.test_progress import ATTEMPT, DRILL
from tests.storage.games import KEY, NOW, bring_in, change, exported, store_of, totals
from tests.storage.memory import MemoryStorage
from tests.ui.tablet import Tablet

ADA = Person.plain("ada", "Ada")
EASTER = Contest("c", "Påske", Terms("league", ("yatzy",), "wins"), NOW, {"a": 1}, {})
PAPER = PaperResult("yatzy", NOW, ("Ada", "Bo"), ("ada", ""), (1, 2))


def played_on(moves):
    store = store_of()
    store.save_people(ADA, Person.plain("bo", "Bo"))
    store.save(totals("a"))
    change(store, "a", moves=moves)
    return store.text("a")


def binned(moves):
    (store := store_of(totals("a", moves))).bin.put("a", NOW)
    return next(iter(store.bin.contents().values())).entry


def dueled(person, total):
    return Duel("d", open_game("yatzy", {}), {person: Try(person, NOW, (total,), True)}).text


# For each kind: a key, and what two devices have under it after each has done something.
SAMPLES = {
    "game:a": (played_on("total 2000, end"), played_on("total 3000")),
    "bin:x--1": (binned("total 1000"), binned("total 2000")),
    "people": (
        People([ADA.edited(NOW, name="Mormor")]).text,
        People([ADA.edited(NOW, guest=True), Person.plain("cai", "Cai")]).text,
    ),
    "contest:c": (EASTER.edited(NOW, name="Jul").text, EASTER.with_paper("p", PAPER).text),
    "daily:ada:2026-01-02": (ATTEMPT, ATTEMPT.replace("T12", "T11").replace("k66", "k55")),
    "duel:d": (dueled("ada", 159), dueled("bo", 170)),
    "drill:ada:x": (DRILL, DRILL.replace('"place":3', '"place":4')),
    "lesson:yatzy": ('{"version":1,"done":["ada"]}', '{"version":1,"done":["bo"]}'),
    "sets:killer": ('{"Jul":{},"Hytta":{"rolls":3}}', '{"Hytta":{"reroll":"all"}}'),
}
EVERY_KIND = pytest.mark.parametrize("key", SAMPLES)


def holding(key, text):
    store = store_of()
    store.texts.put(key, text)
    return store


def held(store, key):
    """What a device has of this kind, whatever its order."""
    if key == "people":
        return sorted(store.people.entries.values())
    kind = kind_of(key)
    texts = (store.texts.get(kind.key + name) for name in store.texts.names(kind.key))
    return sorted(json.dumps(json.loads(text), sort_keys=True) for text in texts)


def damage_in(store):
    found = []
    list(find_damaged(store.texts, found.extend))
    return found


def test_every_kind_has_a_sample():
    assert set(map(kind_of, SAMPLES)) == set(KINDS)


@EVERY_KIND
@pytest.mark.parametrize("at_once", [False, True])
def test_two_devices_that_swap_backups_agree_and_a_second_import_changes_nothing(key, at_once):
    home, cabin = (holding(key, text) for text in SAMPLES[key])
    before = held(home, key), held(cabin, key)
    for _ in range(1 + at_once):
        early = exported(home)
        bring_in(home, exported(cabin))
        bring_in(cabin, early if at_once else exported(home))
    if key == "sets:killer":
        assert len(home.setting(key, {})) == 3
    assert held(home, key) == held(cabin, key)
    assert (held(home, key),) * 2 != before
    assert bring_in(home, exported(cabin)).plan.writes == {}
    assert damage_in(home) == damage_in(cabin) == home.unreadable() == []


@EVERY_KIND
@pytest.mark.parametrize("spoil", [lambda text: text[:-1], lambda text: "7", lambda text: "{"])
def test_damage_is_reported_and_is_kept_through_imports_backups_and_new_writes(key, spoil):
    good, kind = SAMPLES[key][1], kind_of(key)
    store = holding(key, spoiled := spoil(SAMPLES[key][0]))
    bring_in(copy := store_of(), exported(store))
    bring_in(merged := holding(key, spoiled), exported(holding(key, good)))
    devices = [store, copy, merged]
    if isinstance(kind, MergedKind):
        devices.append(written := holding(key, spoiled))
        kind.save(written.texts, key, kind.read(key, good))
    for device in devices:
        assert spoiled in device.storage.texts.values()
        assert len(damage_in(device) + device.unreadable()) == 1
        bring_in(device, exported(device))
        assert spoiled in device.storage.texts.values()
        for damaged in damage_in(device):
            discard(device.texts, damaged)
        assert damage_in(device) == []


def test_a_list_of_people_that_is_cut_short_keeps_its_renamings_merges_and_guests():
    store = store_of(totals("a", "end", players=4))
    ada, bo, cai, dag = store.people.everyone
    store.save_people(ada.edited(NOW, name="{Mormor}"), bo.merged(cai.id, NOW))
    store.save_people(dag.edited(NOW, guest=True))
    before = store.people.entries
    spoiled = store.storage.texts["terning:people"] = store.texts.get("people")[:-1]
    tablet = Tablet(storage=store.storage)
    tablet.wait(2)
    assert tablet.app.store.people.entries == before
    tablet.app.store.add_person("Eli")
    tablet.tap("See what")
    assert "The list of people · A damaged copy was set aside." in tablet.text(".unreadable")
    assert spoiled in tablet.storage.texts.values()
    tablet.tap("Delete", "Delete for good", "Home")
    assert "cannot be read" not in tablet.text()
    assert before.items() < tablet.app.store.people.entries.items()


def test_a_damaged_setting_is_kept_when_a_new_choice_takes_its_place():
    (store := holding("rules:killer", '{"rolls":3')).remember("rules:killer", {})
    assert '{"rolls":3' in store.storage.texts.values()
    assert [each.title for each in damage_in(store)] == ["A setting"]


def test_someone_who_was_taken_off_the_list_is_back_if_they_have_played_elsewhere():
    home, cabin = holding("people", People([ADA]).text), holding("daily:ada:2026-01-02", ATTEMPT)
    home.save_people(ADA.edited(NOW, removed=True))
    bring_in(home, exported(cabin))
    add_people(home)
    assert [each.name for each in home.people.everyone] == ["Ada"]


@cache
def a_bit_of_everything():
    store = store_of(totals("open"), totals("old", "total 1000, end"))
    store.texts.change({key: texts[0] for key, texts in SAMPLES.items()})
    store.note_backup(NOW, set())
    old = json.loads(store.text("old"))
    del old["moves"]
    store.storage.set(KEY + "old", json.dumps(old | {"archived": {"on": NOW, "log": "0"}}))
    return store.storage.texts


SCREENS = (
    *("", "saves", "history", "history?q=a", "history/a", "history/old", "players", "records"),
    *("people", "person/ada", "contests", "contest/c", "daily", "new/killer", "dice"),
)
# A field's value, and other things that it might be.
_VALUE = re.compile(r'(?<=":) ?("[^"\\]*"|\[[^\[\]]*\]|\d+)|^"[^"]*"$')
_WRONG = ('"x"', "[]", '"2026-12-3x"', "[9]")


@pytest.mark.slow
@pytest.mark.parametrize("key", ["game:a", "game:old", "backed-up", "people", "contest:c"])
@pytest.mark.parametrize("wrong", _WRONG)
def test_no_wrong_value_crashes_a_screen_or_gets_the_devices_own_backup_refused(key, wrong):
    text = a_bit_of_everything()[f"terning:{key}"]
    values = [e for e in _VALUE.finditer(text) if '"options"' not in text[: e.start()][-400:]]
    assert values
    for value in values:
        storage = MemoryStorage()
        storage.texts |= a_bit_of_everything()
        storage.texts[f"terning:{key}"] = text[: value.start()] + wrong + text[value.end() :]
        for screen in SCREENS:
            Tablet(f"#/{screen}", storage=storage).wait(2)
        bring_in(other := store_of(), exported(Store(storage)))
        assert len(other.ids()) == 3
