"""Each person's one try at each day's challenge; see docs/reference/formats.md."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from functools import reduce
from typing import NamedTuple, TypeVar

from terning.analysis.accounts import Grade
from terning.engine.errors import BadSave, Translatable
from terning.features.daily.schedule import DECISIONS, GRADED
from terning.formats.fields import (
    check_format,
    damaged,
    list_of,
    numbers,
    parse,
    read_date,
    typed,
)
from terning.formats.packing import pack, unpack
from terning.formats.record import MOST_MOVES, compact
from terning.storage.kind import MergedKind, Result
from terning.storage.people import Person
from terning.storage.store import Store
from terning.ui.words import ngettext

DAILY = "daily:"
FORMAT, VERSION = "terning-daily", 2

_DAY = timedelta(days=1)
_COUNTS = range(MOST_MOVES)

T = TypeVar("T")


class Outcome(NamedTuple):
    """The result of the day's game."""

    # In points, or in turns where the game is a race.
    score: int
    # What best play makes of the same dice.
    best: int
    decisions: int
    sound: int

    @property
    def accuracy(self) -> float:
        return self.sound / self.decisions if self.decisions else 1.0


class Answer(NamedTuple):
    """The move that was picked and the best move, as indexes into a puzzle's moves."""

    picked: int
    best: int
    # 1 for a near miss.
    near: int = 0

    @property
    def right(self) -> bool:
        return self.picked == self.best

    @property
    def grade(self) -> Grade:
        return "right" if self.right else "near" if self.near else "wrong"


class Attempt(NamedTuple):
    started: str
    # Whether it was begun on its own date, and so counts towards the streak.
    on_time: bool
    # The game without its rolls, which follow from the date, and how long it is with them.
    decisions: tuple[str, ...] = ()
    moves: int = 0
    outcome: Outcome | None = None
    answers: tuple[Answer, ...] = ()
    # When a try was begun that turned out to be a namesake's, so that no backup brings it back.
    given_away: str = ""
    # The game of each decision, from the first answer on. Empty if the decisions are not graded.
    games: tuple[str, ...] = ()

    @staticmethod
    def read(text: str) -> "Attempt":
        """Read a try from its stored text. Raises `BadSave`."""
        fields = parse(text)
        check_format(fields, FORMAT, VERSION)
        outcome, answers = fields.get("outcome"), typed(fields.get("answers"), list, "answers")
        if (moves := typed(fields.get("moves"), int, "moves")) not in _COUNTS:
            raise damaged("moves")
        games = tuple(list_of(fields.get("games", []), str, "games"))
        if len(games) not in (0, DECISIONS) or not set(games) <= GRADED.keys():
            raise damaged("games")
        return Attempt(
            read_date(fields, "started"),
            typed(fields.get("on_time"), bool, "on_time"),
            tuple(unpack(typed(fields.get("decisions"), str, "decisions"), MOST_MOVES)),
            moves,
            None if outcome is None else Outcome(*numbers(outcome, _COUNTS, "outcome", 4)),
            tuple(map(_read_answer, answers)),
            read_date(fields, "given_away"),
            games,
        )

    @property
    def text(self) -> str:
        fields = self._asdict() | {"decisions": pack(self.decisions)}
        fields["answers"] = [each if each.near else each[:2] for each in self.answers]
        for name in ("given_away", "games"):
            if not fields[name]:
                del fields[name]
        version = VERSION if self.games or any(each.near for each in self.answers) else 1
        return compact({"format": FORMAT, "version": version, **fields})

    @property
    def counts(self) -> bool:
        return not self.given_away or self.started > self.given_away

    def merged(self, other: "Attempt") -> "Attempt":
        """Merge two copies. The one begun first counts; the other may only carry on from it."""
        mark = max(self.given_away, other.given_away)
        both = (each._replace(given_away=mark) for each in (self, other))
        first, later = sorted(both, key=lambda each: (each.started, each.text))
        if not first.counts:
            return later if later.counts else _given_away(mark)
        further = (later.moves, bool(later.outcome)) > (first.moves, bool(first.outcome))
        game = later if further and _begins(later.decisions, first.decisions) else first
        same = later.games == first.games or not first.answers
        picks = (tuple(answer[:2] for answer in each.answers) for each in (later, first))
        quiz = later if same and _begins(*picks) else first
        return game._replace(
            started=first.started, on_time=first.on_time, answers=quiz.answers, games=quiz.games
        )


