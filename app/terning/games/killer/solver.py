"""Solves two-player Killer under the default rules, by expected lead.

A position is the two players' masks of categories. Masks only grow, so positions are solved from
the fullest sheet back. A turn that opens nothing leads to the mirror position, the same masks
with the other player to move, so each position is solved together with its mirror.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from terning.advice.rerolls import rerolls
from terning.advice.tables import Progress
from terning.games.killer import scoring
from terning.games.killer.analysis.choices import choices
from terning.games.killer.analysis.leads import MASKS, STEPS_A_POINT, TABLE
from terning.games.killer.rules import DICE

Floats = NDArray[np.float32 | np.float64]
Integers = NDArray[np.int16 | np.int64]

_DICE = rerolls(DICE)
_HANDS = len(_DICE.hands)
# Positions worked on at once: few enough to stay in the processor's cache.
_BATCH = 256
_TOLERANCE = 1e-7


@cache
def _choices(closed: int, opened: int) -> tuple[Integers, Integers, Integers]:
    """Every legal writing as mask and points, hand by hand, and where each hand's begin."""
    legal = choices(scoring.Access(closed, opened), must_score=True)
    rows = sorted((hand, mask, points) for mask in legal for hand, points in legal[mask])
    hands, masks, points = np.array(rows, np.int16).T
    return masks, points, np.searchsorted(hands, range(_HANDS))


def _writings(leads: Floats, mine: Integers, theirs: Integers) -> tuple[Floats, Floats]:
    """By position and hand: the best worth that opens something, and the best points if not."""
    opening, staying = np.empty((2, len(mine), _HANDS), np.float32)
    access = (mine & theirs) * MASKS + (mine & scoring.NUMBERS)
    order = np.argsort(access)
    for alike in np.split(order, np.flatnonzero(np.diff(access[order])) + 1):
        masks, points, starts = _choices(*divmod(int(access[alike[0]]), MASKS))
        before = mine[alike, None]
        after = before | masks
        worths = points - leads[theirs[alike, None], after]
        stays = after == before
        opening[alike] = np.maximum.reduceat(np.where(stays, -np.inf, worths), starts, axis=1)
        staying[alike] = np.maximum.reduceat(np.where(stays, points, -np.inf), starts, axis=1)
    return opening, staying


@cache
def _levels() -> list[tuple[slice, Integers, Integers]]:
    """For five dice down to none: those holds, and their neighbours with a die more and less."""
    levels = []
    for size in range(DICE, -1, -1):
        holds = [hold for hold in _DICE.holds if len(hold) == size]
        first = _DICE.index[holds[0]]
        larger = [_DICE.larger[_DICE.index[hold] - _HANDS] for hold in holds if size < DICE]
        smaller = [[_DICE.index[h[:die] + h[die + 1 :]] for die in range(size)] for h in holds]
        levels.append((slice(first, first + len(holds)), np.array(larger).T, np.array(smaller).T))
    return levels


def _hold_worths(hands: Floats) -> Floats:
    holds = np.empty((len(_DICE.holds), hands.shape[1]))
    holds[:_HANDS] = hands
    for places, larger, _ in _levels()[1:]:
        holds[places] = holds[larger].mean(axis=0)
    return holds


def _turn(final: Floats) -> Floats:
    """What `Rerolls.turn` gives for two rolls, with a column of final worths a position."""
    best = _hold_worths(final)
    for places, _, smaller in _levels()[-2::-1]:
        np.maximum(best[places], best[smaller].max(axis=0), out=best[places])
    return _hold_worths(best[:_HANDS])[-1, :]


def _pairs(opening: Floats, staying: Floats) -> Floats:
    """The leads of positions and their mirrors, from writings indexed [side, hand, pair].

    A guess at one lead gives the mirror's, which gives the first again. The gap between guess
    and answer falls as the guess rises, so secant steps within a bracket find where it is zero.
    """
    count = opening.shape[2]
    leads, unsolved = np.empty((2, count)), np.arange(count)
    guess, low, high = np.zeros(count), np.full(count, -1e4), np.full(count, 1e4)
    last_guess, last_gap = np.full(count, np.nan), np.zeros(count)
    while len(unsolved):
        mirror = _turn(np.maximum(opening[1][:, unsolved], staying[1][:, unsolved] - guess))
        lead = _turn(np.maximum(opening[0][:, unsolved], staying[0][:, unsolved] - mirror))
        leads[:, unsolved] = lead, mirror
        gap = lead - guess
        low, high = np.where(gap > 0, guess, low), np.where(gap > 0, high, guess)
        slope = np.nan_to_num((last_gap - gap) / (guess - last_guess), nan=1)
        secant = guess + gap / slope.clip(0.01, 1)
        better = np.where((low < secant) & (secant < high), secant, (low + high) / 2)
        left = np.abs(gap) > _TOLERANCE
        unsolved, last_guess, last_gap, guess = unsolved[left], guess[left], gap[left], better[left]
        low, high = low[left], high[left]
    return leads


def solve(progress: Progress, closed: int = 0) -> Floats:
    """The lead still to come for the player about to roll, indexed [own mask, other's mask].

    With `closed`, only the positions in which those categories are closed are solved.
    """
    leads = np.zeros((MASKS, MASKS))
    mine, theirs = np.triu_indices(MASKS)
    wanted = mine & theirs & closed == closed
    mine, theirs = mine[wanted], theirs[wanted]
    filled = np.bitwise_count(mine * MASKS + theirs).astype(int)
    done = 1
    for layer in range(filled.max() - 1, filled.min() - 1, -1):
        sides = np.stack([mine[filled == layer], theirs[filled == layer]])
        writings = _writings(leads, sides.ravel(), sides[::-1].ravel())
        opening, staying = (each.reshape(2, -1, _HANDS).swapaxes(1, 2) for each in writings)
        for start in range(0, sides.shape[1], _BATCH):
            batch = slice(start, start + _BATCH)
            one, other = sides[:, batch]
            leads[one, other], leads[other, one] = _pairs(opening[..., batch], staying[..., batch])
            done += len(one)
            progress(done / len(filled))
    return leads


def _table(progress: Progress) -> bytes:
    return np.rint(solve(progress) * STEPS_A_POINT).astype("<i2").tobytes()


TABLES = {TABLE: _table}
