"""Dice as ascending tuples of faces, and their notation."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import factorial, prod

from terning.engine.errors import IllegalMove, excerpt

Dice = tuple[int, ...]

FACES = (1, 2, 3, 4, 5, 6)
_FACE_OF = {str(face): face for face in FACES}


def read_dice(words: Iterable[str]) -> Dice:
    try:
        return tuple(sorted(_FACE_OF[word] for word in words))
    except KeyError as unknown:
        raise IllegalMove(
            "A die shows 1 to 6, not “{word}”.", word=excerpt(*unknown.args)
        ) from None


def read_roll(words: Iterable[str], count: int) -> Dice:
    dice = read_dice(words)
    if len(dice) != count:
        raise IllegalMove(
            "The number of dice must be {count}, not {given}.", count=count, given=len(dice)
        )
    return dice


def read_number(words: list[str]) -> int:
    """The one whole number that follows a verb such as `total` or `leave`."""
    text = " ".join(words)
    if not (text.isascii() and text.isdigit() and len(text) <= 6):
        raise IllegalMove("“{word}” is not a whole number of up to six digits.", word=excerpt(text))
    return int(text)


def spell(verb: str, dice: Iterable[int]) -> str:
    return " ".join([verb, *map(str, sorted(dice))])


def without(dice: Dice, taken: Dice) -> Dice:
    """The dice that are left, refusing to take any that are not there."""
    rest = list(dice)
    for face in taken:
        if face not in rest:
            raise IllegalMove("{taken} is not among the dice {dice}.", taken=taken, dice=dice)
        rest.remove(face)
    return tuple(rest)


@cache
def selections(dice: Dice) -> tuple[Dice, ...]:
    """Every different way to pick some of the dice, from none to all."""
    picks = (pick for size in range(len(dice) + 1) for pick in combinations(dice, size))
    return tuple(dict.fromkeys(picks))


def read_signed(words: list[str]) -> int:
    """The whole number in these words, which may have a minus in front."""
    text = " ".join(words)
    return read_number([text.removeprefix("-")]) * (-1 if text.startswith("-") else 1)


@cache
def outcomes(count: int) -> tuple[tuple[Dice, float], ...]:
    """Every different roll of this many dice, in ascending order, with its chance."""
    orders, rolls = factorial(count), 6**count
    return tuple(
        (dice, orders // prod(factorial(dice.count(face)) for face in FACES) / rolls)
        for dice in combinations_with_replacement(FACES, count)
    )
