"""Dice as a table names them aloud."""

from collections import Counter

from terning.engine.dice import Dice
from terning.engine.errors import Translatable
from terning.ui.words import _, listed, ngettext

FACES = {
    1: Translatable("1s"),
    2: Translatable("2s"),
    3: Translatable("3s"),
    4: Translatable("4s"),
    5: Translatable("5s"),
    6: Translatable("6s"),
}
_ONE = {
    1: Translatable("the 1"),
    2: Translatable("the 2"),
    3: Translatable("the 3"),
    4: Translatable("the 4"),
    5: Translatable("the 5"),
    6: Translatable("the 6"),
}
_SEVERAL = {
    2: Translatable("two {faces}"),
    3: Translatable("three {faces}"),
    4: Translatable("four {faces}"),
    5: Translatable("five {faces}"),
    6: Translatable("six {faces}"),
}
_MOST_NAMED = 3


def in_words(dice: Dice) -> str:
    """Such as "three 1s and the 5". Dice of many faces are only listed."""
    counts = Counter(sorted(dice))
    if len(counts) > _MOST_NAMED:
        return listed(map(str, sorted(dice)))
    return listed(
        _(_SEVERAL[count], faces=FACES[face]) if count > 1 else _(_ONE[face])
        for face, count in counts.items()
    )


def so_many(count: int, face: int) -> str:
    """Such as "3 fives"."""
    return (
        ngettext("{count} one", "{count} ones", count),
        ngettext("{count} two", "{count} twos", count),
        ngettext("{count} three", "{count} threes", count),
        ngettext("{count} four", "{count} fours", count),
        ngettext("{count} five", "{count} fives", count),
        ngettext("{count} six", "{count} sixes", count),
    )[face - 1]
