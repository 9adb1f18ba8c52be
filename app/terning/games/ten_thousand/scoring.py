"""What dice are worth in 10 000 and Farkle."""

from collections import Counter
from functools import lru_cache
from itertools import product
from math import factorial
from typing import Literal, NamedTuple

from terning.engine.dice import FACES, Dice, selections, without

SIX_ONES = (1,) * 6
# However many of these are rolled, nothing scores under any rules.
NOTHING = (2, 3, 4, 6, 6, 2)

Name = Literal[
    "singles",
    "alike",
    "straight",
    "low-straight",
    "high-straight",
    "three-pairs",
    "four-and-pair",
    "full-house",
    "two-triples",
]


class Scoring(NamedTuple):
    """The house rules that decide what dice are worth."""

    straight: int
    low_straight: int
    high_straight: int
    three_pairs: int
    four_and_pair: bool
    four_and_pair_points: int
    six_as_pairs: bool
    full_house: int
    two_triples: int
    three_ones: int
    many_alike: str
    six_ones: int
    six_ones_win: bool

    @property
    def multiples(self) -> tuple[int, ...]:
        """How many times a triple four, five and six alike give. Empty if scored another way."""
        return tuple(int(times) for times in self.many_alike.split("-") if times.isdigit())

    def alike(self, face: int, count: int) -> int:
        """What three or more alike give as one combination; 0 if they do not count as one."""
        triple = self.three_ones if face == 1 else 100 * face
        if count == 3:
            return triple
        if self.six_ones and (face,) * count == SIX_ONES:
            return self.six_ones
        if self.many_alike == "none":
            return 0
        if self.many_alike == "flat":
            return 1000 * (count - 3)
        return triple * self.multiples[count - 4]


class Combination(NamedTuple):
    name: Name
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


def _mixed(scoring: Scoring, dice: Dice) -> Combination:
    """The combination of several faces that takes all these dice. It may be worth nothing."""
    shape = sorted(Counter(dice).values())
    if shape == [2, 4] and scoring.four_and_pair_points:
        return Combination("four-and-pair", dice, scoring.four_and_pair_points)
    if (
        shape == [2, 2, 2]
        or (shape == [2, 4] and scoring.four_and_pair)
        or (shape == [6] and scoring.six_as_pairs)
    ):
        return Combination("three-pairs", dice, scoring.three_pairs)
    if shape == [3, 3]:
        return Combination("two-triples", dice, scoring.two_triples)
    if shape == [2, 3]:
        return Combination("full-house", dice, scoring.full_house)
    if dice == FACES[:-1]:
        return Combination("low-straight", dice, scoring.low_straight)
    if dice == FACES[1:]:
        return Combination("high-straight", dice, scoring.high_straight)
    return Combination("straight", dice, scoring.straight if dice == FACES else 0)


@lru_cache(maxsize=4096)
def best_split(scoring: Scoring, dice: Dice) -> Split:
    """The best way to make every die count; empty if there is none."""
    by_face = [_splits_of_face(scoring, face, count) for face, count in Counter(dice).items()]
    splits = [sum(parts, ()) for parts in product(*by_face)]
    if len(dice) >= 5 and (whole := _mixed(scoring, dice)).points:
        splits.append((whole,))
    if len(dice) == 6:
        for face in {1, 5}.intersection(dice):
            if (five := _mixed(scoring, without(dice, (face,)))).points:
                splits.append((five, *best_split(scoring, (face,))))
    return max(splits, key=worth, default=())


@lru_cache(maxsize=4096)
def scoring_selections(scoring: Scoring, roll: Dice) -> tuple[tuple[Dice, int], ...]:
    """Every selection that may be set aside, with its points. Empty for a bust."""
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


# Combinations that come up in most evenings.
_EVERYDAY = (
    *((1, 1, 1), (6, 6, 6, 6), FACES, FACES[:-1], FACES[1:], (2, 2, 3, 3, 3)),
    *((2, 2, 3, 3, 4, 4), (2, 2, 3, 3, 3, 3), (2, 2, 2, 3, 3, 3)),
)


def big_turn(scoring: Scoring) -> int:
    """A score that few turns exceed: twice the best everyday combination."""
    return 2 * max(1000, *(worth(best_split(scoring, dice)) for dice in _EVERYDAY))
