"""10 000: set scoring dice aside, then bank the points or risk them on another roll."""

from collections.abc import Mapping
from typing import ClassVar, NamedTuple

from terning.engine.dice import Dice, read_dice, read_number, read_roll, spell, without
from terning.engine.errors import IllegalMove
from terning.engine.game import Event, Events, Game, Outcome, Verb
from terning.engine.options import YES_NO, Option, Options
from terning.engine.table import Table, replaced
from terning.games.ten_thousand.scoring import Scoring, best_split, scoring_selections, worth

DICE = 6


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


class TenThousand(Game[Position]):
    """Tells "keep", "hot-dice", "entry", "penalty", "last-round" and "called-off".

    A turn ends as "bank", "bust", "safe" or "overshoot".
    """

    key: ClassVar[str] = "ten-thousand"
    seats = range(2, 9)
    declared: ClassVar[tuple[Option, ...]] = (
        Option("entry", 1000, range(0, 2001, 50), (0, 500, 750, 1000, 1500), common=True),
        Option("target", 10000, range(2000, 20001, 500), common=True),
        Option("exact", False, YES_NO, common=True),
        Option("last_round", False, YES_NO, common=True),
        Option("straight", 1500, (0, 1000, 1500, 2000, 2500)),
        Option("three_pairs", 1500, (0, 500, 750, 1000, 1500)),
        Option("four_and_pair", False, YES_NO),
        Option("two_triples", 0, (0, 2500)),
        Option("three_ones", 1000, (300, 1000)),
        Option("many_alike", "2-3-5", ("2-3-5", "2-3-4", "2-4-8", "flat", "none")),
        Option("hot_dice", "may-roll", ("may-roll", "must-roll", "safe")),
        Option("min_bank", 0, range(0, 1001, 50)),
        Option("third_bust", 0, (0, 500, 1000)),
    )

    def __init__(self, given: Mapping[str, object]) -> None:
        super().__init__(given)
        options = self.options
        self.entry = int(options["entry"])
        self.target = int(options["target"])
        self.exact = bool(options["exact"])
        self.last_round = bool(options["last_round"])
        self.hot_dice = str(options["hot_dice"])
        self.min_bank = int(options["min_bank"])
        self.third_bust = int(options["third_bust"])
        self.scoring = Scoring._make(options[name] for name in Scoring._fields)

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

    def leaders(self, state: Position) -> tuple[int, ...]:
        table = state.table
        if self.exact or not state.reached:
            return table.leaders()
        # To equal a sum is not to beat it, and max() keeps the first of equals.
        return (max(state.reached, key=table.scores.__getitem__),)

    def carry_on_without(self, state: Position, seat: int) -> tuple[Position, Events]:
        reached = tuple(other for other in state.reached if other != seat)
        waiting = tuple(other for other in state.waiting if other != seat and reached)
        events = (Event("called-off", seat),) if state.reached and not reached else ()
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

    def overshoots(self, state: Position, points: int) -> bool:
        return self.exact and state.table.scores[state.table.seat] + points > self.target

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
        seat = state.table.seat
        minimum = min(self.min_bank, self.target - state.table.scores[seat])
        return max(minimum, 0 if state.entered[seat] else self.entry)

    def _amount_refusal(self, state: Position, points: int) -> IllegalMove | None:
        least = self.least_bank(state)
        if points >= least:
            return None
        if least == self.entry and not state.entered[state.table.seat]:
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
            after, events = self._banked(state, state.safe, "safe")
        else:
            after, events = self._busted(state)
        return spell("roll", dice), after, (Event("roll", state.table.seat, dice=dice), *events)

    def _keep(self, state: Position, words: list[str]) -> Outcome[Position]:
        dice, seat = read_dice(words), state.table.seat
        points = self.points_for(state, dice)
        after = state._replace(dice=(), aside=state.aside + dice, stake=state.stake + points)
        events: Events = (Event("keep", seat, points, dice=dice),)
        if len(after.aside) == DICE:
            secured = self.hot_dice == "safe" and not self._amount_refusal(state, after.stake)
            after = after._replace(aside=(), safe=after.stake if secured else state.safe)
            events += (Event("hot-dice", seat, after.stake),)
        return spell("keep", dice), after, events

    def _bank(self, state: Position, words: list[str]) -> Outcome[Position]:
        dice = read_dice(words)
        points = self.points_for(state, dice)
        if refusal := self._bank_refusal(state, dice, points):
            raise refusal
        after, events = self._banked(state, state.stake + points, "bank")
        kept = Event("keep", state.table.seat, points, dice=dice)
        return spell("bank", dice), after, (kept, *events)

    def _total(self, state: Position, words: list[str]) -> Outcome[Position]:
        if not self.between_turns(state):
            raise IllegalMove("A total can only be given at the start of a turn.")
        points = read_number(words)
        if points % 50:
            raise IllegalMove("No turn gives {points}: points come in steps of 50.", points=points)
        if points and (refusal := self._amount_refusal(state, points)):
            raise refusal
        after, events = self._banked(state, points, "bank") if points else self._busted(state)
        return f"total {points}", after, events

    def _busted(self, state: Position) -> tuple[Position, Events]:
        seat = state.table.seat
        run = state.busts[seat] + 1 if self.third_bust and state.entered[seat] else 0
        penalty = -self.third_bust if run == 3 else 0
        after = state._replace(
            table=state.table.scored(penalty), busts=replaced(state.busts, seat, run % 3)
        )
        events = (Event("penalty", seat, penalty),) if penalty else ()
        return self._next_turn(after), (Event("turn", seat, penalty, "bust"), *events)

    def _banked(self, state: Position, points: int, how: str) -> tuple[Position, Events]:
        seat = state.table.seat
        state = state._replace(busts=replaced(state.busts, seat, 0))
        if self.overshoots(state, points):
            return self._next_turn(state), (Event("turn", seat, 0, "overshoot"),)
        events: Events = (Event("turn", seat, points, how),)
        if self.entry and not state.entered[seat]:
            events += (Event("entry", seat),)
        table = state.table.scored(points)
        state = state._replace(table=table, entered=replaced(state.entered, seat, True))
        if table.scores[seat] >= self.target:
            if self.last_round and not state.reached:
                state = state._replace(waiting=table.present)
                events += (Event("last-round", seat, table.scores[seat]),)
            state = state._replace(reached=(*state.reached, seat))
        return self._next_turn(state), events

    def _next_turn(self, state: Position) -> Position:
        waiting = tuple(seat for seat in state.waiting if seat != state.table.seat)
        state = Position(state.table, state.entered, state.busts, state.reached, waiting)
        if state.reached and not waiting:
            return self.finished(state)
        return state._replace(table=state.table.passed_on())


# Farkle's defaults. They stand here because 10 000 under like rules reads Farkle's table.
AMERICAN: Options = {
    "entry": 500,
    "last_round": True,
    "three_ones": 300,
    "many_alike": "flat",
    "four_and_pair": True,
    "two_triples": 2500,
}
