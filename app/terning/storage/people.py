"""The people who play on this device. Games, contests and progress name them by id."""

from binascii import crc32
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import count
from os import urandom
from typing import NamedTuple, TypedDict, Unpack

from terning.engine.errors import BadRules
from terning.engine.looks import COLOURS, TOKENS, Look, Opponent, Token, opponent_called, roster
from terning.engine.match import Match
from terning.engine.names import LONGEST, checked_name, identity, is_default, typed_name
from terning.engine.notes import PERSON
from terning.formats.fields import PERSON_ID, damaged, list_of, read_date, typed
from terning.formats.record import compact
from terning.storage import stamps
from terning.storage.stamps import Stamps, goes_before, later_than


class PersonEdits(TypedDict, total=False):
    name: str
    colour: int
    token: Token
    guest: bool
    removed: bool


class Person(NamedTuple):
    id: str
    name: str
    colour: int
    token: Token
    # A guest plays like anyone else, but is left out of the records.
    guest: bool = False
    # The id of the person whom this one turned out to be.
    merged_into: str = ""
    # When each of `PersonEdits` was last edited, so that a new colour undoes no new name.
    stamps: Stamps = ()
    # When `merged_into` was last edited.
    merge_changed: str = ""
    # Off the list. The entry stays, since a contest or another device may still have the id.
    removed: bool = False
    # The ids of those with a like name who have been said to be someone else.
    apart: tuple[str, ...] = ()
    # Orders those who share a name, alike on every device. It only ever grows.
    number: int = 0
    # "Anne 2", for the second of them. `People` sets it, and it is not stored.
    numbered: str = ""

    @staticmethod
    def read(value: object) -> "Person":
        """Read a person from the stored form that `fields` gives. Raises `BadSave`."""
        given = typed(value, dict, "people")
        person_id, merged_into = (
            typed(given.get(field, ""), str, "people") for field in ("id", "merged_into")
        )
        try:
            plain = Person.plain(person_id, checked_name(given.get("name"), ()))
        except BadRules:
            raise damaged("people") from None
        if not PERSON_ID.fullmatch(person_id):
            raise damaged("people")
        apart = list_of(given.get("apart", []), str, "people")
        # A later version may have more colours and tokens.
        return plain._replace(
            colour=next((each for each in COLOURS if each == given.get("colour")), plain.colour),
            token=next((each for each in TOKENS if each == given.get("token")), plain.token),
            guest=given.get("guest") is True,
            merged_into=merged_into if PERSON_ID.fullmatch(merged_into) else "",
            stamps=stamps.read_stamps(given, PersonEdits.__annotations__),
            merge_changed=read_date(given, "merge_changed"),
            removed=given.get("removed") is True,
            apart=tuple(sorted(set(filter(PERSON_ID.fullmatch, apart)))),
            number=max(typed(given.get("number", 0), int, "people"), 0),
        )

    @staticmethod
    def plain(person_id: str, name: str) -> "Person":
        """A person known only by id and name, with a look worked out from the name."""
        number = crc32(identity(name).encode(errors="replace"))
        return Person(person_id, name, number % len(COLOURS), TOKENS[number // 16 % len(TOKENS)])

    def edited(self, now: str, **edits: Unpack[PersonEdits]) -> "Person":
        times = stamps.restamped(self.stamps, self._asdict(), edits, now)
        return self._replace(**edits, stamps=times)

    def merged(self, into: str, now: str) -> "Person":
        """A copy that is merged into the person with this id. An empty id undoes the merge."""
        return self._replace(merged_into=into, merge_changed=later_than(self.merge_changed, now))

    def kept_apart(self, other: "Person") -> "Person":
        return self._replace(apart=tuple(sorted({*self.apart, other.id})))

    def with_newer(self, other: "Person") -> "Person":
        """A copy with whatever is newer in another device's entry for this person."""
        theirs = {field: other._asdict()[field] for field in PersonEdits.__annotations__}
        newer = stamps.newer_fields(self._asdict(), theirs, (self.stamps, other.stamps))
        merges = [(each.merge_changed, each.merged_into) for each in (other, self)]
        merge = other if goes_before(*merges) else self
        return self._replace(**{field: theirs[field] for field in newer})._replace(
            stamps=stamps.joined(self.stamps, other.stamps),
            merged_into=merge.merged_into,
            merge_changed=merge.merge_changed,
            apart=tuple(sorted({*self.apart, *other.apart})),
            number=max(self.number, other.number),
        )

    @property
    def label(self) -> str:
        """What to call this person on screen and in a game."""
        return self.numbered or self.name

    @property
    def look(self) -> Look:
        return Look(self.colour, self.token)

    @property
    def fields(self) -> dict[str, object]:
        unset = self._field_defaults
        fields = self._asdict() | {"stamps": dict(self.stamps), "numbered": ""}
        # Any release keeps `changed`, so one that drops `stamps` still keeps the time of an edit.
        latest = {"changed": max(time for _field, time in self.stamps)} if self.stamps else {}
        return {name: each for name, each in fields.items() if name not in unset or each} | latest


class Seated(NamedTuple):
    """Who has each seat of a game, and what each seat is called today."""

    names: tuple[str, ...]
    # None for a computer, and for a seat that was left as "Player 2".
    people: tuple[Person | None, ...]


# Who has a seat, with the name and the look to show.
_InSeat = tuple[Person | None, str, Look | None]


class People:
    """Everyone, as they were stored at one moment. `Store.save_people` changes them."""

    def __init__(self, entries: Iterable[Person] = (), device: str = "") -> None:
        # Those who have been merged away are here too.
        self.entries = _in_order({person.id: person for person in entries}.values())
        self._device = device
        self._seated: dict[tuple[tuple[str, ...], ...], Seated] = {}
        self._for_seat: dict[tuple[str, str, str], _InSeat] = {}

    def on(self, device: str) -> "People":
        """The same people, on the device that has this random word."""
        return People(self.entries.values(), device)

    @property
    def text(self) -> str:
        """The stored JSON. Its order repeats `number`, for a release that drops that field."""
        in_order = sorted(self.entries.values(), key=lambda person: person.number)
        return compact([person.fields for person in in_order])

    def changed(self, *people: Person) -> "People":
        return People([*self.entries.values(), *people], self._device)

    def renamed(self, person: Person, name: str, now: str) -> Person:
        """The renamed entry to save. It is numbered after any namesakes, so their labels stay."""
        is_new = identity(name) != identity(person.name)
        number = max(person.number, self._next_number(name) if is_new else 0)
        return person.edited(now, name=name)._replace(number=number)

    def only(self, ids: Iterable[str]) -> "People":
        """Only the people with these ids, and everyone who is the same person as one of them."""
        wanted = set(map(self.get, ids))
        return People(each for each in self.entries.values() if self.get(each.id) in wanted)

    def get(self, person_id: str) -> Person | None:
        """Whoever has this id now, after any merges."""
        return self._current.get(person_id)

    @cached_property
    def everyone(self) -> list[Person]:
        """Everyone on the list, guests included, sorted by name."""
        today = (self._current[each] for each in self.entries if self._current[each].id == each)
        listed = (each for each in today if not each.removed)
        return sorted(listed, key=lambda person: (identity(person.name), person.number, person.id))

    def ids_of(self, person: Person) -> list[str]:
        """This person's id, and those of all who were merged into it."""
        merged = (each for each in self.entries if each != person.id and self.get(each) == person)
        return [person.id, *merged]

    def unmerged(self, person_id: str, now: str) -> list[Person]:
        """The entries to save, to make someone who was merged away a person again."""
        # If two devices have merged them each the other way, both merges must go.
        both = self.entries.get(person_id), self.get(person_id)
        return [each.merged("", now) for each in both if each and each.merged_into]

    def called(self, name: str) -> list[Person]:
        """The people who have this name, or else the one who has it as a label."""
        return self._by_name.get(identity(name)) or self._by_label.get(identity(name), [])

    def known_as(self, name: str) -> list[Person]:
        """The people with this name, or else whoever had it before a merge or a renaming."""
        former = self._merged_from(name) or self.get(self.id_for(name))
        named = self._by_name.get(identity(name))
        return named or ([former] if former and not former.removed else [])

    def for_name(self, name: str) -> Person:
        """The first person who has a typed name, or had it before a merge, or else a new one."""
        return next(iter(self.called(name)), None) or self._merged_from(name) or self.new(name)

    def new(self, name: str, *, namesake: bool = False) -> Person:
        """A new person, not yet stored. A `namesake` does not get old games with this name."""
        first = self.id_for(name)
        person_id = urandom(4).hex() if namesake or first in self.entries else first
        return self.named({person_id: name})[0]._replace(number=self._next_number(name))

    def named(self, names: Mapping[str, str]) -> list[Person]:
        """New people with these ids and names, as unlike the others in their looks as can be."""
        colours = Counter(person.colour for person in self.everyone)
        tokens = Counter(person.token for person in self.everyone)
        made = []
        for person_id, name in names.items():
            colour = min(COLOURS, key=colours.__getitem__)
            token = min(TOKENS, key=tokens.__getitem__)
            colours[colour] += 1
            tokens[token] += 1
            made.append(Person(person_id, name, colour, token))
        return made

    def id_for(self, name: str) -> str:
        """The id of the first person on this device to have a name.

        A game from before there were people is read by it, also once that person is renamed.
        """
        return f"{crc32(f'{self._device}{identity(name)}'.encode(errors='replace')):08x}"

    def seated(self, names: Sequence[str], kinds: Sequence[str], ids: Sequence[str]) -> Seated:
        """Who has each seat, from a record's names, kinds and ids. With no id, the name decides."""
        key = tuple(names), tuple(kinds), tuple(ids)
        if key not in self._seated:
            people: list[Person | None] = []
            today: list[str] = []
            looks: list[Look | Opponent | None] = []
            counted: set[str] = set()
            for seat in zip(names, kinds, ids, strict=True):
                person, name, look = self._for_seat.get(seat) or self._in_seat(*seat)
                # Two who were merged may have played each other, and only one can count.
                if person and person.id in counted:
                    person, name, look = None, seat[0], None
                counted.add(person.id if person else "")
                people.append(person)
                today.append(name)
                looks.append(look or opponent_called(seat[1]))
            self._seated[key] = Seated(roster(told_apart(today), tuple(looks)), tuple(people))
        return self._seated[key]

    def name_seats(self, match: Match) -> None:
        """Give a match its players' current names, and any person ids that its record lacks."""
        ids = self.seat_ids(match.players, match.player_types, match.person_ids)
        match.rename(self.seated(match.players, match.player_types, ids).names)
        match.notes.people = {n: each for n, each in zip(match.players, ids, strict=True) if each}
        self.give_looks(match)

    def give_looks(self, match: Match) -> None:
        names = match.players
        seats = zip(
            names, self.seated(names, match.player_types, match.person_ids).people, strict=True
        )
        match.notes.looks = {name: person.look for name, person in seats if person}

    def seat_ids(self, names: Sequence[str], kinds: Sequence[str], ids: Sequence[str]) -> list[str]:
        """Each seat's id, filling in any missing. Merges are not followed: they can be undone."""
        found = list(ids)
        for seat, (name, kind) in enumerate(zip(names, kinds, strict=True)):
            if kind == PERSON and not found[seat]:
                found[seat] = self.id_in_old_game(name)
        return found

    def id_in_old_game(self, name: str) -> str:
        """The person id for a name that was stored with no id. Empty for "Player 2"."""
        if is_default(name):
            return ""
        first, namesakes = self.id_for(name), self._by_name.get(identity(name))
        return namesakes[0].id if namesakes and first not in self.entries else first

    def _in_seat(self, name: str, kind: str, person_id: str) -> _InSeat:
        found = kind == PERSON and (person_id or self.id_in_old_game(name))
        person = (self.get(found) or Person.plain(found, name)) if found else None
        taken = (person, person.label, person.look) if person else (None, name, None)
        self._for_seat[name, kind, person_id] = taken
        return taken

    def _next_number(self, name: str) -> int:
        return max((each.number + 1 for each in self._by_name.get(identity(name), [])), default=0)

    def _merged_from(self, name: str) -> Person | None:
        return self._by_any_name.get(identity(name))

    @cached_property
    def _current(self) -> dict[str, Person]:
        merged = self._after_merges()
        present = (p for p in self.entries.values() if merged[p.id] is p and not p.removed)
        listed = sorted(present, key=lambda person: (person.number, person.id))
        labels = zip(listed, told_apart([each.name for each in listed]), strict=True)
        later = {p.id: p._replace(numbered=label) for p, label in labels if label != p.name}
        return {each: later.get(person.id, person) for each, person in merged.items()}

    def _after_merges(self) -> dict[str, Person]:
        found: dict[str, Person] = {}
        for person_id in self.entries:
            passed: dict[str, int] = {}
            while person_id in self.entries and person_id not in passed and person_id not in found:
                passed[person_id] = len(passed)
                person_id = self.entries[person_id].merged_into
            # The chain loops if two devices have merged the same people, each the other way.
            ends = list(passed)[passed.get(person_id, -1) :]
            found |= dict.fromkeys(passed, found.get(person_id) or self.entries[min(ends)])
        return found

    @cached_property
    def _by_any_name(self) -> dict[str, Person]:
        names = ((each.name, self._current[each.id]) for each in self.entries.values())
        return {identity(name): person for name, person in names if not person.removed}

    @cached_property
    def _by_label(self) -> dict[str, list[Person]]:
        return {identity(each.numbered): [each] for each in self.everyone if each.numbered}

    @cached_property
    def _by_name(self) -> dict[str, list[Person]]:
        found: dict[str, list[Person]] = {}
        for person in self.everyone:
            found.setdefault(identity(person.name), []).append(person)
        return found


def _in_order(people: Iterable[Person]) -> dict[str, Person]:
    """The people by id, in stored order. Unnumbered namesakes after the first get a number."""
    entries: dict[str, Person] = {}
    numbers: dict[str, set[int]] = {}
    for person in people:
        taken = numbers.setdefault(person.name.casefold(), set())
        if not person.number and 0 in taken:
            person = person._replace(number=len(taken))
        taken.add(person.number)
        entries[person.id] = person._replace(numbered="") if person.numbered else person
    return entries


def person_name(typed: str) -> str:
    """The name to use for what someone typed, or `BadRules`."""
    if is_default(name := typed_name(typed)):
        raise BadRules("“{name}” stands for a seat with no name. Choose another.", name=name)
    return name


def told_apart(names: Sequence[str]) -> tuple[str, ...]:
    """The names with repeats numbered: the second Anne, on the list or at a table, is "Anne 2"."""
    taken = {name.casefold() for name in names}
    if len(taken) == len(names):
        return tuple(names)
    apart: list[str] = []
    numbers: dict[str, Iterator[int]] = {}
    for name in names:
        if (shared := numbers.get(name.casefold())) is None:
            numbers[name.casefold()] = count(2)
        else:
            numbered = (f"{name[: LONGEST - len(f' {n}')].rstrip()} {n}" for n in shared)
            name = next(each for each in numbered if each.casefold() not in taken)
            taken.add(name.casefold())
        apart.append(name)
    return tuple(apart)
