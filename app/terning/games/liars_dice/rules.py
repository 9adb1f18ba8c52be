"""Tænkeboks: bid on what lies under all the cups, or lift them.

On the sheet a turn is a whole round, as in the other games with a cup.
"""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Final, NamedTuple, final

from terning.engine.dice import Dice, read_dice, read_number, read_roll, spell
from terning.engine.errors import IllegalMove
from terning.engine.events import Common, Event, Events, Kind
from terning.engine.game import Game, Measure, Outcome, Verb, expect_nothing
from terning.engine.jokers import Counting
from terning.engine.options import YES_NO, Option
from terning.engine.status import Status
from terning.games.liars_dice.scoring import Bid, all_bids

LIFT: Final = "lift"
# Who puts a die away after a round.
OTHERS: Final = "others"
LOSER: Final = "loser"


class Happened(Kind):
    SHAKEN = "shaken"
    # These three have the bid as their dice. A count has the dice that were found as its points.
    BID = "bid"
    LIFT = "lift"
    COUNT = "count"
    LOST = "lost"
    FREE = "free"
    OUT = "out"
    RESTART = "restart"
    # How a turn ends for all but the loser, whose turn is a bust.
    SURVIVED = "survived"


class Call(NamedTuple):
    seat: int
    bid: Bid


class Cup(NamedTuple):
    seat: int
    # `seen_by` empties this where the dice are hidden.
    dice: Dice


class Position(NamedTuple):
    status: Status
    opener: int = 0
    cups: tuple[Cup, ...] = ()
    calls: tuple[Call, ...] = ()

    @property
    def playing(self) -> tuple[int, ...]:
        """The seats that have dice."""
        return tuple(seat for seat in self.status.present if self.status.scores[seat])

    @property
    def dice_in_play(self) -> int:
        return sum(self.status.scores[seat] for seat in self.playing)

    @property
    def yet_to_roll(self) -> tuple[int, ...]:
        rolled = [cup.seat for cup in self.cups]
        return tuple(seat for seat in self.playing if seat not in rolled)

    def cup_of(self, seat: int) -> Dice:
        return next((cup.dice for cup in self.cups if cup.seat == seat), ())

    def playing_from(self, first: int) -> int:
        """This seat if it has dice, else the next that has."""
        return min(self.playing, key=lambda seat: seat < first)

    def moved_to(self, seat: int) -> "Position":
        return self._replace(status=self.status._replace(seat=seat))


