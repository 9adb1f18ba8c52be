"""10 000: set scoring dice aside, then bank the points or risk them on another roll."""

from collections.abc import Mapping
from itertools import groupby
from typing import ClassVar

from terning.engine.dice import Dice, read_dice, read_number, read_roll, spell, without
from terning.engine.errors import IllegalMove
from terning.engine.events import Common, Event, Events
from terning.engine.game import PLAY_ON, Outcome, Verb, expect_nothing
from terning.engine.status import Status, replaced
from terning.games.ten_thousand.limits import Limits
from terning.games.ten_thousand.position import DICE, STEP, Happened, Offer, Position, TurnEnd
from terning.games.ten_thousand.scoring import SIX_ONES, best_split, scoring_selections, worth


class TenThousand(Limits):
    key: ClassVar[str] = "ten-thousand"
    seats = range(1, 11)
    mended_verbs = (PLAY_ON,)

    def start(self, players: int) -> Position:
        return Position(Status((0,) * players), (False,) * players, (0,) * players)

    def verbs(self) -> Mapping[str, Verb[Position]]:
        return {
            "roll": self._roll,
            "keep": self._keep,
            "bank": self._bank,
            "total": self._total,
            "inherit": self._inherit,
            "fresh": self._fresh,
        }

    def to_roll(self, state: Position) -> int:
        return 0 if state.dice or self.offer(state) else DICE - len(state.aside)

    def on_the_table(self, state: Position) -> Dice:
        return state.dice

    def at_stake(self, state: Position) -> int:
        return state.stake

    def between_turns(self, state: Position) -> bool:
        return not (state.dice or state.stake or state.answered)

    def decisions(self, state: Position) -> list[str]:
        if self.offer(state):
            return ["inherit", "fresh"]
        choices = scoring_selections(self.scoring, state.dice)
        banks = [dice for dice, points in choices if not self._bank_refusal(state, dice, points)]
        return [spell("keep", dice) for dice, _ in choices] + [spell("bank", d) for d in banks]

    def as_entered(self, before: Position, events: Events) -> list[str]:
        ending = next(event for event in events if event.kind is Common.TURN)
        if ending.how is TurnEnd.SIX_ONES:
            return [spell("roll", SIX_ONES)]
        return [f"total {max(ending.points, 0)}"]

    def reopening(self, state: Position, move: str) -> list[str]:
        # Whoever rolled all six did the same, with an offer to turn down or without one.
        if self.offer(state):
            return ["fresh", move] if move.startswith("roll") else [move]
        return [] if move == "fresh" else [move]

    def due(self, state: Position) -> tuple[int, ...]:
        return state.waiting or state.status.present

    def leaders(self, state: Position) -> tuple[int, ...]:
        status = state.status
        if self.exact or not state.reached:
            return super().leaders(state)
        # To equal a sum is not to beat it, and max() keeps the first of equals.
        return (max(state.reached, key=status.scores.__getitem__),)

    def finishers(self, state: Position) -> list[tuple[int, ...]]:
        status = state.status
        reached = [seat for seat in state.reached if seat not in status.gone]
        # Of equal sums, the one that came first wins what was played for. The rest share a place.
        reached.sort(key=status.scores.__getitem__, reverse=True)
        first, rest = ([], reached) if state.six_ones else (reached[:1], reached[1:])
        level = groupby(rest, key=status.scores.__getitem__ if self.mended else None)
        groups = [sorted(reached)] if self.exact else [first, *(sorted(g) for _sum, g in level)]
        by_place = [tuple(seats) for seats in groups if seats]
        if state.six_ones:
            return [(status.seat,), *by_place]
        # With turns still to come, it was the table that stopped the game.
        return [] if state.waiting else by_place

    def without_finishers(self, state: Position) -> Position:
        status = state.status.passed_on(state.status.present)
        return Position(status, state.entered, state.busts)

    def carry_on_without(self, state: Position, seat: int) -> tuple[Position, Events]:
        reached = tuple(other for other in state.reached if other != seat)
        waiting = tuple(other for other in state.waiting if other != seat and reached)
        events = (Event(Happened.CALLED_OFF, seat),) if state.reached and not reached else ()
        state = state._replace(reached=reached, waiting=waiting)
        if seat != state.status.seat:
            return state, events
        return self._next_turn(state, state.left_behind), events

    @property
    def head_starts(self) -> range:
        return range(STEP, self.target, STEP)

    def with_head_start(self, state: Position, seat: int) -> Position:
        return state._replace(entered=replaced(state.entered, seat, True))

    def with_latecomer(self, state: Position) -> Position:
        if state.reached:
            raise IllegalMove("Nobody can join during the last round.")
        return state._replace(
            status=state.status._replace(scores=(*state.status.scores, 0)),
            entered=(*state.entered, False),
            busts=(*state.busts, 0),
        )

    def with_leaver_back(self, state: Position, seat: int) -> Position:
        if state.reached or state.status.scores[seat] >= self.target:
            raise IllegalMove("Nobody can come back once the target has been reached.")
        return state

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
        raise IllegalMove("Keep only dice that score. Put the {face} back.", face=idle[0])

    def _roll(self, state: Position, words: list[str]) -> Outcome[Position]:
        if state.dice:
            raise IllegalMove("Set aside at least one die that scores.")
        if self.offer(state):
            raise IllegalMove("First take over the last player's points, or start afresh.")
        dice, seat = read_roll(words, self.to_roll(state)), state.status.seat
        events: Events = ()
        if self.six_ones_win and dice == SIX_ONES:
            won = state.status._replace(winners=(seat,))
            after = state.before_the_turn()._replace(status=won, six_ones=True)
            events = (Event(Common.TURN, seat, 0, TurnEnd.SIX_ONES),)
        elif scoring_selections(self.scoring, dice):
            after = state._replace(dice=dice, left_behind=None, answered=False)
        elif state.safe:
            after, events = self._banked(state, state.safe, TurnEnd.SAFE)
        else:
            after, events = self._busted(state)
        return spell("roll", dice), after, (Event(Common.ROLL, seat, dice=dice), *events)

    def _inherit(self, state: Position, words: list[str]) -> Outcome[Position]:
        offer, answered = self._answer("inherit", state, words)
        after = answered._replace(aside=offer.aside, stake=offer.points)
        taken = Event(Happened.INHERIT, state.status.seat, offer.points, dice=offer.aside)
        return "inherit", after, (taken,)

    def _fresh(self, state: Position, words: list[str]) -> Outcome[Position]:
        _, after = self._answer("fresh", state, words)
        return "fresh", after, (Event(Happened.FRESH, state.status.seat),)

    def _answer(self, verb: str, state: Position, words: list[str]) -> tuple[Offer, Position]:
        expect_nothing(verb, words)
        if not (offer := self.offer(state)):
            raise IllegalMove("There are no points to take over.")
        return offer, state._replace(left_behind=None, answered=True)

    def _keep(self, state: Position, words: list[str]) -> Outcome[Position]:
        dice, seat = read_dice(words), state.status.seat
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
        seat, stake = state.status.seat, state.stake + points
        after, events = self._banked(state, stake, TurnEnd.BANK)
        if self.piggyback and not self.overshoots(state, stake):
            aside = () if dice == state.dice else state.aside + dice
            after = after._replace(left_behind=Offer(seat, stake, aside))
        kept = Event(Common.KEEP, seat, points, dice=dice)
        return spell("bank", dice), after, (kept, *events)

    def _total(self, state: Position, words: list[str]) -> Outcome[Position]:
        if state.dice or state.stake:
            raise IllegalMove("A total can only be given at the start of a turn.")
        points = read_number(words)
        if points % STEP:
            raise IllegalMove("No turn gives {points}: points come in steps of 50.", points=points)
        if points and (refusal := self._amount_refusal(state, points)):
            raise refusal
        after, events = self._banked(state, points, TurnEnd.BANK) if points else self._busted(state)
        return f"total {points}", after, events

    def _busted(self, state: Position) -> tuple[Position, Events]:
        seat = state.status.seat
        run = state.busts[seat] + 1 if self.third_bust and state.entered[seat] else 0
        penalty = -self.third_bust if run == 3 else 0
        after = state._replace(
            status=state.status.scored(penalty), busts=replaced(state.busts, seat, run % 3)
        )
        events = (Event(Happened.PENALTY, seat, penalty),) if penalty else ()
        return self._next_turn(after), (Event(Common.TURN, seat, penalty, Common.BUST), *events)

    def _banked(self, state: Position, points: int, how: TurnEnd) -> tuple[Position, Events]:
        seat = state.status.seat
        state = state._replace(busts=replaced(state.busts, seat, 0))
        if self.overshoots(state, points):
            return self._next_turn(state), (Event(Common.TURN, seat, 0, TurnEnd.OVERSHOOT),)
        events: Events = (Event(Common.TURN, seat, points, how),)
        if self.entry and not state.entered[seat]:
            events += (Event(Happened.ENTRY, seat),)
        status = state.status.scored(points)
        state = state._replace(status=status, entered=replaced(state.entered, seat, True))
        if status.scores[seat] >= self.target:
            if self.last_round and not state.reached and not state.alone:
                state = state._replace(waiting=status.present)
                events += (Event(Happened.LAST_ROUND, seat, status.scores[seat]),)
            state = state._replace(reached=(*state.reached, seat))
        return self._next_turn(state), events

    def _next_turn(self, state: Position, left_behind: Offer | None = None) -> Position:
        waiting = tuple(seat for seat in state.waiting if seat != state.status.seat)
        state = state.before_the_turn()._replace(waiting=waiting, left_behind=left_behind)
        if state.reached and not waiting:
            return self.finished(state)
        return state._replace(status=state.status.passed_on(self.due(state)))


class American(TenThousand):
    """10 000 with Farkle's defaults. Defined here, as 10 000 may also read Farkle's table."""

    entry = TenThousand.entry.with_default(500)
    last_round = TenThousand.last_round.with_default(True)
    three_ones = TenThousand.three_ones.with_default(300)
    many_alike = TenThousand.many_alike.with_default("flat")
    four_and_pair = TenThousand.four_and_pair.with_default(True)
    two_triples = TenThousand.two_triples.with_default(2500)


RULES = TenThousand
