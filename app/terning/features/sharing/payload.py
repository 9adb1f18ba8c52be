"""What a link carries: a record, how its people look, and who was away from the sender."""

from collections.abc import Sequence
from typing import NamedTuple

from terning.engine.errors import BadSave
from terning.engine.match import Match
from terning.formats import record
from terning.formats.fields import Fields, damaged, list_of, numbers, parse, typed
from terning.formats.link import code
from terning.formats.link.code import BadLink
from terning.formats.packing import Packer
from terning.storage.people import People, Person

# These are known, can be worked out again, tell only of the sender's table, or are coded apart.
_LEFT_OUT = ("format", "summary", "sides", "moves")
_LOOKS = ("colour", "token", "guest", "name", "number")


class LinkPayload(NamedTuple):
    match: record.PublicMatch
    people: list[Person]
    away: tuple[int, ...]
    # What followed the code's end, such as a full stop.
    stuck_on: str

    def as_known_to(self, people: People) -> record.PublicMatch:
        """A copy of the match in which people known here have their local names and looks."""
        match = self.match.rewound(len(self.match.steps))
        strangers = (each for each in self.people if each.id not in people.entries)
        people.changed(*strangers).name_seats(match)
        return match


def code_for(match: Match, people: People, away: Sequence[int] = ()) -> str:
    """The code that carries a game in a link. Raises `BadLink` for a game that is too long."""
    fields = parse(record.write(match, moves := Packer().pack(match.steps)))
    head: Fields = {
        "record": {name: value for name, value in fields.items() if name not in _LEFT_OUT},
        "looks": [_looks(people.get(each), name) for each, name in _people_seated(match)],
        "away": list(away),
    }
    return code.encode(head, moves)


def opened(text: str) -> LinkPayload:
    """Decode a link's code and replay every move. Raises `BadLink` with the cause."""
    try:
        return _read(code.decode(text))
    except BadSave as reason:
        # The checksum held, so this is the game as it was sent.
        raise BadLink(
            "The game in this link cannot be opened. It may be from a newer version of Terning."
            " {reason}",
            reason=reason,
        ) from None


def _read(contents: code.Contents) -> LinkPayload:
    head = contents.head
    fields = typed(head.get("record"), dict, "record")
    match = record.read(fields | {"format": record.FORMAT, "moves": contents.packed_moves})
    if not match.notes.id:
        raise damaged("id")
    looks = list_of(head.get("looks", []), dict, "looks")
    people = [
        Person.read({"id": each, "name": name} | {f: look[f] for f in _LOOKS if f in look})
        for (each, name), look in zip(_people_seated(match), looks, strict=False)
    ]
    away = numbers(head.get("away", []), range(len(match.players)), "away")
    return LinkPayload(match, people, away, contents.stuck_on)


def _people_seated(match: Match) -> list[tuple[str, str]]:
    """The id and the name in each seat that has a person."""
    return [seat for seat in zip(match.person_ids, match.players, strict=True) if seat[0]]


def _looks(person: Person | None, seat_name: str) -> Fields:
    """A person's looks for a link, with the name only if the seat has another, as for namesakes."""
    fields = person.fields if person else {}
    looks = {field: fields[field] for field in _LOOKS if field in fields}
    return {field: value for field, value in looks.items() if (field, value) != ("name", seat_name)}
