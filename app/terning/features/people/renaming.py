"""What a new name in a game means: a new name for that person, or someone else in the seat."""

from collections.abc import Mapping, Sequence

from terning.engine.match import Match
from terning.engine.names import identity, is_default
from terning.features.people.attendance import Attendance
from terning.storage.like_names import alike
from terning.storage.people import People, Person
from terning.storage.store import Store


def open_to_renaming(people: People, match: Match, names: Sequence[str]) -> dict[int, Person]:
    """By seat, those whose new name could be their own: it is nobody else's, here or at home."""
    found = {}
    for seat, (old, new) in enumerate(zip(match.players, names, strict=True)):
        person = people.get(match.notes.people.get(old, ""))
        is_new = old not in names and new not in match.notes.people and not is_default(new)
        if person and is_new and people.for_name(new).id not in people.entries.keys() - {person.id}:
            found[seat] = person
    return found


def is_likely_renamed(people: People, attendance: Attendance, person: Person, name: str) -> bool:
    """The name is like the old one, or the old one was first typed for this very game."""
    short, long = sorted(map(identity, (person.name, name)), key=len)
    if long.startswith(short) or alike(person.name, name):
        return True
    # Someone who came in a link or a file may have years of games on another device.
    typed_here = person.id == people.id_for(person.name)
    return typed_here and not people.known_as(name) and attendance.times_played(person) == 1


def rename_people(store: Store, match: Match, renamed: Mapping[Person, str], now: str) -> None:
    """In every game. Call it before the match is renamed, so that they keep their seats."""
    store.save_people(*(person.edited(now, name=name) for person, name in renamed.items()))
    for each in list(match.notes.people.values()):
        if (person := store.people.get(each)) and person.id in {old.id for old in renamed}:
            match.notes.people[person.name] = each
