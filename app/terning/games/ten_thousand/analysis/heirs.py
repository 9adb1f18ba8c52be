"""How much of a bank's worth is left when the other may inherit it, known at a grid of scores."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate

from terning.games.ten_thousand.position import DICE
from terning.games.ten_thousand.rules import TenThousand

# The grid's distances from the target, in steps. What an offer is worth changes fastest near it.
_DISTANCES = (1, 2, 3, 4, 6, 8, 10, 13, 16, 20, 24, 29, 35, 42, 50, 60, 75, 95, 120, 155, 210, 290)
# No stake above this is told apart, nor one so far past the target when a last round follows.
_TOP, _BEYOND = 100, 30
# A share is stored in a byte, in these parts. It is above 1 where the heir would rather decline.
_PARTS, _BYTE = 220, 256


class Heirs:
    """Rows are those of `HouseDuel`, of which there are `size`."""

    def __init__(self, game: TenThousand, size: int) -> None:
        self._size, self._beyond = size, _BEYOND if game.last_round and not game.exact else 1
        # Safe hot dice make a turn ten times as slow to solve.
        distances = _DISTANCES[:: 2 if game.hot_dice == "safe" else 1]
        self.grid = sorted({0, 1, *(size - each for each in distances if each < size)})
        # By the rows of the heir and the banker: for each number of dice, the share at each stake.
        self._shares: dict[tuple[int, int], bytes] = {}

    def around(self, row: int) -> list[tuple[int, float]]:
        """The rows of the grid between which this one lies, with the weight of each."""
        at = bisect_right(self.grid, row)
        if (low := self.grid[at - 1]) == row:
            return [(row, 1.0)]
        weight = (row - low) / (self.grid[at] - low)
        return [(low, 1 - weight), (self.grid[at], weight)]

    def top(self, heir: int) -> int:
        """The highest stake that is told apart for an heir on this row."""
        return min(self._size - heir + self._beyond, _TOP)

    def guess(self, heir: int, banker: int) -> None:
        """Until a pair is solved, give it the shares against the grid's next banker, or else 1."""
        whole = bytes([_PARTS]) * DICE * (self.top(heir) + 1)
        later = (self._shares.get((heir, row)) for row in self.grid if row > banker)
        self._shares[heir, banker] = next(later, None) or whole

    def note(self, heir: int, banker: int, by_stake: list[list[float]]) -> None:
        """Store the shares at a pair of the grid, for each stake up to `top`."""
        shares = (share for by_dice in zip(*by_stake, strict=True) for share in by_dice)
        self._shares[heir, banker] = bytes(min(round(each * _PARTS), _BYTE - 1) for each in shares)

    def shares(self, heir: int, banker: int, stake: int) -> list[float]:
        """By the dice left: the banker's chance if this stake is inherited, over that if not."""
        # Those whom penalties have sunk below the first row count as on it.
        heir, banker = (row if row >= 0 else 1 for row in (heir, banker))
        found, need = [0.0] * DICE, self._size - heir
        for row, weight in self.around(heir):
            top = self.top(row)
            # The stake that takes an heir on that row as far towards the target.
            whole, part = divmod(min(stake + (heir - row) * min(stake / need, 1), top), 1)
            for other, times in self.around(banker):
                stored = self._shares[row, other]
                for at, portion in ((int(whole), 1 - part), (int(whole) + 1, part)):
                    if scale := weight * times * portion / _PARTS:
                        each = stored[at :: top + 1]
                        found = [a + scale * b for a, b in zip(found, each, strict=True)]
        return found

    def packing(self) -> Iterator[bytes]:
        """The shares of each pair, in a form that compresses well: the differences between them."""
        for _pair, shares in sorted(self._shares.items()):
            yield bytes((a - b) % _BYTE for a, b in zip(shares, b"\0" + shares, strict=False))

    def unpacking(self, data: bytes) -> Iterator[None]:
        """Read what `packing` gave, in short steps."""
        end = 0
        for heir in self.grid:
            for banker in self.grid:
                start, end = end, end + DICE * (self.top(heir) + 1)
                self._shares[heir, banker] = bytes(n % _BYTE for n in accumulate(data[start:end]))
            yield
