"""Solves two-player Killer under the default rules, by expected lead.

A position is the two players' masks of categories. Masks only grow, so positions are solved from
the fullest sheet back. A turn that opens nothing leads to the mirror position, the same masks
with the other player to move, so each position is solved together with its mirror.
"""

import numpy as np

from terning.analysis.tables import Progress
from terning.games.killer import scoring, solver_endgame
from terning.games.killer.analysis import endgame
from terning.games.killer.analysis.leads import MASKS, STEPS_A_POINT, TABLE
from terning.games.killer.solver_turn import (
    BATCH,
    HANDS,
    Floats,
    Integers,
    legal_writings,
    turn_worths,
)

_TOLERANCE = 1e-7


def _writings(leads: Floats, mine: Integers, theirs: Integers) -> tuple[Floats, Floats]:
    """The best worth with a new category, and the most points without, by position and hand."""
    opening, staying = np.empty((2, len(mine), HANDS), np.float32)
    access = (mine & theirs) * MASKS + (mine & scoring.NUMBERS)
    order = np.argsort(access)
    for alike in np.split(order, np.flatnonzero(np.diff(access[order])) + 1):
        masks, points, starts = legal_writings(*divmod(int(access[alike[0]]), MASKS))
        before = mine[alike, None]
        after = before | masks
        worths = points - leads[theirs[alike, None], after]
        stays = after == before
        opening[alike] = np.maximum.reduceat(np.where(stays, -np.inf, worths), starts, axis=1)
        staying[alike] = np.maximum.reduceat(np.where(stays, points, -np.inf), starts, axis=1)
    return opening, staying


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
        mirror = turn_worths(np.maximum(opening[1][:, unsolved], staying[1][:, unsolved] - guess))
        lead = turn_worths(np.maximum(opening[0][:, unsolved], staying[0][:, unsolved] - mirror))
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
        opening, staying = (each.reshape(2, -1, HANDS).swapaxes(1, 2) for each in writings)
        for start in range(0, sides.shape[1], BATCH):
            batch = slice(start, start + BATCH)
            one, other = sides[:, batch]
            leads[one, other], leads[other, one] = _pairs(opening[..., batch], staying[..., batch])
            done += len(one)
            progress(done / len(filled))
    return leads


def _table(progress: Progress) -> bytes:
    return np.rint(solve(progress) * STEPS_A_POINT).astype("<i2").tobytes()


TABLES = {TABLE: _table, endgame.TABLE: solver_endgame.table}
