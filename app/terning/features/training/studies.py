"""A person's latest games, saved or from the daily challenge, each reviewed once."""

import json
from binascii import crc32
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple, Self

from terning.analysis.rating import Losses
from terning.analysis.review import Review
from terning.engine.errors import BadSave, Translatable
from terning.engine.match import Match
from terning.features.daily.attempts import DAILY, Attempts
from terning.features.daily.challenge import game_so_far
from terning.features.daily.schedule import solo_of
from terning.features.training.study import Luck, Slip, Study, rating_from, study_of
from terning.formats.fields import ANY_SCORE, list_of, numbers, typed
from terning.formats.record import compact
from terning.games.registry import GAMES
from terning.storage.buffered import LOCAL
from terning.storage.people import Person
from terning.storage.ratings import note_weakness
from terning.storage.store import Store
from terning.storage.summaries import GameSummary

# How many of the latest games are studied, for each kind of game.
LATEST_GAMES = 30
# Raise it when advice or habits change, and every game is studied anew.
_VERSION = 2
_NOTHING = Study(0, 0, {}, [])


class Source(NamedTuple):
    """A finished game. Its id is that of a saved game, or `DAILY` and a date."""

    when: str
    id: str
    game: str
    seat: int
    # As JSON.
    options: str = "{}"


class Studies:
    """Iterate to study the new games. After `SolverTableMissing`, provide the table and go on."""

    def __init__(
        self, store: Store, person: Person, finished: Sequence[GameSummary], *, only: str = ""
    ) -> None:
        """With `only`, games of other kinds are left for later."""
        self._store, self.person = store, person
        self._attempts, self._cache = Attempts(store, person), f"{LOCAL}studies:{person.id}"
        newest_first = sorted([*self._saved(finished), *self._daily()], reverse=True)
        self.sources = {each.id: each for each in newest_first}
        self._stamps = {each: self._stamp(each) for each in _latest(newest_first)}
        self._studied = dict(self._cached())
        new = [each for each in self._stamps if each not in self._studied]
        self._waiting = [each for each in new if only in ("", each.game)]
        self._rated = [only] if only else list(GAMES)
        self._opening: Iterator[Match] | None = None
        self._match: Match | None = None
        self._review: Review | None = None

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> float:
        # Not a generator, which would be finished for good by `SolverTableMissing`.
        if not self._waiting:
            self._note_ratings()
            raise StopIteration
        try:
            study = self._step(self._waiting[0])
        except BadSave:
            study = _NOTHING
        if study:
            self._studied[self._waiting.pop(0)] = study
            self._opening = self._match = self._review = None
            cached = {self._stamps[source]: each for source, each in self._studied.items()}
            self._store.texts.cache(self._cache, compact(cached))
        return self.progress

    @property
    def progress(self) -> float:
        return len(self._studied) / len(self._stamps) if self._waiting else 1

    def found(self) -> list[tuple[Source, Study]]:
        """The studies so far, oldest first, without the games that had no decision to judge."""
        return [pair for pair in sorted(self._studied.items()) if pair[1].decisions]

    def by_game(self) -> dict[str, list[Study]]:
        """The studies by kind of game, each oldest first. The kind played last comes first."""
        games: dict[str, list[Study]] = {}
        for source, study in reversed(self.found()):
            games.setdefault(source.game, []).insert(0, study)
        return games

    def habit_words(self, game: str, key: str) -> Translatable | None:
        """A habit's description, by the rules of a game that showed it, as habits vary by rules."""
        sources = (
            each for each, study in self.found() if each.game == game and key in study.habits
        )
        trainer = GAMES[game].trainer(json.loads(next(sources).options))
        return trainer.habits.get(key) if trainer else None

    def open(self, source: Source) -> Iterator[Match]:
        """Replay a game in short steps; after the last, the match is whole. Raises `BadSave`."""
        if not source.id.startswith(DAILY):
            return self._store.peek_in_steps(source.id)
        day = _day_of(source)
        return iter([game_so_far(day, self.person, self._attempts.on(day))])

    def _note_ratings(self) -> None:
        games = self.by_game()
        for game in self._rated:
            found = rating_from(games.get(game, []))
            note_weakness(self._store, self.person.id, game, found and found.weakness)

    def _step(self, source: Source) -> Study | None:
        if review := self._review:
            return study_of(review, source.seat) if next(review, None) is None else None
        self._opening = self._opening or self.open(source)
        if match := next(self._opening, None):
            self._match = match
        elif self._match and _can_be_judged(self._match, source.seat):
            self._review = Review(self._match)
        else:
            return _NOTHING
        return None

    def _saved(self, finished: Sequence[GameSummary]) -> Iterator[Source]:
        for game in finished:
            seat = game.seat_of(self.person.id)
            if seat is None or game.archived:
                continue
            # Points without a single face were typed in. Dice under a cup give neither.
            if any(game.app_faces + game.real_faces) or not any(t.best for t in game.tallies):
                yield Source(game.updated, game.id, game.game, seat, game.options)

    def _daily(self) -> Iterator[Source]:
        for day, started in self._attempts.with_an_outcome().items():
            yield Source(started, f"{DAILY}{day}", solo_of(day).game, 0)

    def _stamp(self, source: Source) -> str:
        """A checksum that changes whenever the game does, as when it is corrected."""
        stamped = f"{_VERSION} {tuple(source)} {self._store.text(source.id)}"
        return f"{crc32(stamped.encode(errors='replace')):08x}"

    def _cached(self) -> Iterator[tuple[Source, Study]]:
        cached = self._store.setting(self._cache, dict[str, object]())
        for source, stamp in self._stamps.items():
            with suppress(ValueError):
                yield source, _read(cached.get(stamp))


def _latest(newest_first: Sequence[Source]) -> Iterator[Source]:
    counts = Counter[str]()
    for source in newest_first:
        counts[source.game] += 1
        if counts[source.game] <= LATEST_GAMES:
            yield source


def _day_of(source: Source) -> date:
    return date.fromisoformat(source.id.removeprefix(DAILY))


def _can_be_judged(match: Match, seat: int) -> bool:
    rolled = any(step.seat == seat and step.verb == "roll" for step in match.steps)
    return rolled and bool(match.winners) and not match.rules.spoken


def _read(value: object) -> Study:
    """Read a study from its cached form. Raises `ValueError`."""

    def pair(both: object) -> tuple[int, int]:
        first, second = numbers(both, ANY_SCORE, "study")
        return first, second

    def slip(fields: object) -> Slip:
        key, *figures = typed(fields, list, "study")
        return Slip(typed(key, str, "study"), *pair(figures))

    def luck(fields: object) -> Luck:
        unit, exact, *lines = typed(fields, list, "study")
        dice, decisions, gifts = list_of(lines, float, "study")
        return Luck(typed(unit, str, "study"), exact is True, dice, decisions, gifts)

    *counts, habits, slips, found, losses = typed(value, list, "study")
    turns, total, squares = list_of(losses, float, "study")
    return Study(
        *pair(counts),
        {key: pair(each) for key, each in typed(habits, dict, "study").items()},
        list(map(slip, typed(slips, list, "study"))),
        None if found is None else luck(found),
        Losses(turns, total, squares),
    )
