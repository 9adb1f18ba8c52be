"""Maxi Yatzy: the boxes solved exactly without a bonus, then what a bonus and saved rolls add.

The additions are fitted backwards from the full card: a turn is solved for a sample of cards
against what has been fitted for fewer empty boxes, and the gain is fitted in its turn.
"""

from functools import partial
from random import Random

import numpy as np

from terning.advice import tables
from terning.advice.tables import Progress, Solver
from terning.games.yatzy import solver
from terning.games.yatzy.analysis.tables import (
    COARSE,
    FINE,
    HARD,
    MAXI_BONUSES,
    MAXI_LOWER,
    MOST_SAVED,
    POWERS,
    UPPER_MASKS,
    WEIGHTS,
    WIDTHS,
)
from terning.games.yatzy.rules import ROLLS
from terning.games.yatzy.scoring import MAXI, UPPER
from terning.games.yatzy.solver_turn import (
    Floats,
    Ints,
    Rest,
    Turns,
    cards,
    fixed_point,
    solve_free,
)

BOXES, WIDTH = len(MAXI.boxes), WIDTHS[MAXI]
BONUS_SAMPLES, SAVING_SAMPLES = 12, 1024
# Saved rolls are fitted under the default bonus, on cards whose filled upper boxes hold
# 0, 1, 2 ... dice about this often.
USUAL_BONUS, USUAL_ENTRIES = 75, (1, 2, 3, 8, 16, 6, 1)


def plain(progress: Progress) -> bytes:
    return fixed_point(solve_free(MAXI, 0, 1, progress), COARSE).tobytes()


def _read(name: str, scale: int) -> Floats:
    return np.array(np.frombuffer(tables.read(name), "<u2") / scale, np.float32)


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


def _sample(left: int, forced: bool, chance: Random) -> tuple[int, int]:
    """A card with this many empty boxes."""
    order = list(range(BOXES))
    if not forced:
        delay = chance.random()
        order.sort(key=lambda box: chance.random() + delay * (HARD >> box & 1))
    boxes = order[-left:]
    counts = chance.choices(range(len(USUAL_ENTRIES)), USUAL_ENTRIES, k=UPPER)
    upper = sum(count * (box + 1) for box, count in enumerate(counts) if box not in boxes)
    # Lower bonus lines too, or a fresh card could not tell the boxes' gain from the bonus's.
    line = chance.choice((WIDTH - 1, chance.randrange(WIDTH)))
    return sum(1 << box for box in boxes), max(line - upper, 0)


def _features(rest: Rest, empty: Ints, short: Ints) -> tuple[Floats, Floats]:
    """What `SavedRolls.added` multiplies by its weights: for the boxes, and for the bonus."""
    hard = np.bitwise_count(empty[:, None] & HARD)
    upper = np.maximum(np.bitwise_count(empty[:, None] % UPPER_MASKS), 1)
    boxes = np.hstack([empty[:, None] >> np.arange(BOXES) & 1, hard**2], dtype=np.float32)
    at_risk = np.clip(rest(empty, short * 0) - rest(empty, short), 0, USUAL_BONUS)[..., None]
    bonus = at_risk * (1 - at_risk / USUAL_BONUS) ** np.array(POWERS, np.float32)
    return boxes, np.concatenate([bonus, bonus * hard, bonus / upper], axis=-1)


def _with_saving(rest: Rest, weights: Floats, empty: Ints, short: Ints) -> Floats:
    boxes, bonus = _features(rest, empty, short)
    split = boxes.shape[1]
    worth: Floats = rest(empty, short) + boxes @ weights[:split] + bonus @ weights[split:]
    return worth


def _saving(turns: Turns, rest: Rest, progress: Progress) -> Floats:
    """The least-squares weights, by [empty boxes, rolls saved so far, feature]."""
    weights, chance = np.zeros((BOXES + 1, MOST_SAVED + 1, WEIGHTS), np.float32), Random(1)
    for left in range(1, BOXES + 1):
        sample = [_sample(left, turns.forced, chance) for _ in range(SAVING_SAMPLES)]
        empty, short = np.array(sample).T
        by_rolls, holds = [], None
        for unused in range(ROLLS + MOST_SAVED):
            later = partial(_with_saving, rest, weights[left - 1, min(unused, MOST_SAVED)])
            hands = turns.written(empty, short, later)
            holds = turns.before_roll(hands if holds is None else turns.after_roll(hands, holds))
            by_rolls.append(holds[-1].copy())
        gains = np.array(by_rolls[ROLLS - 1 :]) - turns.worth(empty, short, rest)
        features = np.hstack(_features(rest, empty, short))
        weights[left] = np.linalg.lstsq(features, gains.T, rcond=1e-5)[0].T
        progress(left / BOXES)
    return weights


def saved(progress: Progress) -> bytes:
    added = _read("maxi-yatzy-bonus", FINE).reshape(-1, MAXI_LOWER + 1, UPPER_MASKS, WIDTH)
    rest = partial(_estimate, _read("maxi-yatzy", COARSE), added[MAXI_BONUSES.index(USUAL_BONUS)])
    free = _saving(Turns(MAXI), rest, lambda done: progress(done / 2))
    in_order = solver.solve_forced(MAXI, USUAL_BONUS)
    forced = _saving(
        Turns(MAXI, forced=True),
        lambda empty, short: in_order[np.bitwise_count(empty), short],
        lambda done: progress((1 + done) / 2),
    )
    return np.stack([free, forced]).astype("<f4").tobytes()


# In this order: each table is fitted on those before it.
TABLES: dict[str, Solver] = {
    "maxi-yatzy-forced": partial(solver.forced, MAXI),
    "maxi-yatzy": plain,
    "maxi-yatzy-bonus": bonus,
    "maxi-yatzy-saved": saved,
}
