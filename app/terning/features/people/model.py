"""Each person's games, renaming someone from a game, and splitting one person into two."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date

from terning.engine.match import Match
from terning.engine.names import identity, is_default
from terning.features.daily.attempts import Attempts
from terning.formats.fields import parse
from terning.formats.record import compact
from terning.storage.buffered import GAME
from terning.storage.copies import as_an_edit
from terning.storage.kind import HoldsResults
from terning.storage.kinds import kind_of
from terning.storage.like_names import alike, like_pairs
from terning.storage.migration import upgraded
from terning.storage.participants import all_participants, from_paper
from terning.storage.people import People, Person
from terning.storage.people_kind import PEOPLE, PEOPLE_LIST
from terning.storage.plan import Plan
from terning.storage.seats import Participants, Seats
from terning.storage.store import Store


def results_from_paper(store: Store, person: Person) -> int:
    people = store.people
    return sum(person in people.seated(*each.seats).people for each in from_paper(store))


class Attendance:
    """Each person's games, including those under way. Merged people count as one."""

    def __init__(self, store: Store) -> None:
        self._store, people = store, store.people
        self._games: dict[str, list[Participants]] = {}
        for game in sorted(all_participants(store), key=lambda each: each.updated, reverse=True):
            for person in filter(None, people.seated(*game.seats).people):
                self._games.setdefault(person.id, []).append(game)

    def games_of(self, person: Person) -> list[Participants]:
        """A person's games, newest first."""
        return self._games.get(person.id, [])

    def meetings(self, one: Person, other: Person) -> int:
        return len(set(self.games_of(one)) & set(self.games_of(other)))

    def times_played(self, person: Person) -> int:
        """How many games and daily challenges a person has played."""
        return len(self.games_of(person)) + len(Attempts(self._store, person).with_an_outcome())


def likely_the_same(people: People, attendance: Attendance) -> Iterator[tuple[Person, Person]]:
    """Pairs with like names who have never met. The one with more games, to be kept, is first."""
    for one, other in like_pairs(people):
        if not attendance.meetings(one, other):
            fewer = len(attendance.games_of(one)) < len(attendance.games_of(other))
            yield (other, one) if fewer else (one, other)


def open_to_renaming(people: People, match: Match, names: Sequence[str]) -> dict[int, Person]:
    """The people, by seat, who could take their new name: nobody in the game or device has it."""
    found = {}
    for seat, (old, new) in enumerate(zip(match.players, names, strict=True)):
        person = people.get(match.notes.people.get(old, ""))
        is_new = old not in names and new not in match.notes.people and not is_default(new)
        if person and is_new and people.for_name(new).id not in people.entries.keys() - {person.id}:
            found[seat] = person
    return found


def is_likely_renamed(people: People, attendance: Attendance, person: Person, name: str) -> bool:
    """Whether this is likely a rename: the names are alike, or the old one was new in this game."""
    short, long = sorted(map(identity, (person.name, name)), key=len)
    if long.startswith(short) or alike(person.name, name):
        return True
    # Someone who came in a link or a file may have years of games on another device.
    typed_here = person.id == people.id_for(person.name)
    return typed_here and not people.known_as(name) and attendance.times_played(person) == 1


def rename_people(store: Store, match: Match, renamed: Mapping[Person, str], now: str) -> None:
    """Rename people in every game. Call it before renaming the match, so they keep their seats."""
    store.save_people(*(person.edited(now, name=name) for person, name in renamed.items()))
    for each in list(match.notes.people.values()):
        if (person := store.people.get(each)) and person.id in {old.id for old in renamed}:
            match.notes.people[person.name] = each


def split_off(
    store: Store, person: Person, games: Iterable[Participants], now: str, days: Iterable[date] = ()
) -> Person:
    """Give a new namesake this person's seat in these games, and these days' challenges.

    Raises a `Refusal`.
    """
    people = store.people
    other = people.new(person.name, namesake=True)
    plan = Plan(store, now)
    plan.take(PEOPLE_LIST, PEOPLE, People([other]).text)
    for game in games:
        if isinstance(kind := kind_of(key := game.paper_in), HoldsResults):
            ids = _reseated(game.seats, people, person, other)
            holder = kind.reseated(kind.read(key, plan.text(key) or ""), game.id, ids)
            plan.write(key, kind.text(holder))
        else:
            fields = parse(store.text(game.id) or "")
            edit = as_an_edit(fields, now)
            edit["people"] = _reseated(Seats.read(fields), people, person, other)
            plan.write(GAME + game.id, compact(upgraded(fields | edit, people)))
    for day in days:
        for key, text in Attempts(store, person).handed_over(day, other).items():
            plan.write(key, text)
    plan.commit()
    return store.people.get(other.id) or other


def _reseated(seats: Seats, people: People, person: Person, other: Person) -> list[str]:
    """The seats' ids. Where two who were merged have met, only the seat that counts is moved."""
    ids, seated = people.seat_ids(*seats), people.seated(*seats).people
    pairs = zip(ids, seated, strict=True)
    return [other.id if each and each.id == person.id else old for old, each in pairs]