@final
class LiarsDice(Game[Position]):
    key = "liars-dice"
    seats = range(2, 9)
    # Whoever sat out could not lose.
    may_sit_out = False
    scores_add_up = False
    rolls_together = True

    dice = Option(4, range(1, 7), common=True)
    ones_wild = Option(True, YES_NO)
    staircase = Option(True, YES_NO)
    shed = Option[str](OTHERS, (OTHERS, LOSER), common=True)

    @cached_property
    def counting(self) -> Counting:
        return Counting(self.ones_wild, self.staircase)

    @property
    def measures(self) -> tuple[Measure, ...]:
        return ("streak",)

    def start(self, players: int) -> Position:
        return Position(Status((self.dice,) * players))

    def verbs(self) -> Mapping[str, Verb[Position]]:
        return {"roll": self._roll, "bid": self._bid, LIFT: self._lift, "lose": self._lose}

    def raises(self, state: Position) -> list[Bid]:
        """The bids that may be made, the lowest first."""
        bids = all_bids(self.counting, state.dice_in_play, len(state.playing))
        return bids[bids.index(state.calls[-1].bid) + 1 :] if state.calls else bids

    def decisions(self, state: Position) -> list[str]:
        if state.yet_to_roll:
            return []
        return [bid.move for bid in self.raises(state)] + [LIFT] * bool(state.calls)

    def to_roll(self, state: Position) -> int:
        return state.status.scores[state.status.seat] if state.yet_to_roll else 0

    def between_turns(self, state: Position) -> bool:
        return not state.cups

    def on_the_table(self, state: Position) -> Dice:
        return state.cup_of(state.status.seat)

    def seen_by(self, state: Position, seat: int | None) -> Position:
        cups = tuple(cup if cup.seat == seat else Cup(cup.seat, ()) for cup in state.cups)
        return state._replace(cups=cups)

    def as_entered(self, before: Position, events: Events) -> list[str]:
        return [f"lose {event.seat}" for event in events if event.kind is Happened.LOST]

    def due(self, state: Position) -> tuple[int, ...]:
        return state.playing

    def contenders(self, state: Position) -> tuple[int, ...]:
        return state.status.present if self.shed == OTHERS else state.playing

    def players_in_turn(self, state: Position) -> tuple[int, ...]:
        return state.playing

    def names_its_seat(self, verb: str) -> bool:
        return verb == "lose" or super().names_its_seat(verb)

    def merit(self, score: int) -> int:
        return -score if self.shed == OTHERS else score

    def tie_break(self, turns: int) -> int:
        # It is better to go free early, or to go out late.
        return self.merit(turns)

    def places(self, status: Status, turns: Sequence[int]) -> list[int]:
        """Each seat's place. Though all who go free win, they are placed in that order."""
        return super().places(status._replace(winners=()), turns)

    def with_leaver_back(self, state: Position, seat: int) -> Position:
        self._expect_between_turns(state)
        return state

    def carry_on_without(self, state: Position, seat: int) -> tuple[Position, Events]:
        if not state.status.scores[seat]:
            return state, ()
        after = self._next_round(state.status, state.opener)
        if state.status.seat in after.playing:
            after = after.moved_to(state.status.seat)
        restarts = state.cups and not after.status.over
        return after, (Event(Happened.RESTART, after.status.seat),) if restarts else ()

    def _turn(self, state: Position, words: list[str]) -> Outcome[Position]:
        spelled, after, events = super()._turn(state, words)
        return spelled, after._replace(opener=after.status.seat), events

    def _roll(self, state: Position, words: list[str]) -> Outcome[Position]:
        if not state.yet_to_roll:
            raise IllegalMove("The dice have already been rolled.")
        seat, dice = state.status.seat, read_roll(words, self.to_roll(state))
        after = state._replace(cups=tuple(sorted((*state.cups, Cup(seat, dice)))))
        rolled = Event(Common.ROLL, seat)
        if after.yet_to_roll:
            return spell("roll", dice), after.moved_to(after.yet_to_roll[0]), (rolled,)
        shaken = Event(Happened.SHAKEN, state.opener)
        return spell("roll", dice), after.moved_to(state.opener), (rolled, shaken)

    def _bid(self, state: Position, words: list[str]) -> Outcome[Position]:
        _expect_rolled(state)
        if len(words) != len(Bid._fields):
            raise IllegalMove("A bid is a number of dice and a face.")
        bid, seat = Bid(read_number(words[:1]), *read_dice(words[1:])), state.status.seat
        if bid.face not in self.counting.faces:
            raise IllegalMove("1s are jokers, so they cannot be bid.")
        if state.calls and bid <= state.calls[-1].bid:
            raise IllegalMove("Bid more dice, or as many of a higher face.")
        if bid not in self.raises(state):
            most = all_bids(self.counting, state.dice_in_play, len(state.playing))[-1].dice
            raise IllegalMove("The number in a bid must be from 1 to {most}.", most=most)
        after = state._replace(calls=(*state.calls, Call(seat, bid)))
        told = Event(Happened.BID, seat, dice=bid.as_dice)
        return bid.move, after.moved_to(state.playing_from(seat + 1)), (told,)

    def _lift(self, state: Position, words: list[str]) -> Outcome[Position]:
        expect_nothing(LIFT, words)
        _expect_rolled(state)
        if not state.calls:
            raise IllegalMove("Someone must bid before the cups are lifted.")
        if not all(cup.dice for cup in state.cups):
            raise IllegalMove("Nobody can tell until the cup is lifted.")
        lifter, (bidder, bid) = state.status.seat, state.calls[-1]
        found = sum(self.counting.in_cup(cup.dice, bid.face) for cup in state.cups)
        after, events = self._round_lost(state, lifter if found >= bid.dice else bidder)
        lifted = (
            Event(Happened.LIFT, lifter, dice=bid.as_dice),
            *(Event(Common.REVEAL, cup.seat, dice=cup.dice) for cup in state.cups),
            Event(Happened.COUNT, bidder, found, dice=bid.as_dice),
        )
        return LIFT, after, (*lifted, *events)

    def _lose(self, state: Position, words: list[str]) -> Outcome[Position]:
        if (seat := read_number(words)) not in state.playing:
            raise IllegalMove("Only a player who has dice can lose a round.")
        return f"lose {seat}", *self._round_lost(state, seat)

    def _round_lost(self, state: Position, loser: int) -> tuple[Position, Events]:
        shedding = [seat for seat in state.playing if (seat == loser) == (self.shed == LOSER)]
        scores = tuple(dice - (seat in shedding) for seat, dice in enumerate(state.status.scores))
        done = Happened.FREE if self.shed == OTHERS else Happened.OUT
        endings = dict.fromkeys(state.playing, Happened.SURVIVED) | {loser: Common.BUST}
        events = (
            Event(Happened.LOST, loser),
            *(Event(done, seat) for seat in shedding if not scores[seat]),
            *(Event(Common.TURN, seat, -(seat in shedding), how) for seat, how in endings.items()),
        )
        return self._next_round(state.status._replace(scores=scores), loser), events

    def _next_round(self, status: Status, opener: int) -> Position:
        """The start of a round that this seat, or the next with dice, opens; or else the end."""
        state = Position(status)
        state = Position(status._replace(seat=state.playing[0]), state.playing_from(opener))
        return self.finished(state) if len(state.playing) == 1 else state


def _expect_rolled(state: Position) -> None:
    if state.yet_to_roll:
        raise IllegalMove("Roll the dice first.")


RULES = LiarsDice
