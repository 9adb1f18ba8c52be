"""Who sat at which game, saved or from paper, found without reading the saved games whole."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from terning.engine.errors import BadSave
from terning.engine.notes import PERSON
from terning.record import record
from terning.record.fields import Fields, check_format, list_of, read_date, typed
from terning.saves.contests import Contests
from terning.saves.daily import Attempts
from terning.saves.people import Person
from terning.saves.store import Store
from terning.saves.texts import GAME

_HEAD = (
    *("format", "version", "game", "updated", "players", "kinds", "people"),
    *("summary", "joined", "winners"),
)


class Seats(NamedTuple):
    """As a record has them, latecomers included."""

    names: tuple[str, ...]
    kinds: tuple[str, ...]
    ids: tuple[str, ...]

    @staticmethod
    def read(fields: Fields) -> "Seats":
        check_format(fields, record.FORMAT, record.VERSION)
        first = list_of(fields.get("players"), str, "players")
        summary = typed(fields.get("summary", {}), dict, "summary")
        late = list_of(summary.get("joined", []), str, "summary")
        kinds = (*record.read_player_types(fields, len(first)), *[PERSON] * len(late))
        ids = (*record.read_person_ids(fields), *[""] * len(kinds))
        return Seats((*first, *late), kinds, ids[: len(kinds)])


class Sitting(NamedTuple):
    # A saved game's id, or the key of a result from paper.
    id: str
    game: str
    updated: str
    seats: Seats
    over: bool = True
    version: int = record.VERSION
    # The id of the contest that has it, if it is a result from paper.
    paper_in: str = ""


def sittings(store: Store) -> Iterator[Sitting]:
    """Of every saved game that can be read, the newest first, and then of those from paper."""
    scanned = store.texts.scan(GAME, _HEAD).items()
    heads = [(str(h.get("updated", "")), each, h) for each, h in scanned if isinstance(h, dict)]
    for _updated, game_id, head in sorted(heads, reverse=True):
        with suppress(BadSave):
            game, seats = typed(head.get("game"), str, "game"), Seats.read(head)
            over = bool(head.get("summary", {}).get("winners"))
            yield Sitting(game_id, game, read_date(head, "updated"), seats, over, head["version"])
    yield from _from_paper(store)


def results_from_paper(store: Store, person: Person) -> int:
    people = store.people
    return sum(person in people.seated(*each.seats).people for each in _from_paper(store))


def _from_paper(store: Store) -> Iterator[Sitting]:
    for contest in Contests(store).all():
        for key, paper in contest.papers.items():
            if not paper.removed:
                seats = Seats(paper.players, (PERSON,) * len(paper.players), paper.people)
                yield Sitting(key, paper.game, paper.date, seats, paper_in=contest.id)


class Attendance:
    """Each person's games, by the people of today. Games under way are among them."""

    def __init__(self, store: Store) -> None:
        self._store, people = store, store.people
        self._games: dict[str, list[Sitting]] = {}
        for sitting in sorted(sittings(store), key=lambda each: each.updated, reverse=True):
            for person in filter(None, people.seated(*sitting.seats).people):
                self._games.setdefault(person.id, []).append(sitting)

    def games_of(self, person: Person) -> list[Sitting]:
        """The newest first."""
        return self._games.get(person.id, [])

    def meetings(self, one: Person, other: Person) -> int:
        return len(set(self.games_of(one)) & set(self.games_of(other)))

    def times_played(self, person: Person) -> int:
        """With the daily challenges."""
        return len(self.games_of(person)) + len(Attempts(self._store, person).with_an_outcome())
