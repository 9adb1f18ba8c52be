"""10 000: set scoring dice aside, then bank the points or risk them on another roll."""

from collections.abc import Mapping
from typing import ClassVar, Literal, NamedTuple

from terning.engine.dice import Dice, read_dice, read_number, read_roll, spell, without
from terning.engine.errors import IllegalMove
from terning.engine.events import Common, Event, Events, Kind
from terning.engine.game import Game, Outcome, Verb
from terning.engine.options import YES_NO, Option
from terning.engine.table import Table, replaced
from terning.games.ten_thousand.scoring import Scoring, best_split, scoring_selections, worth

DICE = 6
# Every score is a multiple of this.
STEP = 50


class Position(NamedTuple):
    table: Table
    # For each seat: whether it has made its first bank, and its present run of busts.
    entered: tuple[bool, ...]
    busts: tuple[int, ...]
    # In a last round: who has reached the target, in order, and who has a turn to come.
    reached: tuple[int, ...] = ()
    waiting: tuple[int, ...] = ()
    # The roll that awaits a decision, if any.
    dice: Dice = ()
    # The dice set aside since all six were last rolled, and the points of the whole turn.
    aside: Dice = ()
    stake: int = 0
    # What a bust would still bank, where hot dice are safe.
    safe: int = 0


HotDice = Literal["may-roll", "must-roll", "safe"]


class Happened(Kind):
    HOT_DICE = "hot-dice"
    ENTRY = "entry"
    PENALTY = "penalty"
    LAST_ROUND = "last-round"
    CALLED_OFF = "called-off"


class Ending(Kind):
    """How a turn ends, if not as a bust."""

    BANK = "bank"
    SAFE = "safe"
    OVERSHOOT = "overshoot"


