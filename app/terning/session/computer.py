"""The moves that need no tap: a computer's, one visible move at a time, and forced ones."""

from functools import partial
from typing import Protocol

from terning.analysis.asking import preparation_for
from terning.analysis.opponents import computer_move
from terning.analysis.tables import SolverTableMissing
from terning.engine.events import Common
from terning.engine.looks import OPPONENTS
from terning.engine.match import Match
from terning.engine.notes import PERSON
from terning.session.jobs import Background, prepare, with_solver_tables
from terning.session.session import Change, Session
from terning.session.undo import rolls_on

# Time to see the dice or the last turn's result. A turn then takes about three seconds.
MOVE_SECONDS = 0.5
# Time for a person to see the dice that leave only one move.
ONLY_MOVE_SECONDS = 2.0
# These levels need no table, so they can stand in when one will not load.
_GENTLE, _ORDINARY = "gentle", "ordinary"


def time_to_see(match: Match) -> float:
    """How long the last move stays in view, in units of `MOVE_SECONDS`."""
    shown = [event.kind for step in match.steps[-1:] for event in step.events if event.dice]
    if Common.REVEAL in shown:
        return 4 + shown.count(Common.REVEAL)
    if Common.ROLL in shown:
        return 1.8
    # Dice that are kept have been seen already.
    return 0.4 if rolls_on(match, len(match.steps)) else 1


class Audience(Protocol):
    """What the computer needs to know of those who watch it play."""

    @property
    def wants_quick_moves(self) -> bool: ...

    @property
    def is_busy(self) -> bool: ...

    def computer_has_no_table(self) -> None: ...


class Computer:
    def __init__(self, session: Session, background: Background, audience: Audience) -> None:
        self._session, self._background, self._audience = session, background, audience
        self.skipping = False
        self._without_tables = False
        # Counts the plans made, so that the timer of an outdated one does nothing.
        self._plan = 0
        self.waiting = False
        session.subscribe(self._follow)
        self._follow(Change())

    def _follow(self, change: Change) -> None:
        if change.saved:
            self.plan(wait=change.backwards or self._must_wait())

    def plan(self, *, wait: bool = False) -> None:
        """Decide when to move next; with `wait`, not before `plan` is called again."""
        self._plan += 1
        self.waiting = wait
        session, plan = self._session, self._plan
        if not session.automatic:
            return
        if not session.level:
            self.skipping = False
            if not wait and session.only_move:
                self._background.later(ONLY_MOVE_SECONDS, lambda: self._make_only_move(plan))
        elif not wait:
            seconds = MOVE_SECONDS * (0.4 if self._audience.wants_quick_moves else 1)
            # What a person was left to look at has been seen by now.
            seconds *= 0.4 if self._must_wait() else time_to_see(session.match)
            self._background.later(0 if self.skipping else seconds, lambda: self._start_move(plan))

    def _must_wait(self) -> bool:
        """Whether a person must be left to see the roll that ended their turn, or all the cups."""
        match = self._session.match
        if not self._turn_just_ended():
            return False
        if match.rules.rolls_together:
            return PERSON in map(match.notes.player_type, match.rules.due(match.state))
        last = match.steps[-1]
        by_the_app = last.verb == "roll" and not match.notes.was_real(len(match.steps) - 1)
        return by_the_app and match.notes.player_type(last.seat) == PERSON

    def _turn_just_ended(self) -> bool:
        match = self._session.match
        return bool(match.turns) and match.turns[-1].stop == len(match.steps)

    def _make_only_move(self, plan: int) -> None:
        if plan != self._plan or not (move := self._session.only_move):
            return
        if self._audience.is_busy or self._session.correction:
            self._background.later(ONLY_MOVE_SECONDS, lambda: self._make_only_move(plan))
        else:
            self._session.play(move, automatic=True)

    def _start_move(self, plan: int) -> None:
        session, audience = self._session, self._audience
        if plan != self._plan or not session.level:
            return
        if audience.is_busy or session.correction:
            self._background.later(0.5, lambda: self._start_move(plan))
        elif session.match.to_roll:
            session.play("roll", automatic=True)
        elif session.level not in (_GENTLE, _ORDINARY) and not self._without_tables:
            move, no_table = partial(self._move, plan), partial(self._do_without_tables, plan)
            prepare(self._background, preparation_for(session.match), move, no_table)
        else:
            self._move(plan)

    def _move(self, plan: int) -> None:
        with_solver_tables(
            self._background,
            lambda: plan == self._plan and self._decide(),
            lambda move: self._session.play(move, automatic=True) if move else None,
            lambda: self._do_without_tables(plan),
        )

    def _decide(self) -> str:
        session = self._session
        try:
            return computer_move(session.match, session.level or _ORDINARY, session.chance)
        except SolverTableMissing:
            if not self._without_tables:
                raise
            stand_in = _GENTLE if session.level in OPPONENTS[:2] else _ORDINARY
            return computer_move(session.match, stand_in, session.chance)

    def _do_without_tables(self, plan: int) -> None:
        self._without_tables = self._session.match.notes.helped = True
        self._audience.computer_has_no_table()
        if plan == self._plan:
            self.plan()
