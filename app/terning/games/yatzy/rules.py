"""Yatzy, as Scandinavia plays it: three rolls, then fill one of fifteen boxes."""

from collections.abc import Mapping
from typing import ClassVar, NamedTuple

from terning.engine.dice import spell
from terning.engine.errors import IllegalMove
from terning.engine.game import Event, Events, Game, Outcome, Verb
from terning.engine.hand import Hand
from terning.engine.options import Option, Value
from terning.engine.table import Table, replaced
from terning.games.yatzy.scoring import UPPER, YATZY, Pad, Scorecard, empty_boxes, upper_sum

ROLLS = 3
FORCED_BONUS_AT = 42

ORDER = Option("order", "free", ("free", "forced"), common=True)
BONUS = Option("bonus", 50, range(0, 101, 5), offered=(0, 25, 35, 50, 75, 100))


class Position(NamedTuple):
    table: Table
    cards: tuple[Scorecard, ...]
    # The rolls that each seat has saved. A turn's first `roll` moves them into the hand.
    saved: tuple[int, ...]
    hand: Hand

    @property
    def card(self) -> Scorecard:
        return self.cards[self.table.seat]


class PadGame(Game[Position]):
    """What Yatzy and Maxi Yatzy share. Tells "keep", "entry" (naming its box) and "bonus".

    A turn ends as "write", or as "bust" if the box was scratched. Its points include the bonus.
    """

    seats = range(1, 9)
    pad: ClassVar[Pad]

    def __init__(self, given: Mapping[str, object]) -> None:
        super().__init__(given)
        self.bonus = int(self.options["bonus"])
        self.bonus_at = int(self.options["bonus_at"])
        self.forced = self.options["order"] == "forced"
        self.saves_rolls = bool(self.options.get("saved_rolls"))

    def start(self, players: int) -> Position:
        card, zeros = (None,) * len(self.pad.boxes), (0,) * players
        return Position(Table(zeros), (card,) * players, zeros, Hand(self.pad.dice, ROLLS))

    def verbs(self) -> Mapping[str, Verb[Position]]:
        return {"roll": self._roll, "keep": self._keep, "final": self._final, "write": self._write}

    def to_roll(self, state: Position) -> int:
        return state.hand.to_roll

    def between_turns(self, state: Position) -> bool:
        return not state.hand.touched

    def decisions(self, state: Position) -> list[str]:
        if state.hand.to_roll:
            return []
        return state.hand.keeps() + [self.pad.spell(box) for box in self.writable(state.card)]

    def writable(self, card: Scorecard) -> list[int]:
        """The boxes that the next entry on this card may go in."""
        return empty_boxes(card)[: 1 if self.forced else None]

    def short_of_bonus(self, card: Scorecard) -> int:
        """How many more points the upper section needs: 0 once the bonus is earned."""
        return max(0, self.bonus_at - upper_sum(card))

    def bonus_on(self, card: Scorecard) -> int:
        return 0 if self.short_of_bonus(card) else self.bonus

    def bonus_in_reach(self, card: Scorecard) -> bool:
        faces = sum(box + 1 for box in empty_boxes(card[:UPPER]))
        return faces * self.pad.dice >= self.short_of_bonus(card)

    def carry_on_without(self, state: Position, seat: int) -> tuple[Position, Events]:
        return self._next_turn(state) if seat == state.table.seat else state, ()

    def _roll(self, state: Position, words: list[str]) -> Outcome[Position]:
        seat, hand = state.table.seat, state.hand.roll(words)
        hand = hand._replace(rolls_left=hand.rolls_left + state.saved[seat])
        return _thrown("roll", state._replace(saved=replaced(state.saved, seat, 0)), hand)

    def _final(self, state: Position, words: list[str]) -> Outcome[Position]:
        # It stands for the turn's own three rolls, so the saved ones stay as they are.
        return _thrown("final", state, state.hand.final(words))

    def _keep(self, state: Position, words: list[str]) -> Outcome[Position]:
        hand = state.hand.keep(words)
        kept = Event("keep", state.table.seat, dice=hand.held)
        return spell("keep", hand.held), state._replace(hand=hand), (kept,)

    def _write(self, state: Position, words: list[str]) -> Outcome[Position]:
        seat, dice, box = state.table.seat, state.hand.all_thrown(), self.pad.read(words)
        self._check_writable(state.card, box)
        points = self.pad.points(box, dice)
        card = replaced(state.card, box, points)
        bonus = self.bonus_on(card) - self.bonus_on(state.card)
        after = state._replace(
            table=state.table.scored(points + bonus),
            cards=replaced(state.cards, seat, card),
            saved=replaced(state.saved, seat, self.carried(state)),
        )
        events = (
            Event("turn", seat, points + bonus, "write" if points else "bust"),
            Event("entry", seat, points, self.pad.boxes[box], dice),
            *([Event("bonus", seat, bonus)] if bonus else []),
        )
        return self.pad.spell(box), self._next_turn(after), events

    def carried(self, state: Position) -> int:
        """The rolls that the player to move would have saved by writing now."""
        return state.hand.rolls_left + state.saved[state.table.seat] if self.saves_rolls else 0

    def _check_writable(self, card: Scorecard, box: int) -> None:
        if card[box] is not None:
            raise IllegalMove("{box} is already filled.", box=self.pad.title(box))
        if box not in (allowed := self.writable(card)):
            raise IllegalMove(
                "The boxes are filled from the top: {box} is next.", box=self.pad.title(allowed[0])
            )

    def _next_turn(self, state: Position) -> Position:
        table = state.table.passed_on()
        state = state._replace(hand=Hand(self.pad.dice, ROLLS))
        if None not in state.cards[table.seat]:
            return self.finished(state)
        return state._replace(table=table)


def _thrown(verb: str, state: Position, hand: Hand) -> Outcome[Position]:
    rolled = Event("roll", state.table.seat, dice=hand.thrown)
    return spell(verb, hand.thrown), state._replace(hand=hand), (rolled,)


class Yatzy(PadGame):
    key = "yatzy"
    pad = YATZY
    declared = (ORDER, BONUS, Option("bonus_at", 63, range(1, 64), offered=(FORCED_BONUS_AT, 63)))

    @classmethod
    def resolve(cls, given: Mapping[str, object]) -> dict[str, Value]:
        forced = given.get("order") == "forced"
        return super().resolve({"bonus_at": FORCED_BONUS_AT, **given} if forced else given)
