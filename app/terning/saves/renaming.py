"""What a new name in a game means: someone else in that seat, or a slip that is mended."""

from collections.abc import Sequence

from terning.engine.match import Match
from terning.engine.names import identity, is_default
from terning.saves.attendance import Attendance
from terning.saves.people import Person
from terning.saves.store import Store


def mend_names(store: Store, match: Match, names: Sequence[str], now: str) -> None:
    """Before a match is renamed, rename those people whose new name only mends a slip."""
    ids = match.notes.people
    for old, new in zip(match.players, names, strict=True):
        person = store.people.get(ids.get(old, ""))
        is_new = old not in names and new not in ids and not is_default(new)
        if person and is_new and _was_a_slip(store, person, new):
            store.save_people(person.edited(now, name=new))
            ids[new] = ids[old]


def _was_a_slip(store: Store, person: Person, name: str) -> bool:
    """Only the spelling differs, or the old name was first typed for this very game."""
    if identity(person.name) == identity(name):
        return True
    people = store.people
    # Someone who came in a link or a file may have years of games on another device.
    typed_here = person.id == people.id_for(person.name)
    return typed_here and not people.known_as(name) and Attendance(store).times_played(person) == 1
