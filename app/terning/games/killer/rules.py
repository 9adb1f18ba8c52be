"""Killer: keep scoring in a category until the last player to get there closes it."""

from collections.abc import Mapping
from typing import NamedTuple

from terning.engine.dice import spell
from terning.engine.errors import IllegalMove
from terning.engine.game import Event, Events, Game, Outcome, Verb
from terning.engine.hand import Hand
from terning.engine.options import YES_NO, Option
from terning.engine.table import Table, replaced
from terning.games.killer import scoring

DICE = 5


class Position(NamedTuple):
    table: Table
    # For each seat, the mask of the categories it has scored in.
    scored: tuple[int, ...]
    hand: Hand

    @property
    def closed(self) -> int:
        closed = scoring.ALL
        for seat in self.table.present:
            closed &= self.scored[seat]
        return closed

    def missing(self, category: int) -> tuple[int, ...]:
        """The seats that a category is waiting for."""
        return tuple(seat for seat in self.table.present if not self.scored[seat] >> category & 1)


class Killer(Game[Position]):
    """Tells "keep", "entry" and "closed"; the last two name their category.

    A turn ends as "write", or as "bust" if nothing was written.
    """

    key = "killer"
    seats = range(2, 6)
    declared = (
        Option("rolls", 2, (2, 3), common=True),
        Option("opening", "own", ("own", "shared"), common=True),
        Option("reroll", "any", ("any", "all")),
        Option("must_score", True, YES_NO),
    )

    def __init__(self, given: Mapping[str, object]) -> None:
        super().__init__(given)
        self.rolls = int(self.options["rolls"])
        self.may_hold = self.options["reroll"] == "any"
        self.shared_opening = self.options["opening"] == "shared"
        self.must_score = bool(self.options["must_score"])

    def start(self, players: int) -> Position:
        return Position(Table((0,) * players), (0,) * players, Hand(DICE, self.rolls))

    def verbs(self) -> Mapping[str, Verb[Position]]:
        return {"roll": self._roll, "keep": self._keep, "final": self._final, "write": self._write}

    def to_roll(self, state: Position) -> int:
        return state.hand.to_roll

    def between_turns(self, state: Position) -> bool:
        return not state.hand.touched

    def decisions(self, state: Position) -> list[str]:
        keeps = [move for move in state.hand.keeps() if self.may_hold or move == "keep"]
        return keeps + [scoring.spell_writing(writing) for writing in self.writings(state)]

    def access(self, state: Position, seat: int) -> scoring.Access:
        opened = state.scored[seat]
        if self.shared_opening:
            for scored in state.scored:
                opened |= scored
        return scoring.Access(state.closed, opened & scoring.NUMBERS)

    def writings(self, state: Position) -> tuple[scoring.Writing, ...]:
        """The legal ways to write the dice, the highest first."""
        if state.hand.to_roll:
            return ()
        access = self.access(state, state.table.seat)
        return scoring.writings(access, state.hand.dice, self.must_score)

    def carry_on_without(self, state: Position, seat: int) -> tuple[Position, Events]:
        events = _closings(seat, state.closed & ~state.scored[seat])
        if state.closed == scoring.ALL or seat == state.table.seat:
            state = self._next_turn(state)
        return state, events

    def _roll(self, state: Position, words: list[str]) -> Outcome[Position]:
        return _thrown("roll", state, state.hand.roll(words))

    def _final(self, state: Position, words: list[str]) -> Outcome[Position]:
        return _thrown("final", state, state.hand.final(words))

    def _keep(self, state: Position, words: list[str]) -> Outcome[Position]:
        hand = state.hand.keep(words)
        if hand.held and not self.may_hold:
            raise IllegalMove("Under these house rules a reroll takes all five dice.")
        kept = Event("keep", state.table.seat, dice=hand.held)
        return spell("keep", hand.held), state._replace(hand=hand), (kept,)

    def _write(self, state: Position, words: list[str]) -> Outcome[Position]:
        seat, dice, writing = state.table.seat, state.hand.all_thrown(), scoring.read_writing(words)
        scoring.check_writing(self.access(state, seat), dice, writing, self.must_score)
        points = scoring.points(writing)
        after = state._replace(
            table=state.table.scored(points),
            scored=replaced(state.scored, seat, state.scored[seat] | scoring.mask(writing)),
        )
        events = (
            Event("turn", seat, points, "write" if writing else "bust"),
            *(Event("entry", seat, sum(d), scoring.CATEGORIES[each], d) for each, d in writing),
            *_closings(seat, after.closed & ~state.closed),
        )
        return scoring.spell_writing(writing), self._next_turn(after), events

    def _next_turn(self, state: Position) -> Position:
        state = state._replace(hand=Hand(DICE, self.rolls))
        if state.closed == scoring.ALL:
            return self.finished(state)
        return state._replace(table=state.table.passed_on())


def _thrown(verb: str, state: Position, hand: Hand) -> Outcome[Position]:
    rolled = Event("roll", state.table.seat, dice=hand.thrown)
    return spell(verb, hand.thrown), state._replace(hand=hand), (rolled,)


def _closings(seat: int, closed: int) -> Events:
    return tuple(Event("closed", seat, name=scoring.CATEGORIES[c]) for c in scoring.members(closed))
