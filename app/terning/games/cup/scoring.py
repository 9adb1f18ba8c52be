"""The 21 throws of two dice. A throw's rank runs from 0 for the worst to 20 for 2-1."""

from terning.engine.dice import FACES, Dice, read_dice
from terning.engine.errors import IllegalMove, excerpt

RANKS = range(21)
BEST = RANKS[-1]


class Ranking:
    """One game's ranking of the throws, lowest first: mixed dice, doubles, then its best throws."""

    def __init__(self, *best: Dice) -> None:
        mixed = ((high, low) for high in FACES for low in range(1, high))
        # Each with the higher die first, as it is read at the table.
        self.throws: tuple[Dice, ...] = (
            *(dice for dice in mixed if dice not in best),
            *((face, face) for face in FACES),
            *best,
        )
        # How many of the 36 rolls give each throw.
        self.ways = tuple(1 if high == low else 2 for high, low in self.throws)
        self.odds = tuple(ways / 36 for ways in self.ways)
        # The chance to roll less than each rank.
        self.below = tuple(sum(self.ways[:rank]) / 36 for rank in range(len(RANKS) + 1))

    def rank_of(self, dice: Dice) -> int:
        return self.throws.index((max(dice), min(dice)))

    def reaching(self, rank: int) -> int:
        """How many of the 36 rolls are at least this good."""
        return sum(self.ways[rank:])

    def spell(self, verb: str, rank: int) -> str:
        high, low = self.throws[rank]
        return f"{verb} {high}{low}"

    def read(self, words: list[str]) -> int:
        text = " ".join(words)
        if len(text) != 2:
            raise IllegalMove("“{word}” is not a claim such as 54.", word=excerpt(text))
        return self.rank_of(read_dice(text))
