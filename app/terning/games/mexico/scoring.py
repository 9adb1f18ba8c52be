"""The 21 throws of two dice in Mexico. A throw's rank runs from 0 for 3-1 to 20 for 2-1."""

from terning.engine.dice import FACES, Dice, read_dice
from terning.engine.errors import IllegalMove, excerpt

# Each with the higher die first, as it is read at the table.
THROWS: tuple[Dice, ...] = (
    *((high, low) for high in FACES[2:] for low in range(1, high)),
    *((face, face) for face in FACES),
    (2, 1),
)
RANKS = range(len(THROWS))
MEXICO = RANKS[-1]
# How many of the 36 rolls give each throw.
WAYS = tuple(1 if high == low else 2 for high, low in THROWS)


def rank_of(dice: Dice) -> int:
    return THROWS.index((max(dice), min(dice)))


def spell_claim(rank: int) -> str:
    high, low = THROWS[rank]
    return f"claim {high}{low}"


def read_claim(words: list[str]) -> int:
    text = " ".join(words)
    if len(text) != 2:
        raise IllegalMove("“{word}” is not a claim such as 54.", word=excerpt(text))
    return rank_of(read_dice(text))
