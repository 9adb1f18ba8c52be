"""One person at one day's challenge: the game, the puzzles and the streak."""

from collections.abc import Callable
from datetime import date, timedelta
from random import Random
from typing import Self

from terning.analysis.asking import advise, strategy_for
from terning.analysis.review import Review
from terning.analysis.strategy import TURNS
from terning.engine.dice import spell
from terning.engine.errors import IllegalMove
from terning.engine.match import Match
from terning.features.daily.attempts import Answer, Attempt, Attempts, Outcome
from terning.features.daily.schedule import (
    DECISIONS,
    GRADED,
    GRADED_FROM,
    Puzzle,
    dice_of,
    games_on,
    solo_of,
)
from terning.features.duels.model import DAILY, Duel, Try, keep_try, stored_duel
from terning.features.learn.progress import done_by
from terning.formats.fields import damaged
from terning.games.registry import open_game
from terning.session.session import Session
from terning.storage.people import Person, told_apart
from terning.storage.store import ChangedElsewhere, Store

_DAY = timedelta(days=1)


def is_complete(attempt: Attempt | None) -> bool:
    return bool(attempt and attempt.outcome and len(attempt.answers) >= DECISIONS)


def streak(attempts: Attempts, today: date) -> int:
    """The days in a row that were begun on time and completed. An unplayed today is no break."""

    def counts(day: date) -> bool:
        attempt = attempts.readable(day)
        return bool(attempt and attempt.on_time and is_complete(attempt))

    # After a flight west, the last day played may be tomorrow.
    last = next((day for day in (today + _DAY, today) if counts(day)), today - _DAY)
    days = 0
    while counts(last - days * _DAY):
        days += 1
    return days


def new_game(day: date, person: Person) -> Match:
    match = Match(open_game(*solo_of(day)), [person.label])
    match.notes.looks[person.label] = person.look
    return match


def game_so_far(day: date, person: Person, attempt: Attempt | None) -> Match:
    """The day's game, replayed as far as the try has got. Raises `BadSave`."""
    match, decisions = new_game(day, person), iter(attempt.decisions if attempt else ())
    try:
        for _move in range(attempt.moves if attempt else 0):
            match.play(spell("roll", dice_of(day, match)) if match.to_roll else next(decisions, ""))
    except IllegalMove:
        raise damaged("decisions") from None
    return match


def counts_turns(day: date) -> bool:
    """Whether the score is the turns that the game takes, rather than its points."""
    rules = open_game(*solo_of(day))
    return strategy_for(rules).unit_in(rules.start(1)) == TURNS


def position_of(puzzle: Puzzle, person: Person, rival: str) -> Match:
    """The puzzle's position as a match, with this person to move."""
    match = Match(open_game(puzzle.pool.game, {}), ["1", "2"][: puzzle.pool.players])
    for move in puzzle.moves:
        match.play(move)
    names = list(told_apart([person.label, rival]))[: len(match.players)]
    match.rename(names[::-1] if match.seat else names)
    match.notes.looks[person.label] = person.look
    return match


class Challenge:
    """One person's challenge on one day. Changes are stored at once, so nothing is tried twice."""

    def __init__(
        self,
        store: Store,
        person: Person,
        day: date,
        now: Callable[[], str],
        today: Callable[[], date],
    ) -> None:
        self._store, self.person, self.day = store, person, day
        self.attempts = Attempts(store, person)
        self._now, self._today = now, today

    @property
    def attempt(self) -> Attempt:
        """The stored try, or else a new one. Raises `BadSave`."""
        return self.attempts.on(self.day) or self.attempts.begin(
            self.day, self._today(), self._now()
        )

    def game(self) -> Match:
        return game_so_far(self.day, self.person, self.attempt)

    def rival(self) -> Try | None:
        """The best of those who have sent a challenge with this day's dice."""
        duel = stored_duel(self._store, f"{DAILY}{self.day}")
        rivals = duel.rivals_of(self._store.people.ids_of(self.person)) if duel else {}
        return next(iter(rivals.values()), None)

    def as_duel(self) -> Duel:
        """Enter the finished game in the day's duel, and return that."""
        match = self.game()
        duel, own = Duel(f"{DAILY}{self.day}", match.rules), Try.of(match, self.attempt.started)
        return keep_try(self._store, duel, self.person, own)

    def note_game(self, match: Match) -> None:
        """Store the game. Raises `ChangedElsewhere` unless it carries on from the stored one."""
        attempt = self.attempt
        decisions = tuple(step.move for step in match.steps if step.verb != "roll")
        played = attempt._replace(decisions=decisions, moves=len(match.steps))
        if (
            played.moves <= attempt.moves
            or decisions[: len(attempt.decisions)] != attempt.decisions
        ):
            raise ChangedElsewhere
        self.attempts.save(self.day, played)

    def note_outcome(self, outcome: Outcome) -> None:
        self.attempts.save(self.day, self.attempt._replace(outcome=outcome))

    def games(self) -> tuple[str, ...]:
        """The game of each decision, which the first answer fixes. Empty if they are not graded."""
        attempt, store = self.attempt, self._store
        if attempt.answers or self.day < GRADED_FROM:
            return attempt.games
        ids = store.people.ids_of(self.person)
        known = {game for game in GRADED if done_by(store, game).intersection(ids)}
        known |= {each.game for each in store.finished() if each.seat_of(ids[0]) is not None}
        known |= {solo_of(day).game for day in self.attempts.with_an_outcome() if day < self.day}
        return games_on(self.day, known)

    def note_answer(self, number: int, answer: Answer, games: tuple[str, ...] = ()) -> None:
        """Store the answer to a puzzle. Raises `ChangedElsewhere` if another tab has other ones."""
        attempt = self.attempt
        if attempt.answers and attempt.games != games:
            raise ChangedElsewhere
        if number == len(attempt.answers):
            answered = attempt._replace(answers=(*attempt.answers, answer), games=games)
            self.attempts.save(self.day, answered)


class _AttemptStore:
    def __init__(self, challenge: Challenge) -> None:
        self._challenge = challenge

    def load(self, game_id: str) -> Match:
        return self._challenge.game()

    def save(self, match: Match, now: str) -> None:
        self._challenge.note_game(match)


class FirstTry(Session):
    """The session of the day's game. Its dice follow from the date, and its moves go in the try."""

    def __init__(self, challenge: Challenge, chance: Random) -> None:
        self._day = challenge.day
        super().__init__(_AttemptStore(challenge), "", chance, lambda: "")

    def _throw(self) -> str:
        return spell("roll", dice_of(self._day, self.match))


class Judging:
    """Iterate to review a finished game, and to play its dice as well as can be.

    After `SolverTableMissing`, provide the table and go on.
    """

    def __init__(self, day: date, match: Match) -> None:
        self._day, self.review, self._best = day, Review(match), match.rewound(0)

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> float:
        best = self._best
        if not self.review.done:
            return next(self.review) / 2
        if best.winners:
            raise StopIteration
        best.play(spell("roll", dice_of(self._day, best)) if best.to_roll else advise(best)[0].move)
        return min(0.5 + len(best.steps) / len(self.review.match.steps) / 2, 0.99)

    @property
    def outcome(self) -> Outcome:
        review, score = self.review, self._score
        return Outcome(score(review.match), score(self._best), review.judged[0], review.sound[0])

    def _score(self, match: Match) -> int:
        return len(match.turns) if self.review.unit == TURNS else match.scores[0]
