"""What the combinations of 10 000 are called."""

from terning.engine.dice import Dice
from terning.engine.errors import Translatable
from terning.games.ten_thousand.scoring import Combination, Name
from terning.ui.dice_words import FACES
from terning.ui.words import _

MIXED: dict[Name, Translatable] = {
    "straight": Translatable("Straight"),
    "three-pairs": Translatable("Three pairs"),
    "two-triples": Translatable("Two triples"),
    "low-straight": Translatable("Straight, 1 to 5"),
    "high-straight": Translatable("Straight, 2 to 6"),
    "four-and-pair": Translatable("Four alike and a pair"),
    "full-house": Translatable("Three alike and a pair"),
}
_SINGLE = {1: Translatable("One 1"), 5: Translatable("One 5")}
_ALIKE = {
    2: Translatable("Two {faces}"),
    3: Translatable("Three {faces}"),
    4: Translatable("Four {faces}"),
    5: Translatable("Five {faces}"),
    6: Translatable("Six {faces}"),
}


def alike_words(dice: Dice) -> str:
    return _(_SINGLE[dice[0]]) if len(dice) == 1 else _(_ALIKE[len(dice)], faces=FACES[dice[0]])


def combination_name(combination: Combination) -> str:
    mixed = MIXED.get(combination.name)
    return _(mixed) if mixed else alike_words(combination.dice)
