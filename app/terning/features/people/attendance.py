"""The games that each person has played."""

from collections.abc import Iterator

from terning.features.daily.attempts import Attempts
from terning.storage.like_names import like_pairs
from terning.storage.participants import all_participants, from_paper
from terning.storage.people import People, Person
from terning.storage.seats import Participants
from terning.storage.store import Store


def results_from_paper(store: Store, person: Person) -> int:
    people = store.people
    return sum(person in people.seated(*each.seats).people for each in from_paper(store))


class Attendance:
    """Each person's games, by the people of today. Games under way are among them."""

    def __init__(self, store: Store) -> None:
        self._store, people = store, store.people
        self._games: dict[str, list[Participants]] = {}
        for game in sorted(all_participants(store), key=lambda each: each.updated, reverse=True):
            for person in filter(None, people.seated(*game.seats).people):
                self._games.setdefault(person.id, []).append(game)

    def games_of(self, person: Person) -> list[Participants]:
        """The newest first."""
        return self._games.get(person.id, [])

    def meetings(self, one: Person, other: Person) -> int:
        return len(set(self.games_of(one)) & set(self.games_of(other)))

    def times_played(self, person: Person) -> int:
        """With the daily challenges."""
        return len(self.games_of(person)) + len(Attempts(self._store, person).with_an_outcome())


def likely_the_same(people: People, attendance: Attendance) -> Iterator[tuple[Person, Person]]:
    """Those with like names who have never met. The one with more games, to be kept, is first."""
    for one, other in like_pairs(people):
        if not attendance.meetings(one, other):
            fewer = len(attendance.games_of(one)) < len(attendance.games_of(other))
            yield (other, one) if fewer else (one, other)
