"""Killer: keep scoring in a category until the last player to get there closes it."""

from typing import Literal, NamedTuple, final

from terning.engine.events import Common, Event, Events, Kind
from terning.engine.game import Outcome
from terning.engine.hand import Hand, HandGame, Wrote
from terning.engine.options import YES_NO, Option
from terning.engine.status import Status, replaced
from terning.games.killer import scoring

DICE = 5


class Position(NamedTuple):
    status: Status
    # For each seat, the mask of the categories it has scored in.
    scored: tuple[int, ...]
    hand: Hand

    @property
    def closed(self) -> int:
        closed = scoring.ALL
        for seat in self.status.present:
            closed &= self.scored[seat]
        return closed

    def missing(self, category: int) -> tuple[int, ...]:
        """The seats that have not yet scored in this category."""
        return tuple(seat for seat in self.status.present if not self.scored[seat] >> category & 1)


class KillerEvent(Kind):
    # The event names the category.
    CLOSED = "closed"


@final
class Killer(HandGame[Position]):
    key = "killer"
    seats = range(2, 6)
    # The more players, the longer a category stays open.
    seats_shape_scores = True

    rolls = Option(2, (2, 3), common=True)
    opening: Option[Literal["own", "shared"]] = Option("own", ("own", "shared"), common=True)
    reroll: Option[Literal["any", "all"]] = Option("any", ("any", "all"))
    must_score = Option(True, YES_NO)

    @property
    def may_hold(self) -> bool:
        return self.reroll == "any"

    @property
    def shared_opening(self) -> bool:
        return self.opening == "shared"

    def start(self, players: int) -> Position:
        return Position(Status((0,) * players), (0,) * players, Hand(DICE, self.rolls))

    def ways_to_write(self, state: Position) -> list[str]:
        return [scoring.spell_writing(writing) for writing in self.writings(state)]

    def spell_entries(self, events: Events) -> str:
        written = [event for event in events if event.kind is Wrote.ENTRY]
        entries = (scoring.Entry(scoring.CATEGORIES.index(e.name), e.dice) for e in written)
        return scoring.spell_writing(tuple(entries))

    def access(self, state: Position, seat: int) -> scoring.Access:
        opened = state.scored[seat]
        if self.shared_opening:
            for scored in state.scored:
                opened |= scored
        return scoring.Access(state.closed, opened & scoring.NUMBERS)

    def opened_by(self, state: Position, events: Events) -> list[str]:
        """The numbers that a move with these events opens for the player to move."""
        access = self.access(state, state.status.seat)
        written = (event.name for event in events if event.kind is Wrote.ENTRY)
        closed = [event.name for event in events if event.kind is KillerEvent.CLOSED]
        return [
            name
            for name in written
            if access.too_few(scoring.Entry(scoring.CATEGORIES.index(name), ()))
            and name not in closed
        ]

    def writings(self, state: Position) -> tuple[scoring.Writing, ...]:
        """The legal ways to write the dice, the highest first."""
        if state.hand.to_roll:
            return ()
        access = self.access(state, state.status.seat)
        return scoring.writings(access, state.hand.dice, self.must_score)

    def carry_on_without(self, state: Position, seat: int) -> tuple[Position, Events]:
        events = _closings(seat, state.closed & ~state.scored[seat])
        if state.closed == scoring.ALL or seat == state.status.seat:
            state = self._next_turn(state)
        return state, events

    def with_leaver_back(self, state: Position, seat: int) -> Position:
        # What was closed meanwhile stays closed.
        scored = replaced(state.scored, seat, state.scored[seat] | state.closed)
        return state._replace(scored=scored)

    def _write(self, state: Position, words: list[str]) -> Outcome[Position]:
        seat, dice, writing = (
            state.status.seat,
            state.hand.all_thrown(),
            scoring.read_writing(words),
        )
        access = self.access(state, seat) if self.strict else scoring.Access(0, scoring.NUMBERS)
        scoring.check_writing(access, dice, writing, self.must_score and self.strict)
        points = scoring.points(writing)
        after = state._replace(
            status=state.status.scored(points),
            scored=replaced(state.scored, seat, state.scored[seat] | scoring.mask(writing)),
        )
        events = (
            Event(Common.TURN, seat, points, Wrote.POINTS if writing else Common.BUST),
            *(
                Event(Wrote.ENTRY, seat, sum(d), name=scoring.CATEGORIES[each], dice=d)
                for each, d in writing
            ),
            *_closings(seat, after.closed & ~state.closed),
        )
        return scoring.spell_writing(writing), self._next_turn(after), events

    def _next_turn(self, state: Position) -> Position:
        state = state._replace(hand=Hand(DICE, self.rolls))
        if state.closed == scoring.ALL:
            return self.finished(state)
        return state._replace(status=state.status.passed_on(self.due(state)))


def _closings(seat: int, closed: int) -> Events:
    return tuple(
        Event(KillerEvent.CLOSED, seat, name=scoring.CATEGORIES[c]) for c in scoring.members(closed)
    )


RULES = Killer
