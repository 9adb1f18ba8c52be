"""Turns of Yatzy or Maxi Yatzy played with seeded dice, on many cards at once."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from terning.analysis.rerolls import rerolls
from terning.analysis.tables import Progress
from terning.engine.dice import FACES, selections
from terning.games.yatzy.analysis.spread import ROW, WHOLE
from terning.games.yatzy.analysis.tables import WIDTHS
from terning.games.yatzy.rules import ROLLS
from terning.games.yatzy.scoring import UPPER, Pad
from terning.games.yatzy.solver_turn import BATCH, Ints, Rest, Turns

# About this many batches of turns are played from the cards with each number of boxes left.
_BATCHES = 48
# How far a card usually is from the bonus's own pace, in points.
_OFF_PACE = 7


class Cards(NamedTuple):
    empty: Ints
    short: Ints


class Played(NamedTuple):
    """How each card's turn ended."""

    box: Ints
    points: Ints
    unused: Ints
    after: Cards


class Player:
    """A simulated player who makes the moves of the highest worth."""

    def __init__(self, turns: Turns, seed: int) -> None:
        self._turns, self.chance = turns, np.random.default_rng(seed)
        dice = rerolls(turns.pad.dice)
        # For each hold and face: the hold with that die added. A whole hand stays as it is.
        self._added = np.array(
            [*([hand] * len(FACES) for hand in range(turns.hands)), *dice.larger]
        )
        # For each hand: its holds, repeated to an equal number.
        holds = ([dice.index[hold] for hold in selections(hand)[:-1]] for hand in dice.hands)
        self._holds_of = np.array([np.resize(each, 1 << turns.pad.dice) for each in holds])
        self._points = np.array([amounts[given] for amounts, given in turns.amounts])

    def turn(
        self, cards: Cards, rolls: Ints, rest: Callable[[int], Rest], *, slips: float = 0
    ) -> Played:
        """Play one turn on each card.

        `rest` is given the rolls left over. `slips` is the share written in a random box.
        """
        hands, unused = self._final_hands(cards, rolls, rest)
        boxes, points = np.arange(len(self._points))[:, None], self._points[:, hands]
        empty = cards.empty & ~(1 << boxes)
        short = np.maximum(cards.short - points * (boxes < UPPER), 0)
        worths = points.astype(float)
        for count in np.unique(unused):
            for box, worth in enumerate(worths):
                worth += rest(count)(empty[box], short[box]) * (unused == count)
        slipped = self.chance.random(len(hands)) < slips
        worths = np.where(slipped, self.chance.random(worths.shape), worths)
        allowed = self._turns.writable(cards.empty) >> boxes & 1
        at = np.where(allowed, worths, -np.inf).argmax(axis=0), np.arange(len(hands))
        return Played(at[0], points[at], unused, Cards(empty[at], short[at]))

    def _final_hands(
        self, cards: Cards, rolls: Ints, rest: Callable[[int], Rest]
    ) -> tuple[Ints, Ints]:
        stages = self._turns.stages(*cards, rest, rolls.max())
        each = np.arange(len(rolls))
        held, unused = np.full(len(rolls), self._turns.holds - 1), rolls.copy()
        for left in reversed(range(len(stages))):
            rolling = (unused == left + 1) & (held >= self._turns.hands)
            unused -= rolling
            for faces in self.chance.integers(len(FACES), size=(self._turns.pad.dice, len(rolls))):
                held = np.where(rolling, self._added[held, faces], held)
            if left:
                holds = self._holds_of[np.where(rolling, held, 0)]
                worths = stages[left - 1].holds[holds, each[:, None]]
                again = rolling & (worths.max(axis=1) > stages[left].written[held * rolling, each])
                held = np.where(again, holds[each, worths.argmax(axis=1)], held)
        return held, unused


def _cards(pad: Pad, left: int, chance: np.random.Generator) -> Cards:
    boxes = chance.random((BATCH, len(pad.boxes))).argsort(axis=1)[:, :left]
    on_pace = ((boxes + 1) * (boxes < UPPER)).sum(axis=1) * (pad.dice - 2)
    short = np.rint(chance.normal(on_pace, _OFF_PACE)).clip(0, WIDTHS[pad] - 1)
    return Cards((1 << boxes).sum(axis=1), short.astype(int))


def usual_points(pad: Pad, rest: Rest, progress: Progress) -> bytes:
    player, size = Player(Turns(pad), seed=1), len(pad.boxes)
    counts, rolls = np.zeros((size, size, ROW)), np.full(BATCH, ROLLS)
    for left in range(1, size + 1):
        for _ in range(_BATCHES // left):
            cards = _cards(pad, left, player.chance)
            for turn in range(1, left + 1):
                box, points, _unused, cards = player.turn(cards, rolls, lambda _: rest)
                # The box was also to come at each earlier turn.
                for still_left in range(left - turn, left):
                    np.add.at(counts[still_left], (box, points), 1)
        progress(left / size)
    return bytes(np.rint(counts / counts.sum(axis=2, keepdims=True) * WHOLE).astype("<u2"))
