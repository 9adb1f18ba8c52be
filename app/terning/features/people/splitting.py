"""Telling apart two people whose games have been taken for one person's."""

from collections.abc import Iterable
from datetime import date

from terning.features.daily.attempts import Attempts
from terning.formats.fields import parse
from terning.formats.record import compact
from terning.storage.buffered import GAME
from terning.storage.copies import as_an_edit
from terning.storage.kind import HoldsResults
from terning.storage.kinds import kind_of
from terning.storage.migration import upgraded
from terning.storage.people import People, Person
from terning.storage.people_kind import PEOPLE, PEOPLE_LIST
from terning.storage.plan import Plan
from terning.storage.seats import Participants, Seats
from terning.storage.store import Store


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
