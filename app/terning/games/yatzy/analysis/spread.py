"""How the points still to come on a card are spread about their mean.

The boxes are taken to be independent, each giving what it usually does when so many are left.
The chance of the bonus and the mean itself come from the card's own tables.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from math import erf, sqrt
from typing import NamedTuple

from terning.analysis import tables
from terning.games.yatzy.analysis.tables import Prospects
from terning.games.yatzy.rules import PadGame
from terning.games.yatzy.scoring import MAXI, UPPER

# A row of the table has the share, out of `WHOLE`, of each number of points in one box.
ROW, WHOLE = MAXI.yatzy + 1, 0xFFFF
# With at most so many boxes left, every sum is followed.
FEW = 3
# The upper section's sum lies about so many standard deviations higher when it earns the bonus.
_BONUS_GAP = 1.7
# Five points that stand for a normal distribution (Gauss-Hermite), with their weights.
_SIDE = ((1.35563, 0.22208), (2.85697, 0.01126))
_NORMAL = ((0.0, 0.53332), *_SIDE, *((-at, weight) for at, weight in _SIDE))

# Numbers of points, each with its chance.
Odds = list[tuple[float, float]]


def table_for(key: str) -> str:
    return f"{key}-spread"


class Spread(NamedTuple):
    """A distribution of points: one of the peaks, plus a normal error."""

    peaks: Odds
    deviation: float

    def odds(self) -> Odds:
        if not self.deviation:
            return self.peaks
        return [(x + at * self.deviation, p * w) for x, p in self.peaks for at, w in _NORMAL]

    def below(self, totals: range) -> list[float]:
        """The chance to stay under each total. To equal it counts half."""
        if self.deviation:
            found, scale = [0.0] * len(totals), sqrt(2) * self.deviation
            for peak, chance in self.peaks:
                under = [chance * (1 + erf((total - peak) / scale)) / 2 for total in totals]
                found = [a + b for a, b in zip(found, under, strict=True)]
            return found
        at = [0.0] * len(totals)
        for peak, chance in self.peaks:
            place, beyond = divmod(peak - totals.start, 1)
            at[int(place)] += chance * (1 - beyond)
            at[int(place) + 1] += chance * beyond
        found, so_far = [], 0.0
        for chance in at:
            found.append(so_far + chance / 2)
            so_far += chance
        return found


class Spreads:
    def __init__(self, game: PadGame, prospects: Prospects) -> None:
        self._game, self._prospects = game, prospects
        self._shares = memoryview(tables.read(table_for(game.key))).cast("H")
        self._box, self._box_variance = cache(self._read_box), cache(self._variance_of_box)
        self._sum = lru_cache(maxsize=32)(self._sum_of_boxes)
        self._variances = lru_cache(maxsize=32)(self._variances_of_sections)

    def of(self, empty: int, short: int) -> Spread:
        """The spread of the points to come. Like the tables, it includes an earned bonus."""
        if empty.bit_count() <= FEW:
            peaks, deviation = self._every_sum(empty, short), 0.0
        else:
            peaks, deviation = self._roughly(empty, short)
        shift = self._prospects.rest(empty, short) - _mean(peaks)
        return Spread([(points + shift, chance) for points, chance in peaks], deviation)

    def _every_sum(self, empty: int, short: int) -> Odds:
        left, upper = empty.bit_count(), empty % (1 << UPPER)
        sums, bonus = self._sum(upper, left), self._game.bonus
        usual = sum(chance for points, chance in sums if points >= short)
        if 1e-9 < usual < 1 - 1e-9:
            # A player goes for the bonus harder than the boxes' usual odds say, or less hard.
            earns = self._prospects.bonus_chance(empty, short)
            scales = (1 - earns) / (1 - usual), earns / usual
            sums = [(points, chance * scales[points >= short]) for points, chance in sums]
        sums = [(points + bonus * (points >= short), chance) for points, chance in sums]
        return _added(sums, self._sum(empty - upper, left))

    def _roughly(self, empty: int, short: int) -> tuple[Odds, float]:
        """A rough spread: peaks for the large bonus and Yatzy, and a deviation for the rest."""
        upper, lower = self._variances(empty)
        earns, gap = self._prospects.bonus_chance(empty, short), _BONUS_GAP * sqrt(upper)
        peaks = [(0.0, 1 - earns), (self._game.bonus + gap, earns)]
        yatzy = 1 << self._game.pad.boxes.index("yatzy")
        peaks = _added(peaks, self._sum(empty & yatzy, empty.bit_count()))
        return peaks, sqrt(lower + upper - gap**2 * earns * (1 - earns))

    def _variances_of_sections(self, empty: int) -> tuple[float, float]:
        left, yatzy = empty.bit_count(), self._game.pad.boxes.index("yatzy")
        each = [self._box_variance(box, left) * (empty >> box & 1) for box in range(yatzy)]
        return sum(each[:UPPER]), sum(each[UPPER:])

    def _sum_of_boxes(self, boxes: int, left: int) -> Odds:
        found: Odds = [(0, 1)]
        for box in range(boxes.bit_length()):
            if boxes >> box & 1:
                found = _added(found, self._box(box, left))
        return found

    def _variance_of_box(self, box: int, left: int) -> float:
        odds = self._box(box, left)
        return sum(points**2 * chance for points, chance in odds) - _mean(odds) ** 2

    def _read_box(self, box: int, left: int) -> Odds:
        # In forced order every box is played as if it were the last.
        first = ((0 if self._game.forced else left - 1) * len(self._game.pad.boxes) + box) * ROW
        shares = self._shares[first : first + ROW]
        total = sum(shares)
        return [(points, share / total) for points, share in enumerate(shares) if share]


def _mean(odds: Iterable[tuple[float, float]]) -> float:
    return sum([points * chance for points, chance in odds])


def _added(one: Odds, other: Odds) -> Odds:
    sums: defaultdict[float, float] = defaultdict(float)
    for points, chance in one:
        for more, its_chance in other:
            sums[points + more] += chance * its_chance
    return [each for each in sums.items() if each[1]]
