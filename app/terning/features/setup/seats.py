"""A seat in set-up: who has it, and how it is stored."""

from collections.abc import Sequence
from itertools import chain, count
from typing import NamedTuple

from terning.engine.looks import Opponent, opponent_called
from terning.engine.names import identity, is_default
from terning.engine.notes import PERSON, PLAYER_TYPES, SIDES, SKILLS, Side, Skill
from terning.storage.people import People
from terning.ui.opponents import CHARACTERS
from terning.ui.words import _

# The opponent who takes over from each level of earlier releases.
SUCCESSORS: dict[str, Opponent] = {"gentle": "nisse", "ordinary": "draug", "best": "norn"}
_STORED = [str, bool, bool, int, str, bool, str]


class Seat(NamedTuple):
    name: str = ""
    kind: str = PERSON
    # None unless the tablet lies flat.
    side: Side | None = None
    # A person's id. Without it, the name decides who this is.
    person: str = ""
    # Whether a name that is new is a guest's.
    guest: bool = False
    # Whether they play on another device.
    far: bool = False
    # A head start, and the game that it is for.
    head_start: int = 0
    head_start_in: str = ""
    coached: bool = False
    skill: Skill = "casual"

    def with_successor(self) -> "Seat":
        """The seat with an opponent in place of a computer that nobody has named."""
        unnamed = self.kind in SUCCESSORS and (not self.name or is_default(self.name))
        return self._replace(name="", kind=SUCCESSORS[self.kind]) if unnamed else self


def default_name(seat: int, taken: Sequence[str], kind: str = PERSON) -> str:
    used = set(map(identity, taken))
    names = chain(_("Player {number}", number=number) for number in count(seat + 1))
    if who := opponent_called(kind):
        name = _(CHARACTERS[who].name)
        names = chain([name], (f"{name} {number}" for number in count(2)))
    return next(name for name in names if identity(name) not in used)


def read_seats(stored: object, people: People) -> list[Seat]:
    """The seats in a stored setting, with the names of today and without whatever is damaged."""
    seats = [
        # Version 1 stored the name alone.
        Seat(*each) if each[3:] else _with_person(Seat(*each), people)
        for each in (stored if isinstance(stored, list) else [])
        if isinstance(each, list)
        and list(map(type, each[:2])) == [str, str]
        and each[1] in PLAYER_TYPES
        and each[2:3] in ([], [None], *([side] for side in SIDES))
        and list(map(type, each[3:])) == _STORED[: len(each[3:])]
        and all(skill in SKILLS for skill in each[9:])
    ]
    return _as_today([seat if seat.name else seat.with_successor() for seat in seats], people)


def _with_person(seat: Seat, people: People) -> Seat:
    known = seat.kind == PERSON and people.get(people.id_in_old_game(seat.name))
    return seat._replace(person=known.id) if known else seat


def _as_today(seats: list[Seat], people: People) -> list[Seat]:
    """The seats brought up to date for people who have been renamed, merged or removed."""
    today: list[Seat] = []
    for seat in seats:
        if person := people.get(seat.person):
            gone = person.removed or any(each.person == person.id for each in today)
            name, person_id = ("", "") if gone else (person.label, person.id)
            seat = seat._replace(name=name, person=person_id)
        today.append(seat)
    return today
