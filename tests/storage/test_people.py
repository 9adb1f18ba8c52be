import json

import pytest

from terning import Match
from terning.storage.people import People, Person
from tests.playing import play
from tests.storage.games import KEY, NOW, edited, store_of, totals


def with_version_one(*matches):
    store = store_of()
    for match in matches:
        store.storage.set("terning:game:" + match.notes.id, json.dumps(edited(match, version=1)))
    return store


EITHER_FORMAT = pytest.mark.parametrize("stored", [store_of, with_version_one])


def test_each_person_has_an_id_in_the_record_and_computers_and_nameless_seats_have_none():
    match = totals("a", "join Åse", players=3)
    match.rename(["Ada", "Bo", "Spiller 3", "Åse"])
    match.notes.player_types[1] = "best"
    store = store_of(match)
    ada, ase = store.people.everyone
    assert json.loads(store.storage.get(KEY + "a"))["people"] == [ada.id, "", "", ase.id]
    assert store.summary("a").people == (ada, None, None, ase)
    assert Match.from_json(store.load("a").to_json()).person_ids == (ada.id, "", "", ase.id)
    assert ada.colour != ase.colour
    assert ada.token != ase.token


@EITHER_FORMAT
def test_a_new_name_follows_through_every_game_and_frees_the_old_one(stored):
    store = stored(totals("a", "join Cai, end"), totals("b"))
    before = [person.id for person in store.summary("a").people]
    ada, cai = store.person_for("ada"), store.person_for("Cai")
    store.save_people(ada._replace(name="Mormor"), cai._replace(name="Kai"))
    assert store.person_for("Ada").id != ada.id
    assert [person.id for person in store.summary("a").people] == before
    assert store.summary("a").players == store.peek("a").players == ("Mormor", "Bo", "Kai")
    store.save(play(store.load("b"), "total 0"), NOW)
    assert store.summary("b").seat_of(ada.id) == 0


@EITHER_FORMAT
def test_a_merge_can_be_undone_also_after_a_game_has_been_saved_again(stored):
    other = totals("b")
    other.rename(["Else", "Bo"])
    store = stored(totals("a"), other)
    ada, gone = store.person_for("Ada"), store.person_for("Else")
    store.save_people(gone._replace(merged_into=ada.id))
    store.save(store.load("b"), NOW)
    assert store.summary("b").people[0] == store.person_for("else") == ada
    assert store.people.ids_of(ada) == [ada.id, gone.id]
    store.save_people(gone)
    assert store.summary("b").players == ("Else", "Bo")


def test_namesakes_at_one_table_are_numbered_and_one_person_never_has_two_seats():
    store = store_of(totals("a"))
    ada, bo = store.people.everyone
    store.save_people(bo._replace(name="ada"))
    assert store.load("a").players == store.summary("a").players == ("Ada", "ada 2")
    store.save_people(bo._replace(merged_into=ada.id))
    assert (store.summary("a").people, store.load("a").players) == ((ada, None), ("Ada", "Bo"))


def test_people_who_were_merged_each_into_the_other_are_one():
    a, b = Person.plain("a", "Ada"), Person.plain("b", "Bo")
    people = People([a._replace(merged_into="b"), b._replace(merged_into="a")])
    assert [people.get("a")] == [people.get("b")] == people.everyone


@pytest.mark.parametrize("text", ["{", "7", '[7, {"id": "x y", "name": "A"}, {"id": "a"}]'])
def test_the_games_still_tell_who_played_when_the_list_of_people_is_damaged(text):
    store = store_of(totals("a"))
    ids = [person.id for person in store.people.everyone]
    store.texts.put("people", text)
    assert store.people.everyone == []
    assert [(each.id, each.name) for each in store.summary("a").people] == [
        (ids[0], "Ada"),
        (ids[1], "Bo"),
    ]


def test_labels_and_edits_outlive_a_release_that_drops_the_fields_it_does_not_know():
    second = Person.plain("a", "Anne")._replace(number=3)
    first = Person.plain("b", "Anna").edited("2026-02-01T00:00:00Z", name="Anne")
    entries = json.loads(People([second, first._replace(number=1)]).text)
    known = [{k: v for k, v in each.items() if k not in ("stamps", "number")} for each in entries]
    people = People(map(Person.read, known))
    assert [people.get(each).label for each in "ba"] == ["Anne", "Anne 2"]
    older = Person.plain("b", "Anna").edited("2026-01-01T00:00:00Z", name="Annie")
    assert people.get("b").with_newer(older).name == "Anne"
