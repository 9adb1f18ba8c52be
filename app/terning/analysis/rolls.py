"""How dice fall."""

from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod

from terning.engine.dice import FACES, Dice


@cache
def outcomes(count: int) -> tuple[tuple[Dice, float], ...]:
    """Every different roll of this many dice, in ascending order, with its chance."""
    orders, rolls = factorial(count), 6**count
    return tuple(
        (dice, orders // prod(factorial(dice.count(face)) for face in FACES) / rolls)
        for dice in combinations_with_replacement(FACES, count)
    )
