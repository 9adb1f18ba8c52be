"""Yatzy, as Scandinavia plays it: three rolls, then fill one of fifteen boxes."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, final

from terning.engine.dice import Dice, read_number
from terning.engine.errors import IllegalMove
from terning.engine.events import Common, Event, Events, Kind
from terning.engine.game import Measure, Outcome, Verb
from terning.engine.hand import Hand, HandGame, Wrote
from terning.engine.options import YES_NO, Option, Value
from terning.engine.status import Status, replaced
from terning.games.yatzy.scoring import UPPER, YATZY, Pad, Scorecard, empty_boxes, upper_sum

ROLLS = 3
FORCED_BONUS_AT = 42

Order = Literal["free", "forced"]
ORDERS: tuple[Order, ...] = ("free", "forced")
BONUSES = range(0, 101, 5)


class Position(NamedTuple):
    status: Status
    cards: tuple[Scorecard, ...]
    # The rolls that each seat has saved. A turn's first `roll` moves them into the hand.
    saved: tuple[int, ...]
    hand: Hand

    @property
    def card(self) -> Scorecard:
        return self.cards[self.status.seat]


class YatzyEvent(Kind):
    BONUS = "bonus"


class PadGame(HandGame[Position]):
    """What Yatzy and Maxi Yatzy share. A turn's points include the bonus."""

    seats = range(1, 9)
    pad: Pad

    order: Option[Order]
    bonus: Option[int]
    bonus_at: Option[int]
    same_faces: Option[bool]

    def __init__(self, given: Mapping[str, object]) -> None:
        super().__init__(given)
        self.pad = self.pad._replace(same_faces=self.same_faces)

    @property
    def forced(self) -> bool:
        return self.order == "forced"

    @property
    def saves_rolls(self) -> bool:
        return False

    @property
    def measures(self) -> tuple[Measure, ...]:
        return "high score", "margin", "streak"

    def played_out(self, score: int, turns: int) -> bool:
        return turns == len(self.pad.boxes)

    def start(self, players: int) -> Position:
        card, zeros = (None,) * len(self.pad.boxes), (0,) * players
        return Position(Status(zeros), (card,) * players, zeros, Hand(self.pad.dice, ROLLS))

    def verbs(self) -> Mapping[str, Verb[Position]]:
        return {**super().verbs(), "enter": self._enter}

    def as_entered(self, before: Position, events: Events) -> list[str]:
        entry = next(event for event in events if event.kind is Wrote.ENTRY)
        if entry.dice:
            return super().as_entered(before, events)
        return [self.pad.spell_entry(self.pad.boxes.index(entry.name), entry.points)]

    def ways_to_write(self, state: Position) -> list[str]:
        return [self.pad.spell(box) for box in self.writable(state.card)]

    def spell_entries(self, events: Events) -> str:
        name = next(event.name for event in events if event.kind is Wrote.ENTRY)
        return self.pad.spell(self.pad.boxes.index(name))

    def due(self, state: Position) -> tuple[int, ...]:
        return tuple(seat for seat in state.status.present if None in state.cards[seat])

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
        return self._next_turn(state) if seat == state.status.seat else state, ()

    def _roll(self, state: Position, words: list[str]) -> Outcome[Position]:
        # `final` stands for the turn's own three rolls, so only this draws on the saved ones.
        seat, hand = state.status.seat, state.hand.roll(words)
        hand = hand._replace(rolls_left=hand.rolls_left + state.saved[seat])
        return self._thrown("roll", state._replace(saved=replaced(state.saved, seat, 0)), hand)

    def _write(self, state: Position, words: list[str]) -> Outcome[Position]:
        dice, box = state.hand.all_thrown(), self.pad.read(words)
        return self.pad.spell(box), *self._filled(state, box, self.pad.points(box, dice), dice)

    def _enter(self, state: Position, words: list[str]) -> Outcome[Position]:
        if state.hand.touched:
            raise IllegalMove("Points can only be entered at the start of a turn.")
        box, points = self.pad.read(words[:1]), read_number(words[1:])
        if points not in self.pad.amounts(box):
            raise IllegalMove(
                "No dice give {points} in {box}.", points=points, box=self.pad.title(box)
            )
        # Like `final`, it stands for all three of the turn's own rolls.
        state = state._replace(hand=state.hand._replace(rolls_left=0))
        return self.pad.spell_entry(box, points), *self._filled(state, box, points, ())

    def _filled(
        self, state: Position, box: int, points: int, dice: Dice
    ) -> tuple[Position, Events]:
        self._check_writable(state.card, box)
        seat = state.status.seat
        card = replaced(state.card, box, points)
        bonus = self.bonus_on(card) - self.bonus_on(state.card)
        after = state._replace(
            status=state.status.scored(points + bonus),
            cards=replaced(state.cards, seat, card),
            saved=replaced(state.saved, seat, self.carried(state)),
        )
        events = (
            Event(Common.TURN, seat, points + bonus, Wrote.POINTS if points else Common.BUST),
            Event(Wrote.ENTRY, seat, points, name=self.pad.boxes[box], dice=dice),
            *([Event(YatzyEvent.BONUS, seat, bonus)] if bonus else []),
        )
        return self._next_turn(after), events

    def carried(self, state: Position) -> int:
        """The rolls that the player to move would have saved by writing now."""
        return state.hand.rolls_left + state.saved[state.status.seat] if self.saves_rolls else 0

    def _check_writable(self, card: Scorecard, box: int) -> None:
        if card[box] is not None:
            raise IllegalMove("{box} is already filled.", box=self.pad.title(box))
        if self.strict and box not in (allowed := self.writable(card)):
            raise IllegalMove(
                "The boxes are filled from the top: {box} is next.", box=self.pad.title(allowed[0])
            )

    def _next_turn(self, state: Position) -> Position:
        state = state._replace(hand=Hand(self.pad.dice, ROLLS))
        if due := self.due(state):
            return state._replace(status=state.status.passed_on(due))
        return self.finished(state)


@final
class Yatzy(PadGame):
    key = "yatzy"
    pad = YATZY

    order = Option("free", ORDERS, common=True)
    bonus = Option(50, BONUSES, offered=(0, 25, 35, 50, 75, 100))
    bonus_at = Option(63, range(1, 64), offered=(FORCED_BONUS_AT, 63))
    same_faces = Option(False, YES_NO)

    @classmethod
    def resolve(cls, given: Mapping[str, object]) -> dict[str, Value]:
        forced = given.get(cls.order.name) == "forced"
        return super().resolve({cls.bonus_at.name: FORCED_BONUS_AT, **given} if forced else given)


RULES = Yatzy
