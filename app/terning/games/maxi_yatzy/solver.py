"""Builds Maxi Yatzy's tables: exact without a bonus, then what a bonus and saved rolls add."""

from functools import partial

import numpy as np

from terning.analysis import tables
from terning.analysis.tables import Progress, Solver
from terning.games.maxi_yatzy import solver_bonus, solver_saving
from terning.games.maxi_yatzy.rules import MaxiYatzy
from terning.games.yatzy import solver, solver_play
from terning.games.yatzy.analysis import saving, spread
from terning.games.yatzy.analysis.tables import (
    COARSE,
    FINE,
    MAXI_BONUSES,
    MAXI_LOWER,
    UPPER_MASKS,
    WIDTHS,
)
from terning.games.yatzy.scoring import MAXI
from terning.games.yatzy.solver_turn import (
    Floats,
    Rest,
    Turns,
    fixed_point,
    solve_free,
)


def plain(progress: Progress) -> bytes:
    return fixed_point(solve_free(MAXI, 0, 1, progress), COARSE).tobytes()


def _read(name: str, scale: int) -> Floats:
    return np.array(np.frombuffer(tables.read(name), "<u2") / scale, np.float32)


def bonus(progress: Progress) -> bytes:
    plain, added = _read("maxi-yatzy", COARSE), []
    for points in MAXI_BONUSES:
        added.append(solver_bonus.fitted(plain, points))
        progress(len(added) / len(MAXI_BONUSES))
    return fixed_point(np.array(added), FINE).tobytes()


def _free_rest(bonus: int) -> Rest:
    """What `FreeMaxi` reads from the tables, for no bonus or one that they were fitted for."""
    added = _read("maxi-yatzy-bonus", FINE).reshape(-1, MAXI_LOWER + 1, UPPER_MASKS, WIDTHS[MAXI])
    plane = added[MAXI_BONUSES.index(bonus)] if bonus else added[0] * 0
    return partial(solver_bonus.estimate, _read("maxi-yatzy", COARSE), plane)


def _forced_rest(bonus: int) -> Rest:
    table = solver.solve_forced(MAXI, bonus)
    return lambda empty, short: table[np.bitwise_count(empty), short]


def saved(progress: Progress) -> bytes:
    fitted = solver_saving.fitted
    free = fitted(Turns(MAXI), _free_rest, lambda done: progress(done / 2))
    forced = fitted(Turns(MAXI, forced=True), _forced_rest, lambda done: progress((1 + done) / 2))
    return np.stack([free, forced]).astype("<f4").tobytes()


def usual_points(progress: Progress) -> bytes:
    return solver_play.usual_points(MAXI, _free_rest(MaxiYatzy.bonus.default), progress)


# In this order: each table is fitted on those before it.
TABLES: dict[str, Solver] = {
    "maxi-yatzy-forced": partial(solver.forced, MAXI),
    "maxi-yatzy": plain,
    "maxi-yatzy-bonus": bonus,
    saving.TABLE: saved,
    spread.table_for(MaxiYatzy.key): usual_points,
}
