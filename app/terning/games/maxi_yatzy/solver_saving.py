"""What saved rolls add to a Maxi Yatzy card, fitted on the cards that play leads to.

A fit goes backwards from the full card: a turn is solved for each sampled card against what has
been fitted for fewer empty boxes, and the gain is fitted in its turn. Play steers towards the
cards that a fit overrates, so those that it comes to are added to the sample for the next fit.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from terning.analysis.tables import Progress
from terning.games.yatzy.analysis.saving import HARD, MOST_SAVED, PACES, WEIGHTS, YATZY_BOX
from terning.games.yatzy.rules import ROLLS
from terning.games.yatzy.scoring import MAXI, UPPER
from terning.games.yatzy.solver_play import Cards, Player
from terning.games.yatzy.solver_turn import Floats, Ints, Rest, Turns

BOXES = len(MAXI.boxes)
# For each round of play and fit: the share of entries that are made in just any box, as people
# make them and as a turn must weigh them.
SLIPS = (0.3, 0.15, 0.08, 0.03)
# Each round plays so many games for each of these bonuses, shared among these lines.
GAMES, BONUSES, LINES = 160, (0, 50, 75, 100), (63, 75, 84, 84)
# A card counts most towards the weights for about as many saved rolls as it had.
NEAR = 2
# How hard a weight is drawn towards nothing, so that rare cards get no wild values.
RESTRAINT = np.diag([0.1] * (WEIGHTS - 3 * len(PACES)) + [2] * 3 * len(PACES))


class Sample(NamedTuple):
    """A sample of cards with equally many empty boxes, played under one bonus."""

    bonus: int
    cards: Cards
    saved: Ints
    slips: float


def _features(rest: Rest, bonus: int, empty: Ints, short: Ints) -> tuple[Floats, Floats]:
    """What `SavedRolls.added` multiplies by its weights: for the boxes, and for the bonus."""
    boxes = empty[:, None] >> np.arange(BOXES) & 1
    hard, yatzy = np.bitwise_count(empty & HARD), boxes[:, YATZY_BOX]
    earned = rest(empty, empty * 0)
    by_boxes = np.column_stack([boxes, hard**2, hard * yatzy, earned - bonus])
    upper, faces = boxes[:, :UPPER].sum(axis=1), boxes[:, :UPPER] @ np.arange(1, UPPER + 1)
    pace = (short / np.maximum(faces, 1))[..., None]
    at_risk = (earned - rest(empty, short)) * (short <= MAXI.dice * faces)
    nearness = np.maximum(1 - np.abs(pace - np.array(PACES)), 0) * at_risk[..., None]
    factors = (1, hard[:, None], 1 / np.maximum(upper[:, None], 1))
    by_bonus = np.concatenate([nearness * factor for factor in factors], axis=-1)
    return by_boxes.astype(np.float32), by_bonus.astype(np.float32)


def _with_saving(rest: Rest, bonus: int, weights: Floats) -> Callable[[int], Rest]:
    """A function from the rolls saved to the `Rest` of the cards that these weights are for."""
    known: dict[bytes, Floats] = {}

    def worth(saved: int, empty: Ints, short: Ints) -> Floats:
        # A turn asks about the same cards for every number of rolls.
        if (key := empty.tobytes() + short.tobytes()) not in known:
            by_boxes, by_bonus = _features(rest, bonus, empty, short)
            for_boxes, for_bonus = np.split(weights.T, [by_boxes.shape[1]])
            known[key] = rest(empty, short)[..., None] + by_boxes @ for_boxes + by_bonus @ for_bonus
        return known[key][..., saved]

    return lambda saved: partial(worth, saved)


def _most_saved(left: int) -> int:
    return (ROLLS - 1) * (BOXES - left)


def _played(
    player: Player, rest: Rest, bonus: int, weights: Floats, slips: float
) -> Iterator[tuple[int, Sample]]:
    cards = Cards(np.full(GAMES, (1 << BOXES) - 1), np.resize(LINES, GAMES))
    saved = np.zeros(GAMES, int)
    for left in range(BOXES, 0, -1):
        yield left, Sample(bonus, cards, saved, slips)
        later = _with_saving(rest, bonus, weights[left - 1])
        _, _, saved, cards = player.turn(cards, ROLLS + saved, later, slips=slips)


def _turn_worths(turns: Turns, rest: Rest, later: Floats, sample: Sample) -> Floats:
    """A turn's worth by [rolls saved, card], from the weights for one box fewer."""
    rolls = ROLLS + _most_saved(int(sample.cards.empty[0]).bit_count())
    stages = turns.stages(*sample.cards, _with_saving(rest, sample.bonus, later), rolls)
    return np.array([each.holds[-1] for each in stages[ROLLS - 1 :]])


def _fit(turns: Turns, rests: dict[int, Rest], samples: list[list[Sample]]) -> Floats:
    weights = np.zeros((BOXES + 1, MOST_SAVED + 1, WEIGHTS), np.float32)
    for left in range(1, BOXES + 1):
        features, gains = [], []
        for each in samples[left]:
            rest = rests[each.bonus]
            gains.append(_turn_worths(turns, rest, weights[left - 1], each) - rest(*each.cards))
            features.append(np.hstack(_features(rest, each.bonus, *each.cards)))
        had = np.hstack([each.saved for each in samples[left]])
        # The better the play, the more its cards count.
        trust = np.repeat([np.sqrt(min(SLIPS) / each.slips) for each in samples[left]], GAMES)
        for saved, gain in enumerate(np.hstack(gains)):
            share = trust / np.hypot(1, (had - saved) / NEAR)
            rows = np.vstack([np.vstack(features) * share[:, None], RESTRAINT])
            weights[left, saved] = np.linalg.lstsq(rows, np.pad(gain * share, (0, WEIGHTS)))[0]
    return weights


def _remove_bias(player: Player, turns: Turns, rests: dict[int, Rest], weights: Floats) -> None:
    """Remove the mean error under best play from the weights, by a shift that changes no move."""
    games = [dict(_played(player, rest, bonus, weights, 0)) for bonus, rest in rests.items()]
    for left in range(1, BOXES + 1):
        errors = []
        for each in (game[left] for game in games):
            rest = rests[each.bonus]
            shown = _with_saving(rest, each.bonus, weights[left])
            for saved, worths in enumerate(_turn_worths(turns, rest, weights[left - 1], each)):
                errors.append((shown(saved)(*each.cards) - worths)[each.saved == saved])
        weights[left, : _most_saved(left) + 1, :BOXES] -= np.hstack(errors).mean() / left


def fitted(turns: Turns, rest_for: Callable[[int], Rest], progress: Progress) -> Floats:
    """The weights, by [empty boxes, rolls saved, feature]. `rest_for` is given a bonus."""
    player, rests = Player(turns, seed=1), {bonus: rest_for(bonus) for bonus in BONUSES}
    weights = np.zeros((BOXES + 1, MOST_SAVED + 1, WEIGHTS), np.float32)
    samples: list[list[Sample]] = [[] for _ in range(BOXES + 1)]
    for done, slips in enumerate(SLIPS, 1):
        for bonus, rest in rests.items():
            for left, sample in _played(player, rest, bonus, weights, slips):
                samples[left].append(sample)
        weights = _fit(turns, rests, samples)
        progress((done / len(SLIPS)) ** 2)
    _remove_bias(player, turns, rests, weights)
    return weights
