"""Builds the exact tables of expected score: Yatzy in free order, and either pad in forced."""

from functools import partial

import numpy as np

from terning.analysis import tables
from terning.analysis.tables import Progress, Solver
from terning.games.yatzy import solver_play
from terning.games.yatzy.analysis import spread
from terning.games.yatzy.analysis.tables import (
    CERTAIN,
    FINE,
    FORCED_BONUS,
    UPPER_MASKS,
    WIDTHS,
    YATZY_BONUS,
)
from terning.games.yatzy.rules import Yatzy
from terning.games.yatzy.scoring import YATZY, Pad
from terning.games.yatzy.solver_turn import (
    Floats,
    Turns,
    cards,
    fixed_point,
    solve_free,
)

_RAISE = 2


def free(progress: Progress) -> bytes:
    width = WIDTHS[YATZY]
    steps = fixed_point(solve_free(YATZY, YATZY_BONUS, width, progress), FINE)
    # The drop from each distance to the next is small, and alike for all lower sections.
    # Stored in that order, the drops compress far better than the values.
    drops = steps.copy()
    drops[:, 1:] = steps[:, :-1] - steps[:, 1:]
    return drops.reshape(-1, UPPER_MASKS, width).transpose(1, 2, 0).tobytes()


def _solved() -> Floats:
    """The table that `free` writes, by [empty boxes, points short]."""
    drops = np.frombuffer(tables.read("yatzy"), "<u2").reshape(UPPER_MASKS, WIDTHS[YATZY], -1)
    steps = 2 * drops[:, :1].astype(np.float32) - drops.cumsum(axis=1, dtype=np.float32)
    return np.array(steps.transpose(2, 0, 1).reshape(-1, WIDTHS[YATZY]) / FINE, np.float32)


def bonus_chances(progress: Progress) -> bytes:
    """The table of chances to earn the bonus, from how much a larger one raises a card's worth."""
    raised = solve_free(YATZY, YATZY_BONUS + _RAISE, WIDTHS[YATZY], progress)
    chances = ((raised - _solved()) / _RAISE).reshape(-1, UPPER_MASKS, WIDTHS[YATZY])
    lower = np.bitwise_count(np.arange(len(chances)))
    means = [chances[lower == count].mean(axis=0) for count in np.unique(lower)]
    return fixed_point(np.clip(means, 0, 1), CERTAIN).tobytes()


def usual_points(progress: Progress) -> bytes:
    solved = _solved()
    return solver_play.usual_points(YATZY, lambda empty, short: solved[empty, short], progress)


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


# In this order: the second and third are made from the first.
TABLES: dict[str, Solver] = {
    "yatzy": free,
    "yatzy-bonus": bonus_chances,
    spread.table_for(Yatzy.key): usual_points,
    "yatzy-forced": partial(forced, YATZY),
}
