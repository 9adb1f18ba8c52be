"""What dice are worth in 10 000 and Farkle."""

from collections import Counter
from functools import lru_cache
from itertools import product
from math import factorial
from typing import NamedTuple

from terning.engine.dice import FACES, Dice, selections

_MULTIPLES = {"2-3-5": (2, 3, 5), "2-3-4": (2, 3, 4), "2-4-8": (2, 4, 8)}


class Scoring(NamedTuple):
    """The house rules that decide what dice are worth."""

    straight: int
    three_pairs: int
    four_and_pair: bool
    two_triples: int
    three_ones: int
    many_alike: str

    def alike(self, face: int, count: int) -> int:
        """What three or more alike give as one combination; 0 if they are none."""
        triple = self.three_ones if face == 1 else 100 * face
        if count == 3:
            return triple
        if self.many_alike == "none":
            return 0
        if self.many_alike == "flat":
            return 1000 * (count - 3)
        return triple * _MULTIPLES[self.many_alike][count - 4]


class Combination(NamedTuple):
    # "singles", "alike", "straight", "three-pairs" or "two-triples"
    name: str
    dice: Dice
    points: int


Split = tuple[Combination, ...]


def worth(split: Split) -> int:
    return sum(combination.points for combination in split)


def _splits_of_face(scoring: Scoring, face: int, count: int) -> list[Split]:
    if count == 0:
        return [()]
    splits: list[Split] = [
        (Combination("alike", (face,) * size, points), *rest)
        for size in range(count, 2, -1)
        if (points := scoring.alike(face, size))
        for rest in _splits_of_face(scoring, face, count - size)
    ]
    if single := {1: 100, 5: 50}.get(face):
        splits.append((Combination("singles", (face,) * count, single * count),))
    return splits


def _all_six(scoring: Scoring, dice: Dice) -> Combination:
    shape = sorted(Counter(dice).values())
    if shape == [2, 2, 2] or (shape == [2, 4] and scoring.four_and_pair):
        return Combination("three-pairs", dice, scoring.three_pairs)
    if shape == [3, 3]:
        return Combination("two-triples", dice, scoring.two_triples)
    return Combination("straight", dice, scoring.straight if dice == FACES else 0)


@lru_cache(maxsize=4096)
def best_split(scoring: Scoring, dice: Dice) -> Split:
    """The best way to make every die count; empty if there is none."""
    by_face = [_splits_of_face(scoring, face, count) for face, count in Counter(dice).items()]
    splits = [sum(parts, ()) for parts in product(*by_face)]
    if (whole := _all_six(scoring, dice)).points:
        splits.append((whole,))
    return max(splits, key=worth, default=())


@lru_cache(maxsize=4096)
def scoring_selections(scoring: Scoring, roll: Dice) -> tuple[tuple[Dice, int], ...]:
    """Every selection that may be set aside, with its points. None means a bust."""
    splits = ((dice, best_split(scoring, dice)) for dice in selections(roll))
    return tuple((dice, worth(split)) for dice, split in splits if split)


@lru_cache(maxsize=64)
def bust_chance(scoring: Scoring, count: int) -> tuple[int, int]:
    """How many of the possible rolls of this many dice score nothing, and how many there are."""
    # A bust has no 1 or 5 and at most two of any other face: count the ways to deal them out.
    busts = 0
    for counts in product(range(3), repeat=4):
        pairs = counts.count(2)
        if sum(counts) == count and not (pairs == 3 and scoring.three_pairs):
            busts += factorial(count) // 2**pairs
    return busts, 6**count
