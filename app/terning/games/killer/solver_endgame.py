"""Solves the last categories of two-player Killer under the default rules, by the chance to win.

A turn that opens nothing leads to the mirror position, at the same lead or another. So the two
are solved in turn, for all leads at once, until neither changes.
"""

import numpy as np

from terning.analysis.tables import Progress
from terning.games.killer import scoring
from terning.games.killer.analysis.endgame import FURTHEST, RIGHT_ANGLE, WIDTH, rows
from terning.games.killer.solver_turn import BATCH, Floats, Integers, legal_writings, turn_worths

Masks = tuple[int, int]

_TOLERANCE = 1e-7
_MOST_IN_A_TURN = 30
_AT_THE_END = (np.sign(np.arange(-FURTHEST, FURTHEST + 1)) + 1) / 2


def _after_a_turn(solved: dict[Masks, Floats], masks: Masks, places: Integers) -> Floats:
    """The chances at these places of a row, from those of the rows that a turn leads to."""
    mine, theirs = masks
    written, points, starts = legal_writings(mine & theirs, mine & scoring.NUMBERS)
    ways, way_of = np.unique(np.stack([mine | written, points], 1), axis=0, return_inverse=True)
    worths = np.array(
        [1 - solved[theirs, after][::-1].take(places + gain, mode="clip") for after, gain in ways]
    )
    # A column of ways for each hand. One that has fewer than the most repeats its last.
    counts = np.diff(starts, append=len(written))
    offered = way_of[starts + np.minimum(np.arange(counts.max())[:, None], counts - 1)]
    batches = np.split(worths, range(BATCH, len(places), BATCH), axis=1)
    return np.concatenate([turn_worths(batch[offered].max(axis=0)) for batch in batches])


def _solve_with_mirror(solved: dict[Masks, Floats], masks: Masks) -> None:
    solved[masks], solved[masks[::-1]] = _AT_THE_END.copy(), _AT_THE_END.copy()
    places, turns = np.arange(WIDTH), 0
    while len(places):
        chances, change = _after_a_turn(solved, masks, places), np.zeros(WIDTH)
        change[places] = np.abs(chances - solved[masks][places])
        solved[masks][places] = chances
        masks, turns = masks[::-1], turns + 1
        if turns > 1:
            # Only a lead from which a turn can come to one that has changed needs another look.
            felt = np.convolve(change > _TOLERANCE, np.ones(_MOST_IN_A_TURN + 1))[:WIDTH]
            places = np.flatnonzero(felt[::-1])


def solve(progress: Progress, closed: int = 0) -> dict[Masks, Floats]:
    """The chances of the player about to roll, by the masks and then by the lead.

    With `closed`, only the positions in which those categories are closed are solved.
    """
    solved: dict[Masks, Floats] = {(scoring.ALL, scoring.ALL): _AT_THE_END}
    wanted = [(mine, theirs) for mine, theirs in rows() if mine & theirs & closed == closed]
    for masks in sorted(wanted, key=lambda masks: -sum(map(int.bit_count, masks))):
        if masks not in solved:
            _solve_with_mirror(solved, masks)
            progress((len(solved) - 1) / len(wanted))
    return solved


def table(progress: Progress) -> bytes:
    solved = solve(progress)
    chances = np.array([solved[masks] for masks in rows()]).clip(0, 1)
    angles = np.rint(np.arcsin(np.sqrt(chances)) * (RIGHT_ANGLE * 2 / np.pi))
    # The rise from each lead to the next compresses far better than the angles.
    rises: Integers = np.diff(angles, prepend=0).astype("<i2")
    return rises.tobytes()
