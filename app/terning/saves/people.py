"""The people who play on this device. Games, contests and progress name them by id."""

from binascii import crc32
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import count
from os import urandom
from typing import NamedTuple

from terning.engine.errors import BadRules, BadSave
from terning.engine.looks import COLOURS, TOKENS, Look, Token
from terning.engine.match import Match
from terning.engine.names import LONGEST, checked_name, identity, is_default
from terning.engine.notes import PERSON
from terning.record.fields import PERSON_ID, damaged, parse_value, typed
from terning.record.record import compact


class Person(NamedTuple):
    id: str
    name: str
    colour: int
    token: Token
    # A guest plays like anyone else, but is left out of the records.
    guest: bool = False
    # The id of the person whom this one turned out to be.
    merged_into: str = ""
    # When any of the above was last edited, so that an import can tell which is newer.
    changed: str = ""

    @staticmethod
    def read(value: object) -> "Person":
        """From what `fields` gave. Raises `BadSave`."""
        given = typed(value, dict, "people")
        person_id, merged_into, changed = (
            typed(given.get(field, ""), str, "people") for field in ("id", "merged_into", "changed")
        )
        try:
            plain = Person.plain(person_id, checked_name(given.get("name"), ()))
        except BadRules:
            raise damaged("people") from None
        if not PERSON_ID.fullmatch(person_id) or not changed.isascii():
            raise damaged("people")
        # A later version may have more colours and tokens.
        return plain._replace(
            colour=next((each for each in COLOURS if each == given.get("colour")), plain.colour),
            token=next((each for each in TOKENS if each == given.get("token")), plain.token),
            guest=given.get("guest") is True,
            merged_into=merged_into if PERSON_ID.fullmatch(merged_into) else "",
            changed=changed,
        )

    @staticmethod
    def plain(person_id: str, name: str) -> "Person":
        """Someone of whom a game tells no more than this."""
        number = crc32(identity(name).encode(errors="replace"))
        return Person(person_id, name, number % len(COLOURS), TOKENS[number // 16 % len(TOKENS)])

    @property
    def look(self) -> Look:
        return Look(self.colour, self.token)

    @property
    def fields(self) -> dict[str, object]:
        unset = self._field_defaults
        return {name: v for name, v in self._asdict().items() if name not in unset or v}


class Seated(NamedTuple):
    """Who has each seat of a game, and what each seat is called today."""

    names: tuple[str, ...]
    # None for a computer, and for a seat that was left as "Player 2".
    people: tuple[Person | None, ...]


class People:
    """Everyone, as they were stored at one moment. `Store.save_people` changes them."""

    def __init__(self, entries: Iterable[Person] = (), device: str = "") -> None:
        # Those who have been merged away are here too.
        self.entries = {person.id: person for person in entries}
        self._device = device
        self._seated: dict[tuple[tuple[str, ...], ...], Seated] = {}
        self._for_seat: dict[tuple[str, str], Person | None] = {}

    @staticmethod
    def read(text: str | None, device: str = "") -> "People":
        """Without whatever is damaged: the games still tell those people's names."""
        entries = []
        with suppress(BadSave):
            for value in typed(parse_value(text or "[]"), list, "people"):
                with suppress(BadSave):
                    entries.append(Person.read(value))
        return People(entries, device)

    @property
    def text(self) -> str:
        return compact([person.fields for person in self.entries.values()])

    def changed(self, *people: Person) -> "People":
        return People([*self.entries.values(), *people], self._device)

    def get(self, person_id: str) -> Person | None:
        """Whoever has this id now, after any merges."""
        passed: list[str] = []
        while person_id in self.entries and person_id not in passed:
            passed.append(person_id)
            person_id = self.entries[person_id].merged_into
        if person_id in passed:
            # Two devices have merged the same people, each the other way round.
            return self.entries[min(passed[passed.index(person_id) :])]
        return self.entries[passed[-1]] if passed else None

    @cached_property
    def everyone(self) -> list[Person]:
        """Guests included, by name."""
        present = (each for each in self.entries.values() if self.get(each.id) is each)
        return sorted(present, key=lambda person: identity(person.name))

    def ids_of(self, person: Person) -> list[str]:
        """This person's id, and those of all who were merged into it."""
        merged = (each for each in self.entries if each != person.id and self.get(each) == person)
        return [person.id, *merged]

    def called(self, name: str) -> list[Person]:
        return self._by_name.get(identity(name), [])

    def for_name(self, name: str) -> Person:
        """Whom a typed name means: the first who is or was merged from that name, or a new one."""
        return next(iter(self.called(name)), None) or self._merged_from(name) or self.new(name)

    def new(self, name: str) -> Person:
        """Not yet stored, and as unlike the others in colour and token as can be."""
        person_id = self.id_for(name)
        colours = Counter(person.colour for person in self.everyone)
        tokens = Counter(person.token for person in self.everyone)
        return Person(
            urandom(4).hex() if person_id in self.entries else person_id,
            name,
            min(COLOURS, key=colours.__getitem__),
            min(TOKENS, key=tokens.__getitem__),
        )

    def id_for(self, name: str) -> str:
        """The id of the first person on this device to have a name.

        A game from before there were people is read by it, also once that person is renamed.
        """
        return f"{crc32(f'{self._device}{identity(name)}'.encode(errors='replace')):08x}"

    def seated(self, names: Sequence[str], kinds: Sequence[str], ids: Sequence[str]) -> Seated:
        """From what a record says of each seat. Without an id, the name decides."""
        key = tuple(names), tuple(kinds), tuple(ids)
        if key not in self._seated:
            people: list[Person | None] = []
            counted: set[str] = set()
            for name, kind, person_id in zip(names, kinds, ids, strict=True):
                person = self._in_seat(name, person_id) if kind == PERSON else None
                # Two who were merged may have played each other, and only one can count.
                people.append(None if person and person.id in counted else person)
                counted.add(person.id if person else "")
            today = [each.name if each else name for each, name in zip(people, names, strict=True)]
            self._seated[key] = Seated(told_apart(today), tuple(people))
        return self._seated[key]

    def name_seats(self, match: Match) -> None:
        """Give a match the names of today, and the people that its record has no ids for."""
        given, kinds = match.person_ids, match.player_types
        # Not the ids that merges lead to, since a merge can be undone.
        ids = [
            each or (self._id_in_old_game(name) if kind == PERSON else "")
            for name, kind, each in zip(match.players, kinds, given, strict=True)
        ]
        match.rename(self.seated(match.players, kinds, ids).names)
        match.notes.people = {n: each for n, each in zip(match.players, ids, strict=True) if each}

    def _id_in_old_game(self, name: str) -> str:
        if is_default(name):
            return ""
        first, namesakes = self.id_for(name), self.called(name)
        return namesakes[0].id if namesakes and first not in self.entries else first

    def _in_seat(self, name: str, person_id: str) -> Person | None:
        if (name, person_id) not in self._for_seat:
            found = person_id or self._id_in_old_game(name)
            person = (self.get(found) or Person.plain(found, name)) if found else None
            self._for_seat[name, person_id] = person
        return self._for_seat[name, person_id]

    def _merged_from(self, name: str) -> Person | None:
        merged = (each for each in self.entries.values() if identity(each.name) == identity(name))
        return next((self.get(each.id) for each in merged), None)

    @cached_property
    def _by_name(self) -> dict[str, list[Person]]:
        found: dict[str, list[Person]] = {}
        for person in self.everyone:
            found.setdefault(identity(person.name), []).append(person)
        return found


def told_apart(names: Sequence[str]) -> tuple[str, ...]:
    """A match needs different names, so the second Anne at a table is "Anne 2"."""
    taken = {name.casefold() for name in names}
    if len(taken) == len(names):
        return tuple(names)
    apart: list[str] = []
    for name in names:
        if name.casefold() in map(str.casefold, apart):
            numbered = (f"{name[: LONGEST - 3].rstrip()} {number}" for number in count(2))
            name = next(each for each in numbered if each.casefold() not in taken)
            taken.add(name.casefold())
        apart.append(name)
    return tuple(apart)
