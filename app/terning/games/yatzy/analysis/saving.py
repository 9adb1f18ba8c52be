"""A fitted guess at what being allowed to save rolls adds to a Maxi Yatzy card."""

from operator import mul

from terning.analysis import tables
from terning.games.yatzy.analysis.tables import Prospects
from terning.games.yatzy.rules import PadGame
from terning.games.yatzy.scoring import MAXI, UPPER

TABLE = "maxi-yatzy-saved"
MOST_SAVED = 2 * len(MAXI.boxes)
# The boxes that saved rolls are spent on. They tend to be left for last, and compete for them.
_HARD = ("fives", "sixes", "three-pairs", "five-alike", "full-straight", "villa", "tower", "yatzy")
HARD = sum(1 << MAXI.boxes.index(name) for name in _HARD)
YATZY_BOX = MAXI.boxes.index("yatzy")
# The dice in each empty upper box that the bonus may take.
PACES = range(MAXI.dice + 1)
# A weight for each empty box and three for the boxes together, then three for each pace.
_FOR_BOXES = len(MAXI.boxes) + 3
WEIGHTS = _FOR_BOXES + 3 * len(PACES)


class SavedRolls:
    """Estimates what saved rolls add to the cards with one set of empty boxes."""

    def __init__(self, game: PadGame, prospects: Prospects, empty: int) -> None:
        self._weights = memoryview(tables.read(TABLE)).cast("f")
        left = game.forced * (len(MAXI.boxes) + 1) + empty.bit_count()
        self._first_row = left * (MOST_SAVED + 1)
        boxes = [empty >> box & 1 for box in range(len(MAXI.boxes))]
        self._hard, self._upper = (empty & HARD).bit_count(), sum(boxes[:UPPER])
        self._faces = sum(map(mul, boxes, range(1, UPPER + 1)))
        self._earned = prospects.rest(empty, 0)
        together = self._hard**2, self._hard * boxes[YATZY_BOX], self._earned - game.bonus
        self._features = [*boxes, *together]

    def added(self, rest: float, short: int, saved: int) -> float:
        """The points that saving rolls adds. `rest` is the card's worth if none can be saved."""
        first = (self._first_row + saved) * WEIGHTS
        row = self._weights[first : first + WEIGHTS]
        added: float = sum(map(mul, self._features, row))
        if 0 < short <= MAXI.dice * self._faces:
            below, beyond = divmod(short / self._faces, 1)
            for pace, nearness in ((int(below), 1 - beyond), (int(below) + 1, beyond)):
                if nearness:
                    alone, by_hard, by_upper = row[_FOR_BOXES + pace :: len(PACES)]
                    weight = alone + by_hard * self._hard + by_upper / self._upper
                    added += weight * nearness * (self._earned - rest)
        return added
