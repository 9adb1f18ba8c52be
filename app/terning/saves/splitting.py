"""Telling apart two people whose games have been taken for one person's."""

from collections.abc import Iterable
from os import urandom

from terning.engine.errors import BadSave
from terning.record.fields import list_of, parse, read_date, typed
from terning.record.record import compact
from terning.saves.migration import upgraded
from terning.saves.people import Person
from terning.saves.store import PEOPLE, Store
from terning.saves.texts import GAME


def split_off(store: Store, person: Person, game_ids: Iterable[str], now: str) -> Person:
    """Give this person's seat in these games to a new namesake. Raises `BadSave`."""
    people = store.people
    other, theirs = people.new(person.name, namesake=True), people.ids_of(person)
    writes = {PEOPLE: people.changed(other).text}
    for game_id in game_ids:
        fields = upgraded(parse(store.text(game_id) or ""), people)
        ids = list_of(fields.get("people"), str, "people")
        # Marked as a change, so that an import on another device takes it.
        edited = {
            "people": [other.id if each in theirs else each for each in ids],
            "changed": max(now, read_date(fields, "changed"), read_date(fields, "updated")),
            "edits": typed(fields.get("edits", {}), dict, "edits") | {urandom(3).hex(): 1},
        }
        writes[GAME + game_id] = compact(upgraded(fields | edited, people))
    if not store.texts.put_all(writes):
        raise BadSave("Storage is full, so changes are not being saved.")
    return other
