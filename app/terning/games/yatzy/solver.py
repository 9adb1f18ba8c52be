"""Yatzy solved exactly for expected score, and either pad in forced order."""

from functools import partial

import numpy as np

from terning.advice.tables import Progress, Solver
from terning.games.yatzy.analysis.tables import FINE, FORCED_BONUS, UPPER_MASKS, WIDTHS, YATZY_BONUS
from terning.games.yatzy.scoring import YATZY, Pad
from terning.games.yatzy.solver_turn import (
    Floats,
    Turns,
    cards,
    fixed_point,
    solve_free,
)


def free(progress: Progress) -> bytes:
    width = WIDTHS[YATZY]
    steps = fixed_point(solve_free(YATZY, YATZY_BONUS, width, progress), FINE)
    # The drop from each distance to the next is small, and alike for all lower sections.
    # Stored in that order, the drops compress far better than the values.
    drops = steps.copy()
    drops[:, 1:] = steps[:, :-1] - steps[:, 1:]
    return drops.reshape(-1, UPPER_MASKS, width).transpose(1, 2, 0).tobytes()


def forced_mask(pad: Pad, left: int) -> int:
    """The empty boxes when this many are left in forced order."""
    return ((1 << left) - 1) << len(pad.boxes) - left


def solve_forced(pad: Pad, bonus: int) -> Floats:
    """The worth of every card in forced order, by [boxes left, points short]."""
    turns = Turns(pad, forced=True)
    table = np.zeros((len(pad.boxes) + 1, WIDTHS[pad]), np.float32)
    table[0, 0] = bonus
    for left in range(1, len(table)):
        empty, short = cards(np.array([forced_mask(pad, left)]), WIDTHS[pad])
        table[left] = turns.worth(empty, short, lambda e, s: table[np.bitwise_count(e), s])
    return table


def forced(pad: Pad, progress: Progress) -> bytes:
    both = np.stack([solve_forced(pad, 0), solve_forced(pad, FORCED_BONUS)], axis=-1)
    progress(1)
    return both.astype("<f4").tobytes()


TABLES: dict[str, Solver] = {
    "yatzy": free,
    "yatzy-forced": partial(forced, YATZY),
}