class TenThousand(Game[Position]):
    key: ClassVar[str] = "ten-thousand"
    seats = range(2, 9)

    entry = Option(1000, range(0, 2001, 50), (0, 500, 750, 1000, 1500), common=True)
    target = Option(10000, range(2000, 20001, 500), common=True)
    exact = Option(False, YES_NO, common=True)
    last_round = Option(False, YES_NO, common=True)
    straight = Option(1500, (0, 1000, 1500, 2000, 2500))
    three_pairs = Option(1500, (0, 500, 750, 1000, 1500))
    four_and_pair = Option(False, YES_NO)
    two_triples = Option(0, (0, 2500))
    three_ones = Option(1000, (300, 1000))
    many_alike = Option("2-3-5", ("2-3-5", "2-3-4", "2-4-8", "flat", "none"))
    hot_dice: Option[HotDice] = Option("may-roll", ("may-roll", "must-roll", "safe"))
    min_bank = Option(0, range(0, 1001, 50))
    third_bust = Option(0, (0, 500, 1000))

    def __init__(self, given: Mapping[str, object]) -> None:
        super().__init__(given)
        self.scoring = Scoring(
            self.straight,
            self.three_pairs,
            self.four_and_pair,
            self.two_triples,
            self.three_ones,
            self.many_alike,
        )

    def start(self, players: int) -> Position:
        return Position(Table((0,) * players), (False,) * players, (0,) * players)

    def verbs(self) -> Mapping[str, Verb[Position]]:
        return {"roll": self._roll, "keep": self._keep, "bank": self._bank, "total": self._total}

    def to_roll(self, state: Position) -> int:
        return 0 if state.dice else DICE - len(state.aside)

    def between_turns(self, state: Position) -> bool:
        return not state.dice and not state.stake

    def decisions(self, state: Position) -> list[str]:
        choices = scoring_selections(self.scoring, state.dice)
        banks = [dice for dice, points in choices if not self._bank_refusal(state, dice, points)]
        return [spell("keep", dice) for dice, _ in choices] + [spell("bank", d) for d in banks]

    def in_short(self, before: Position, events: Events) -> list[str]:
        ending = next(event for event in events if event.kind is Common.TURN)
        return [f"total {max(ending.points, 0)}"]

    def due(self, state: Position) -> tuple[int, ...]:
        return state.waiting or state.table.present

    def leaders(self, state: Position) -> tuple[int, ...]:
        table = state.table
        if self.exact or not state.reached:
            return super().leaders(state)
        # To equal a sum is not to beat it, and max() keeps the first of equals.
        return (max(state.reached, key=table.scores.__getitem__),)

    def carry_on_without(self, state: Position, seat: int) -> tuple[Position, Events]:
        reached = tuple(other for other in state.reached if other != seat)
        waiting = tuple(other for other in state.waiting if other != seat and reached)
        events = (Event(Happened.CALLED_OFF, seat),) if state.reached and not reached else ()
        state = state._replace(reached=reached, waiting=waiting)
        return (self._next_turn(state) if seat == state.table.seat else state), events

    def with_latecomer(self, state: Position) -> Position:
        if state.reached:
            raise IllegalMove("Nobody can join during the last round.")
        return state._replace(
            table=state.table._replace(scores=(*state.table.scores, 0)),
            entered=(*state.entered, False),
            busts=(*state.busts, 0),
        )

    def with_leaver_back(self, state: Position, seat: int) -> Position:
        if state.reached or state.table.scores[seat] >= self.target:
            raise IllegalMove("Nobody can come back once the target has been reached.")
        return state

    def overshoots(self, state: Position, points: int) -> bool:
        return self.exact and points > self.short_of_target(state)

    def sum_to_beat(self, state: Position) -> int | None:
        """In a last round that the highest sum wins: the best so far."""
        if self.exact or not state.reached:
            return None
        return max(state.table.scores[seat] for seat in state.reached)

    def needed_to_win(self, state: Position) -> int | None:
        """In a last round: the least bank that takes or shares the lead."""
        if not state.reached:
            return None
        best = self.sum_to_beat(state)
        own = state.table.scores[state.table.seat]
        return self.short_of_target(state) if best is None else best + STEP - own

    def entry_due(self, state: Position) -> int:
        """The entry, if the player to move has yet to make it, else 0."""
        return 0 if state.entered[state.table.seat] else self.entry

    def short_of_target(self, state: Position) -> int:
        return self.target - state.table.scores[state.table.seat]

    def points_for(self, state: Position, dice: Dice) -> int:
        """What setting these dice aside adds to the turn, if it is allowed."""
        if not state.dice:
            raise IllegalMove("Roll the dice first.")
        if not dice:
            raise IllegalMove("Set aside at least one die that scores.")
        without(state.dice, dice)
        if split := best_split(self.scoring, dice):
            return worth(split)
        scoring = (pick for pick, _ in scoring_selections(self.scoring, dice))
        idle = without(dice, max(scoring, key=len, default=()))
        raise IllegalMove("Every die set aside must score, and {dice} gives nothing.", dice=idle)

    def suggested_bank(self, state: Position) -> Dice:
        """The dice to bank when none are chosen: a win, else the most points that count."""
        choices = [
            (points, dice)
            for dice, points in scoring_selections(self.scoring, state.dice)
            if not self._bank_refusal(state, dice, points)
            and not self.overshoots(state, state.stake + points)
        ]
        # Points that count never pass an exact target, so a winning bank is also the highest.
        return max(choices, default=(0, ()))[1]

    def least_bank(self, state: Position) -> int:
        """The fewest points that the player to move may bank."""
        return max(min(self.min_bank, self.short_of_target(state)), self.entry_due(state))

    def too_few_to_bank(self, state: Position, points: int) -> bool:
        """Whether a turn can end on these points only as a bust."""
        return points % STEP == 0 and 0 < points < self.least_bank(state)

    def _amount_refusal(self, state: Position, points: int) -> IllegalMove | None:
        least = self.least_bank(state)
        if points >= least or not self.strict:
            return None
        if least == self.entry_due(state):
            return IllegalMove(
                "The entry is {entry}: you need {short} more.", entry=least, short=least - points
            )
        return IllegalMove(
            "The minimum bank is {minimum}: you need {short} more.",
            minimum=self.min_bank,
            short=least - points,
        )

    def _bank_refusal(self, state: Position, dice: Dice, points: int) -> IllegalMove | None:
        if self.hot_dice == "must-roll" and dice == state.dice:
            return IllegalMove("Hot dice must be rolled again.")
        return self._amount_refusal(state, state.stake + points)

    def _roll(self, state: Position, words: list[str]) -> Outcome[Position]:
        if state.dice:
            raise IllegalMove("Set aside at least one die that scores.")
        dice = read_roll(words, self.to_roll(state))
        events: Events = ()
        if scoring_selections(self.scoring, dice):
            after = state._replace(dice=dice)
        elif state.safe:
            after, events = self._banked(state, state.safe, Ending.SAFE)
        else:
            after, events = self._busted(state)
        return (
            spell("roll", dice),
            after,
            (Event(Common.ROLL, state.table.seat, dice=dice), *events),
        )

    def _keep(self, state: Position, words: list[str]) -> Outcome[Position]:
        dice, seat = read_dice(words), state.table.seat
        points = self.points_for(state, dice)
        after = state._replace(dice=(), aside=state.aside + dice, stake=state.stake + points)
        events: Events = (Event(Common.KEEP, seat, points, dice=dice),)
        if len(after.aside) == DICE:
            secured = self.hot_dice == "safe" and not self._amount_refusal(state, after.stake)
            after = after._replace(aside=(), safe=after.stake if secured else state.safe)
            events += (Event(Happened.HOT_DICE, seat, after.stake),)
        return spell("keep", dice), after, events

    def _bank(self, state: Position, words: list[str]) -> Outcome[Position]:
        dice = read_dice(words)
        points = self.points_for(state, dice)
        if refusal := self._bank_refusal(state, dice, points):
            raise refusal
        after, events = self._banked(state, state.stake + points, Ending.BANK)
        kept = Event(Common.KEEP, state.table.seat, points, dice=dice)
        return spell("bank", dice), after, (kept, *events)

    def _total(self, state: Position, words: list[str]) -> Outcome[Position]:
        if not self.between_turns(state):
            raise IllegalMove("A total can only be given at the start of a turn.")
        points = read_number(words)
        if points % STEP:
            raise IllegalMove("No turn gives {points}: points come in steps of 50.", points=points)
        if points and (refusal := self._amount_refusal(state, points)):
            raise refusal
        after, events = self._banked(state, points, Ending.BANK) if points else self._busted(state)
        return f"total {points}", after, events

    def _busted(self, state: Position) -> tuple[Position, Events]:
        seat = state.table.seat
        run = state.busts[seat] + 1 if self.third_bust and state.entered[seat] else 0
        penalty = -self.third_bust if run == 3 else 0
        after = state._replace(
            table=state.table.scored(penalty), busts=replaced(state.busts, seat, run % 3)
        )
        events = (Event(Happened.PENALTY, seat, penalty),) if penalty else ()
        return self._next_turn(after), (Event(Common.TURN, seat, penalty, Common.BUST), *events)

    def _banked(self, state: Position, points: int, how: Ending) -> tuple[Position, Events]:
        seat = state.table.seat
        state = state._replace(busts=replaced(state.busts, seat, 0))
        if self.overshoots(state, points):
            return self._next_turn(state), (Event(Common.TURN, seat, 0, Ending.OVERSHOOT),)
        events: Events = (Event(Common.TURN, seat, points, how),)
        if self.entry and not state.entered[seat]:
            events += (Event(Happened.ENTRY, seat),)
        table = state.table.scored(points)
        state = state._replace(table=table, entered=replaced(state.entered, seat, True))
        if table.scores[seat] >= self.target:
            if self.last_round and not state.reached:
                state = state._replace(waiting=table.present)
                events += (Event(Happened.LAST_ROUND, seat, table.scores[seat]),)
            state = state._replace(reached=(*state.reached, seat))
        return self._next_turn(state), events

    def _next_turn(self, state: Position) -> Position:
        waiting = tuple(seat for seat in state.waiting if seat != state.table.seat)
        state = Position(state.table, state.entered, state.busts, state.reached, waiting)
        if state.reached and not waiting:
            return self.finished(state)
        return state._replace(table=state.table.passed_on(self.due(state)))


class American(TenThousand):
    """Farkle's defaults. They stand here because 10 000 under like rules reads Farkle's table."""

    entry = TenThousand.entry.with_default(500)
    last_round = TenThousand.last_round.with_default(True)
    three_ones = TenThousand.three_ones.with_default(300)
    many_alike = TenThousand.many_alike.with_default("flat")
    four_and_pair = TenThousand.four_and_pair.with_default(True)
    two_triples = TenThousand.two_triples.with_default(2500)
