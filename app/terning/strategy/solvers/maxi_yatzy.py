"""Maxi Yatzy: the boxes solved exactly without a bonus, then what a bonus and saved rolls add.

The additions are fitted backwards from the full card. Cards are sorted into kinds; a turn is
solved for a sample of each kind against the kinds already fitted, and the mean gain is kept.
"""

from functools import partial
from random import Random

import numpy as np

from terning.rules.dice import FACES
from terning.rules.yatzy import ROLLS
from terning.rules.yatzy_pad import MAXI, UPPER
from terning.strategy import tables
from terning.strategy.solvers.yatzy import forced_mask, solve_forced
from terning.strategy.solvers.yatzy_turn import (
    Floats,
    Ints,
    Progress,
    Rest,
    Turns,
    cards,
    fixed_point,
    solve_free,
)
from terning.strategy.yatzy_tables import (
    COARSE,
    FINE,
    MAXI_BONUSES,
    MAXI_LOWER,
    MOST_SAVED,
    SAVING_KINDS,
    UPPER_MASKS,
    WIDTHS,
    saving_kind,
)

BOXES, WIDTH = len(MAXI.boxes), WIDTHS[MAXI]
BONUS_SAMPLES, SAVING_SAMPLES = 12, 64
# Saved rolls are valued under the default bonus, on cards that are on course for it.
USUAL_BONUS, ON_COURSE = 75, 4


def plain(progress: Progress) -> bytes:
    return fixed_point(solve_free(MAXI, 0, 1, progress), COARSE).tobytes()


def _read(name: str, scale: int) -> Floats:
    return (np.frombuffer(tables.read(name), "<u2") / scale).astype(np.float32)


def _estimate(plain: Floats, added: Floats, empty: Ints, short: Ints) -> Floats:
    lower, upper = np.divmod(empty, UPPER_MASKS)
    worth: Floats = plain[empty] + added[np.bitwise_count(lower), upper, short]
    return worth


def bonus(progress: Progress) -> bytes:
    turns, plain, chance = Turns(MAXI), _read("maxi-yatzy", COARSE), Random(1)
    added = np.zeros((len(MAXI_BONUSES), MAXI_LOWER + 1, UPPER_MASKS, WIDTH), np.float32)
    added[..., 0] = np.array(MAXI_BONUSES)[:, None, None]
    for left in range(MAXI_LOWER + 1):
        # The same lower sections for every upper one, so that sampling error favours no box.
        picks = [chance.sample(range(UPPER, BOXES), left) for _ in range(BONUS_SAMPLES)]
        lowers = np.array([sum(1 << box for box in pick) for pick in picks])
        for upper in range(1, UPPER_MASKS):
            empty, short = cards(lowers | upper, WIDTH)
            for plane in added:
                worth = turns.worth(empty, short, partial(_estimate, plain, plane))
                mean = worth.reshape(-1, WIDTH).mean(axis=0)
                # Measured from the card that has its bonus, whose worth is known exactly.
                plane[left, upper] = np.maximum(plane[left, upper, 0] - (mean[0] - mean), 0)
        progress((left + 1) / (MAXI_LOWER + 1))
    return fixed_point(added, FINE).tobytes()


def _saving(turns: Turns, rest: Rest, masks: Ints) -> Floats:
    """What being allowed to save rolls adds, by [kind of card, rolls saved so far]."""
    kinds = np.zeros(1 << BOXES, np.int64)
    kinds[masks] = [saving_kind(mask) for mask in masks.tolist()]
    gains, chance = np.zeros((SAVING_KINDS, MOST_SAVED + 1), np.float32), Random(1)

    def with_saved(saved: int, empty: Ints, short: Ints) -> Floats:
        worth: Floats = rest(empty, short) + gains[kinds[empty], min(saved, MOST_SAVED)]
        return worth

    # Filling a box always leads to a kind with a lower number.
    for kind in np.unique(kinds[masks]):
        empty = np.array(chance.choices(masks[kinds[masks] == kind], k=SAVING_SAMPLES))
        short = ON_COURSE * (empty[:, None] >> np.arange(UPPER) & 1) @ np.array(FACES)
        holds = turns.before_roll(turns.written(empty, short, partial(with_saved, 0)))
        by_rolls = [holds[-1].mean()]
        for left in range(1, ROLLS + MOST_SAVED):
            written = turns.written(empty, short, partial(with_saved, left))
            holds = turns.before_roll(turns.after_roll(written, holds))
            by_rolls.append(holds[-1].mean())
        gains[kind] = np.array(by_rolls[ROLLS - 1 :]) - turns.worth(empty, short, rest).mean()
    return gains


def saved(progress: Progress) -> bytes:
    added = _read("maxi-yatzy-bonus", FINE).reshape(-1, MAXI_LOWER + 1, UPPER_MASKS, WIDTH)
    rest = partial(_estimate, _read("maxi-yatzy", COARSE), added[MAXI_BONUSES.index(USUAL_BONUS)])
    free = _saving(Turns(MAXI), rest, np.arange(1, 1 << BOXES))
    progress(0.9)
    in_order = solve_forced(MAXI, 0)
    forced = _saving(
        Turns(MAXI, forced=True),
        lambda empty, short: in_order[np.bitwise_count(empty), short],
        np.array([forced_mask(MAXI, left) for left in range(1, BOXES + 1)]),
    )
    progress(1)
    return fixed_point(np.stack([free, forced]), FINE).tobytes()


# In this order: each table is fitted on those before it.
TABLES = {"maxi-yatzy": plain, "maxi-yatzy-bonus": bonus, "maxi-yatzy-saved": saved}
