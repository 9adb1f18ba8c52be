"""The two-player chances under `piggyback`, as a correction of those without it.

Whole turns are solved at a grid of scores, from the target down. The correction is smooth, so
between them it is interpolated.
"""

from collections.abc import Generator, Iterator
from functools import cache
from math import exp, log

from terning.games.ten_thousand.analysis import STEP
from terning.games.ten_thousand.analysis.heirs import Heirs
from terning.games.ten_thousand.analysis.last_round import LastRound
from terning.games.ten_thousand.analysis.turn import Payoff, TurnValues
from terning.games.ten_thousand.position import DICE
from terning.games.ten_thousand.rules import TenThousand

# Keeps the odds of a sure thing finite.
_UNSURE = 1e-9
# An heir of the highest stake that is told apart may roll on for so many steps.
_FURTHER = 20


class HeirDuel:
    """`plain` has `HouseDuel`'s chances. What inheriting is worth is noted in `heirs`."""

    def __init__(
        self, game: TenThousand, last_round: LastRound, heirs: Heirs, plain: list[list[float]]
    ) -> None:
        self._game, self._last_round, self._heirs, self._plain = game, last_round, heirs, plain
        self._size = len(plain)
        self._zero = self._size - game.target // STEP
        # At pairs of the grid: what is added to the log odds of the player to move.
        self._shifts: dict[tuple[int, int], float] = {}

    def solving(self) -> Generator[None, None, Iterator[list[float]]]:
        """Work in short steps, and return the chance of the player to move, row by row."""
        grid = self._heirs.grid
        for low in reversed(range(len(grid))):
            for high in reversed(range(low, len(grid))):
                # A bust or a small bank leads from each of the two to the other.
                pairs = dict.fromkeys([(low, high), (high, low)])
                for mover, other in pairs:
                    self._guess(mover, other)
                for mover, other in pairs:
                    yield from self._solve(grid[mover], grid[other])
        return map(self._row, range(self._size))

    def _guess(self, mover: int, other: int) -> None:
        """Start the pair at these places in the grid from its neighbours nearer the target."""
        (row, *up), (column, *on) = (self._heirs.grid[at : at + 2] for at in (mover, other))
        shifts = self._shifts
        known = [shifts[row, each] for each in on if (row, each) in shifts]
        known += [shifts[each, column] for each in up if (each, column) in shifts]
        shifts[row, column] = sum(known) - (shifts[up[0], on[0]] if len(known) == 2 else 0)
        self._heirs.guess(row, column)

    def _solve(self, mover: int, other: int) -> Iterator[None]:
        game, heirs = self._game, self._heirs
        turn = TurnValues(game.scoring, game.hot_dice, self._payoff(mover, other))
        yield from turn.solving(0)
        fresh = turn.rolling(DICE, 0)
        lost = max(1 - fresh, _UNSURE)
        by_stake = []
        for stake in range(heirs.top(mover) + 1):
            worths = (turn.rolling(left, stake, inherited=True) for left in range(1, DICE + 1))
            by_stake.append([max(1 - worth, 0) / lost for worth in worths])
            yield
        heirs.note(mover, other, by_stake)
        shift = _log_odds(fresh) - _log_odds(self._plain[mover][other])
        if mover == other:
            # It is its own mirror, so a guess that is too high gives a result that is too low.
            shift = (shift + self._shifts[mover, mover]) / 2
        self._shifts[mover, other] = shift

    def _payoff(self, mover: int, other: int) -> Payoff:
        game, heirs, last_round = self._game, self._heirs, self._last_round
        start = mover or self._zero
        own, theirs = start - self._zero, (other or self._zero) - self._zero
        need, bust = self._size - start, 1 - self._chance(other, mover)

        @cache
        def bank(stake: int) -> float:
            if stake < need:
                return 1 - self._chance(other, start + stake)
            if game.exact and stake > need:
                return bust
            return last_round.holds(own + stake, 0, [theirs])

        @cache
        def shares(stake: int) -> list[float]:
            if stake < need:
                return heirs.shares(other, start + stake, stake)
            return last_round.left_by_an_heir(own, 0, theirs, stake)

        def leaving(stake: int, left: int) -> float:
            return bank(stake) * min(shares(stake)[left - 1], 1)

        least = max(min(game.min_bank // STEP, need), 0 if mover else game.entry // STEP)
        top = heirs.top(mover) + _FURTHER
        if game.exact or not game.last_round:
            top = min(top, need + 1)
        inherits = other or not game.entry
        return Payoff(bank, bust, least, top, 1, leaving if inherits else None)

    def _chance(self, mover: int, other: int) -> float:
        """The corrected chance of a mover on a row of the grid."""
        shift = sum(self._shifts[mover, row] * weight for row, weight in self._heirs.around(other))
        return _shifted(self._plain[mover][other], shift)

    def _row(self, mover: int) -> list[float]:
        around = self._heirs.around
        shifts = {
            other: sum(self._shifts[row, other] * weight for row, weight in around(mover))
            for other in self._heirs.grid
        }
        return [
            _shifted(chance, sum(shifts[row] * weight for row, weight in around(other)))
            for other, chance in enumerate(self._plain[mover])
        ]


def _log_odds(chance: float) -> float:
    return log(max(chance, _UNSURE) / max(1 - chance, _UNSURE))


def _shifted(chance: float, shift: float) -> float:
    return 1 / (1 + exp(-_log_odds(chance) - shift))