def _read_answer(given: object) -> Answer:
    if len(found := numbers(given, _COUNTS, "answers")) not in (2, 3):
        raise damaged("answers")
    return Answer(*found)


def _given_away(started: str) -> Attempt:
    return Attempt(started, on_time=False, given_away=started)


def _begins(whole: tuple[T, ...], part: tuple[T, ...]) -> bool:
    return whole[: len(part)] == part


class Attempts:
    """One person's tries, with those of anyone who was merged into that person."""

    def __init__(self, store: Store, person: Person) -> None:
        self._texts = store.texts
        self._ids = store.people.ids_of(person)

    def with_an_outcome(self) -> dict[date, str]:
        """The start time of each day's try with an outcome. It only scans, as there may be many."""
        found: dict[date, str] = {}
        for person_id in self._ids:
            heads = self._texts.scan(f"{DAILY}{person_id}:", ("started", "outcome"))
            for name, head in heads.items():
                with suppress(ValueError):
                    if isinstance(head, dict) and head.get("outcome"):
                        day, started = date.fromisoformat(name), str(head.get("started"))
                        found[day] = min(started, found.get(day, started))
        return found

    def on(self, day: date) -> Attempt | None:
        """The day's try, or None. A damaged one raises `BadSave`, so it allows no second try."""
        tries = [each._replace(given_away="") for each in self._stored(day).values()]
        return reduce(Attempt.merged, tries) if tries else None

    def handed_over(self, day: date, other: Person) -> dict[str, str]:
        """The texts to store, by key, to make that day's try another's. Raises `BadSave`."""
        texts = {key: _given_away(each.started).text for key, each in self._stored(day).items()}
        return texts | {_key(other.id, day): each.text for each in filter(None, [self.on(day)])}

    def _stored(self, day: date) -> dict[str, Attempt]:
        texts = {key: self._texts.get(key) for key in (_key(each, day) for each in self._ids)}
        tries = {key: Attempt.read(text) for key, text in texts.items() if text is not None}
        return {key: each for key, each in tries.items() if each.counts}

    def readable(self, day: date) -> Attempt | None:
        with suppress(BadSave):
            return self.on(day)
        return None

    def save(self, day: date, attempt: Attempt) -> None:
        before = ATTEMPTS.get(self._texts, key := _key(self._ids[0], day))
        mark = before.given_away if before else ""
        ATTEMPTS.save(self._texts, key, attempt._replace(given_away=mark))

    def begin(self, day: date, today: date, now: str) -> Attempt:
        """A new try, not yet stored. Tomorrow's is on time too, as a friend may be a day ahead.

        A clock that was set back to a missed day does not mend the streak.
        """
        week = (self.readable(day + ahead * _DAY) for ahead in range(1, 8))
        set_back = any(each.started > now for each in week if each)
        return Attempt(now, on_time=day >= today and not set_back)


def _key(person_id: str, day: date) -> str:
    return f"{DAILY}{person_id}:{day}"


def attempts_changed(count: int) -> str:
    return ngettext(
        "{count} daily challenge will be added or updated.",
        "{count} daily challenges will be added or updated.",
        count,
    )


class AttemptKind(MergedKind[Attempt]):
    key = DAILY
    title = Translatable("A try at the daily challenge")

    def news(self, ours: object, merged: object) -> Iterable[Result]:
        return [attempts_changed]

    def read(self, key: str, text: str) -> Attempt:
        return Attempt.read(text)

    def people(self, key: str, value: Attempt) -> Iterable[str]:
        return key.split(":")[1:2]

    def text(self, value: Attempt) -> str:
        return value.text

    def merged(self, ours: Attempt, theirs: Attempt) -> Attempt:
        return ours.merged(theirs)


ATTEMPTS = AttemptKind()
