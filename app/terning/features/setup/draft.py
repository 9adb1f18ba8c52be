"""Who is to play, who starts and with which dice. One draft serves every game."""

from collections.abc import Iterable, Sequence
from itertools import chain, repeat

from terning.engine.names import is_default, visible
from terning.engine.notes import PERSON, SIDES, SKILLS, Side
from terning.features.setup.line_up import DRAWN, stored_line_up
from terning.features.setup.seating import emptiest
from terning.features.setup.seats import Seat, read_seats
from terning.storage.buffered import LOCAL
from terning.storage.people import Person
from terning.storage.recent import recent_ids
from terning.storage.store import Store

# By person: their skill, and whether they have the coach.
_OWN_CHOICES = LOCAL + "fair-start"


class Draft:
    """The choices in set-up. If there are more seats than a game allows, the last ones sit out."""

    def __init__(self, store: Store, room: range) -> None:
        self._store, self.room = store, room
        seats, self.real_dice, self._starter, self.even = _stored(store)
        self.seats = seats or [Seat()] * 2
        self.seats += [Seat()] * (room[0] - len(self.seats))

    @property
    def playing(self) -> list[Seat]:
        return self.seats[: self.room[-1]]

    @property
    def starter(self) -> int:
        return self._starter if self._starter in range(DRAWN, len(self.playing)) else 0

    @property
    def sides(self) -> list[Side]:
        """The side of the table for each seat. Empty unless the tablet lies flat."""
        flat = any(seat.side for seat in self.seats)
        return [seat.side or SIDES[0] for seat in self.seats] if flat else []

    @property
    def has_room(self) -> bool:
        return len(self.seats) + 1 in self.room

    @property
    def blanks(self) -> list[int]:
        return [place for place, seat in enumerate(self.seats) if seat[:2] == ("", PERSON)]

    def change(self, place: int, seat: Seat) -> None:
        self.seats[place] = seat
        self._remember()

    def rename(self, place: int, name: str) -> None:
        """Whoever takes a known person's seat gets neither their head start nor their coach."""
        seat = self.seats[place]
        if seat.person or self._known_in(place):
            seat = Seat(kind=seat.kind, side=seat.side, far=seat.far)
        self.seats[place] = seat._replace(name=name)
        self._recall(place)
        self._remember()

    def add(self, name: str, kind: str = PERSON, person: str = "") -> None:
        """Add a player. A name takes the first blank seat, a computer the second of two blanks."""
        blanks = self.blanks
        if name and blanks:
            self.seats[blanks[0]] = self.seats[blanks[0]]._replace(name=name, person=person)
            self._recall(blanks[0])
        elif kind != PERSON and blanks == [0, 1] and len(self.seats) == 2:
            self.seats[1] = self.seats[1]._replace(kind=kind)
        elif self.has_room:
            self.seats.append(
                Seat(name, kind, emptiest(self.sides) if self.sides else None, person)
            )
            self._recall(len(self.seats) - 1)
        self._remember()

    def add_far_away(self) -> None:
        """Seat someone far away: in the last blank seat but the first, or else in a new one."""
        blanks = [place for place in self.blanks if place and not self.seats[place].far]
        if not blanks:
            self.add("")
        place = blanks[-1] if blanks else len(self.seats) - 1
        self.change(place, self.seats[place]._replace(far=True))

    def seat_at(self, sides: Sequence[Side]) -> None:
        """Give each seat its side of the table. An empty list stops the screen from turning."""
        placed = chain(sides, repeat(SIDES[0] if sides else None))
        self.seats = [seat._replace(side=next(placed)) for seat in self.seats]
        self._remember()

    def remove(self, place: int) -> None:
        del self.seats[place]
        if self._starter >= place:
            self._starter = self._starter - 1 if self._starter > place else 0
        self._remember()

    def move_up(self, place: int) -> None:
        upper = place - 1
        self.seats.insert(upper, self.seats.pop(place))
        self._starter = {place: upper, upper: place}.get(self._starter, self._starter)
        self._remember()

    def choose_starter(self, starter: int) -> None:
        self._starter = starter
        self._remember()

    def use_real_dice(self, real: bool) -> None:
        self.real_dice = real
        self._remember()

    def give_head_starts(self, game: str, given: Sequence[int], *, even: bool) -> None:
        """Set the first seats' head starts in this game, and whether to even it out instead."""
        for place, amount in enumerate(given):
            self.seats[place] = self.seats[place]._replace(head_start=amount, head_start_in=game)
        self.even = even
        self._remember()

    def people(self) -> list[Person | None]:
        """The person in each seat, or None. A new name gives a person who is not stored yet."""
        people, found = self._store.people, list[Person | None]()
        for seat in self.seats:
            name = visible(seat.name)
            if seat.kind != PERSON or not name or is_default(name):
                found.append(None)
                continue
            person = people.get(seat.person) or people.for_name(name)
            if person.id not in people.entries:
                person = person._replace(guest=seat.guest)
                people = people.changed(person)
            found.append(person)
        return found

    def settle(self, places: Iterable[int]) -> None:
        """Store any new people in these seats, and tie each seat to its person's id."""
        seated = self.people()
        found = {place: person for place in places if (person := seated[place])}
        known = self._store.people.entries
        if new := [person for person in found.values() if person.id not in known]:
            self._store.save_people(*new)
        for place, person in found.items():
            self.seats[place] = self.seats[place]._replace(
                name=person.label, person=person.id, guest=False
            )
        self._remember()

    def absent(self) -> list[Person]:
        """The people who are not at the table: those who played last first, and guests last."""
        people = self._store.people
        known = [*map(people.get, recent_ids(self._store)), *people.everyone]
        seated = {person.id for person in self.people() if person}
        offered: dict[str, Person] = {}
        for person in filter(None, known):
            if person.id not in seated and not person.removed:
                offered.setdefault(person.id, person)
        return sorted(offered.values(), key=lambda person: person.guest)

    def _known_in(self, place: int) -> str:
        """The id of the stored person in this seat, or an empty string."""
        person = self.people()[place]
        return person.id if person and person.id in self._store.people.entries else ""

    def _recall(self, place: int) -> None:
        """Give a seat the skill and the coach that its person last had."""
        match self._store.setting(_OWN_CHOICES, dict[str, object]()).get(self._known_in(place)):
            case [skill, bool(coached)] if skill in SKILLS:
                self.seats[place] = self.seats[place]._replace(skill=skill, coached=coached)

    def _remember(self) -> None:
        before = self._store.setting(_OWN_CHOICES, dict[str, object]())
        own = {seat.person: [seat.skill, seat.coached] for seat in self.seats if seat.person}
        if before | own != before:
            self._store.remember(_OWN_CHOICES, before | own)
        self._store.remember("draft", [self.seats, self.real_dice, self._starter, self.even])


def _stored(store: Store) -> tuple[list[Seat], bool, int, bool]:
    draft: list[object] = store.setting("draft", [])
    match draft:
        case [seats, bool(real_dice), int(starter), *even]:
            return read_seats(seats, store.people), real_dice, starter, even == [True]
    # The first release kept the seats alone, and took the rest from the last game.
    last = stored_line_up(store)
    starter = DRAWN if last and last.starter == DRAWN else 0
    return (
        read_seats(store.setting("seats", []), store.people),
        bool(last and last.real_dice),
        starter,
        False,
    )
