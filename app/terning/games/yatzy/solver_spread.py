"""What each box usually gives by how many are left, counted in games played for the mean."""

import numpy as np

from terning.analysis.tables import Progress
from terning.games.yatzy.analysis.spread import ROW, WHOLE
from terning.games.yatzy.analysis.tables import WIDTHS
from terning.games.yatzy.rules import ROLLS
from terning.games.yatzy.scoring import UPPER, Pad
from terning.games.yatzy.solver_play import Cards, Player
from terning.games.yatzy.solver_turn import BATCH, Rest, Turns

# About so many batches of turns are played from the cards with each number of boxes left.
_BATCHES = 48
# How far a card usually is from the bonus's own pace, in points.
_OFF_PACE = 7


def _cards(pad: Pad, left: int, chance: np.random.Generator) -> Cards:
    boxes = chance.random((BATCH, len(pad.boxes))).argsort(axis=1)[:, :left]
    on_pace = ((boxes + 1) * (boxes < UPPER)).sum(axis=1) * (pad.dice - 2)
    short = np.rint(chance.normal(on_pace, _OFF_PACE)).clip(0, WIDTHS[pad] - 1)
    return Cards((1 << boxes).sum(axis=1), short.astype(int))


def table(pad: Pad, rest: Rest, progress: Progress) -> bytes:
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
