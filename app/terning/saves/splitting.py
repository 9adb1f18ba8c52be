"""Telling apart two people whose games have been taken for one person's."""

from collections.abc import Iterable
from datetime import date

from terning.record.fields import parse
from terning.record.record import compact
from terning.saves.attendance import Seats, Sitting
from terning.saves.contests import Contest, Contests
from terning.saves.copies import as_an_edit
from terning.saves.daily import Attempts
from terning.saves.migration import upgraded
from terning.saves.people import People, Person
from terning.saves.people_kind import PEOPLE, PEOPLE_LIST
from terning.saves.plan import Plan
from terning.saves.store import Store
from terning.saves.texts import CONTEST, GAME


def split_off(
    store: Store, person: Person, games: Iterable[Sitting], now: str, days: Iterable[date] = ()
) -> Person:
    """Give a new namesake this person's seat in these games, and these days' challenges.

    Raises a `Refusal`.
    """
    people, contests = store.people, dict[str, Contest]()
    other = people.new(person.name, namesake=True)
    plan = Plan(store, now)
    plan.take(PEOPLE_LIST, PEOPLE, People([other]).text)
    for game in games:
        if game.paper_in:
            contest = contests.get(game.paper_in) or Contests(store).get(game.paper_in)
            ids = _reseated(game.seats, people, person, other)
            paper = contest.papers[game.id]._replace(people=tuple(ids))
            contests[contest.id] = contest.with_paper(game.id, paper)
        else:
            fields = parse(store.text(game.id) or "")
            edit = as_an_edit(fields, now)
            edit["people"] = _reseated(Seats.read(fields), people, person, other)
            plan.write(GAME + game.id, compact(upgraded(fields | edit, people)))
    for each in contests.values():
        plan.write(CONTEST + each.id, each.text)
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
