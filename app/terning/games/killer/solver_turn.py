"""One turn of Killer under the default rules, solved for many positions at once."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from terning.analysis.rerolls import rerolls
from terning.games.killer import scoring
from terning.games.killer.analysis.choices import choices
from terning.games.killer.rules import DICE

Floats = NDArray[np.float32 | np.float64]
Integers = NDArray[np.int16 | np.int64]

_DICE = rerolls(DICE)
HANDS = len(_DICE.hands)
# Positions worked on at once: few enough to stay in the processor's cache.
BATCH = 256


@cache
def legal_writings(closed: int, opened: int) -> tuple[Integers, Integers, Integers]:
    """The masks and points of all legal writings, sorted by hand, and each hand's first index."""
    legal = choices(scoring.Access(closed, opened), must_score=True)
    rows = sorted((hand, mask, points) for mask in legal for hand, points in legal[mask])
    hands, masks, points = np.array(rows, np.int16).T
    return masks, points, np.searchsorted(hands, range(HANDS))


@cache
def _levels() -> list[tuple[slice, Integers, Integers]]:
    """The holds of each size from five dice down, with those one die larger and one smaller."""
    levels = []
    for size in range(DICE, -1, -1):
        holds = [hold for hold in _DICE.holds if len(hold) == size]
        first = _DICE.index[holds[0]]
        larger = [_DICE.larger[_DICE.index[hold] - HANDS] for hold in holds if size < DICE]
        smaller = [[_DICE.index[h[:die] + h[die + 1 :]] for die in range(size)] for h in holds]
        levels.append((slice(first, first + len(holds)), np.array(larger).T, np.array(smaller).T))
    return levels


def _hold_worths(hands: Floats) -> Floats:
    holds = np.empty((len(_DICE.holds), hands.shape[1]))
    holds[:HANDS] = hands
    for places, larger, _ in _levels()[1:]:
        holds[places] = holds[larger].mean(axis=0)
    return holds


def turn_worths(final: Floats) -> Floats:
    """The worth of a two-roll turn, as in `Rerolls.turn`. `final` has a column per position."""
    best = _hold_worths(final)
    for places, _, smaller in _levels()[-2::-1]:
        np.maximum(best[places], best[smaller].max(axis=0), out=best[places])
    return _hold_worths(best[:HANDS])[-1, :]
