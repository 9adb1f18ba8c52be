"""The two-player chances under house rules that have no table, worked out in a few seconds.

To solve a turn for every pair of scores would take minutes. So a few ways to play a turn are solved
once, from careful to reckless, and each pair of scores takes the way that serves it best.
"""

from collections import defaultdict
from collections.abc import Generator, Iterator
from math import expm1, sqrt
from operator import mul
from typing import NamedTuple

from terning.games.ten_thousand.analysis import STEP
from terning.games.ten_thousand.analysis.last_round import LastRound
from terning.games.ten_thousand.analysis.turn import Payoff, TurnValues
from terning.games.ten_thousand.rules import TenThousand

# How much more each further step is worth than the one before, as a rate.
_APPETITES = (-0.03, 0.001, 0.015, 0.03, 0.05)
# No turn is followed beyond this many steps.
_TOP = 100
# When both are so near the target, a score gets ways of its own. Such a way serves until what the
# banks are worth has changed by `_STALE`, or by more where one turn seldom ends the game.
_NEAR, _STALE, _ONE_TURN = 64, 0.045, 30
# How far past the target a turn is followed, when a last round comes after it.
_BEYOND = 36
# Elsewhere the best way changes slowly, and is looked for at one pair in so many.
_STRIDE = 6


class _Way(NamedTuple):
    """What a way to play a turn gives."""

    # The chance of each bank, from `least` steps up.
    least: int
    banks: list[float]
    # The chance that the score stays as it is, and that a roll wins the game.
    stays: float
    wins: float = 0.0

    def within(self, need: int) -> "_Way":
        """The same way, where a bank beyond `need` counts nothing."""
        kept = max(need + 1 - self.least, 0)
        return self._replace(banks=self.banks[:kept], stays=self.stays + sum(self.banks[kept:]))


class HouseDuel:
    """Row 0 is for a player who has not entered. The others are scores, a step apart."""

    def __init__(self, game: TenThousand, last_round: LastRound) -> None:
        self._game, self._last_round = game, last_round
        # The row of a score of 0. Those before it are for players whom penalties have set back.
        self.zero = 1 + 2 * game.third_bust // STEP
        self.size = self.zero + game.target // STEP
        # By the other's row: the chance of one who has banked up to each row, or past the last.
        self._after: list[list[float]] = []
        self._ways: dict[int, list[_Way]] = {}
        # By row: the gains that its latest own way was solved for.
        self._solved_for: dict[int, list[float]] = {}

    def solving(self) -> Generator[None, None, Iterator[list[float]]]:
        """Work in short steps, and return the chance of the player to move, row by row."""
        game, size = self._game, self.size
        yield from self._last_round.prepare()
        for other in range(size):
            self._after.append([0.5] * size + self._finishes(other))
            yield
        usual = yield from self._usual_ways(game.min_bank // STEP)
        for low in reversed(range(size)):
            if not low and game.entry > game.min_bank:
                usual = yield from self._usual_ways(game.entry // STEP)
            need = size - (low or self.zero)
            reach = self._last_round.reach(need)
            self._ways[low] = [way.within(need) if game.exact else way for way in usual]
            self._ways[low].append(_Way(need, [reach], 1 - reach))
            yield from self._solve_row(low)
        after, self._after, self._ways, self._solved_for = self._after, [], {}, {}
        return ([1 - chance for chance in row[:size]] for row in after)

    def _solve_row(self, low: int) -> Iterator[None]:
        """Solve a row against those ahead of it. A bust hands the other the same two scores."""
        ways, size = self._ways, self.size
        mine: list[_Way] = []
        theirs: list[_Way] = []
        for high in reversed(range(low, size)):
            if size - high <= _NEAR or high % _STRIDE == 0 or not low:
                mine, theirs = self._settle(low, high, ways[low], ways[high])
                for row, other in dict.fromkeys([(low, high), (high, low)]):
                    if self._wants_a_way(row, other):
                        way = yield from self._own_way(row, other)
                        ways[row][len(_APPETITES) + 1 : -1] = []
                        ways[row].append(way)
                        mine, theirs = self._settle(low, high, ways[low], ways[high])
                yield
            else:
                self._settle(low, high, mine, theirs)

    def _wants_a_way(self, row: int, other: int) -> bool:
        """Whether the target is too near for the usual ways, and the row's own is stale."""
        game, need = self._game, self.size - (row or self.zero)
        # Safe hot dice make a turn ten times as slow to solve, and a last round several.
        safe = game.hot_dice == "safe"
        if game.exact:
            # The usual ways do nothing to keep from passing the target, so they fail further off.
            near, slower = (_NEAR, 3) if safe else (_TOP, 2 if need > _NEAR else 1)
        else:
            near, slower = (_ONE_TURN, 8) if safe else (_NEAR, 3 if game.last_round else 1)
        if need > (near if row else _TOP) or self.size - other > _NEAR:
            return False
        if row not in self._solved_for:
            return True
        at_stake = max(1 - self._after[other][row], 0)
        gains = zip(self._gains(row, other), self._solved_for[row], strict=True)
        change = max(abs(now - then) for now, then in gains)
        return change * sqrt(at_stake) > _STALE * slower * max(need / _ONE_TURN, 1)

    def _gains(self, row: int, other: int) -> list[float]:
        """What some banks gain over a bust, as shares of what a win would."""
        after, start = self._after[other], row or self.zero
        at_stake = max(1 - after[row], 1e-9)
        banks = [after[self.size], *after[start + 2 : self.size + _BEYOND : 3]]
        return [(bank - after[row]) / at_stake for bank in banks]

    def _settle(
        self, low: int, high: int, mine: list[_Way], theirs: list[_Way]
    ) -> tuple[list[_Way], list[_Way]]:
        """Store both chances of a pair, and return the way that each player does best with."""
        own, others = self._worths(low, high, mine), self._worths(high, low, theirs)
        bust = self._after[min(high + 1, self.size - 1)][low]
        for _ in range(3 if len(own) > 1 else 1):
            first = _best(own, bust)
            second = _best(others, 1 - own[first][0] - own[first][1] * bust)
            wins, bust = _both(own[first], others[second])
        self._after[low][high], self._after[high][low] = 1 - wins, bust
        return [mine[first]], [theirs[second]]

    def _worths(self, row: int, other: int, ways: list[_Way]) -> list[tuple[float, float]]:
        """For each way: what its banks add to the chance to win, and how often it stays."""
        after, start = self._after[other], row or self.zero
        return [
            (wins + sum(map(mul, banks, after[start + least : start + least + len(banks)])), stays)
            for least, banks, stays, wins in ways
        ]

    def _finishes(self, other: int) -> list[float]:
        """The chance to win with each sum from the target up."""
        game, score = self._game, (other or self.zero) - self.zero
        totals = range(game.target // STEP, game.target // STEP + (1 if game.exact else _TOP))
        return [self._last_round.holds(total, 0, [score]) for total in totals]

    def _usual_ways(self, least: int) -> Generator[None, None, list[_Way]]:
        ways = []
        for appetite in _APPETITES:
            worths = [expm1(appetite * stake) / appetite for stake in range(_TOP + 1)]
            ways.append((yield from self._way(worths, 0, least, worths[-1])))
        return ways

    def _own_way(self, row: int, other: int) -> Generator[None, None, _Way]:
        game, start, after = self._game, row or self.zero, self._after[other]
        need, bust = self.size - start, after[row]
        self._solved_for[row] = self._gains(row, other)
        least = max(min(game.min_bank // STEP, need), 0 if row else game.entry // STEP)
        worths = after[start : self.size + (_BEYOND if game.last_round else 1)]
        way = yield from self._way(worths + [bust] * game.exact, bust, least, 1)
        return way.within(need) if game.exact else way

    def _way(
        self, worths: list[float], bust: float, least: int, win: float
    ) -> Generator[None, None, _Way]:
        """The best way to play for these worths of each bank. The last holds for all beyond it."""
        game, top = self._game, len(worths) - 1
        payoff = Payoff(lambda stake: worths[min(stake, top)], bust, least, top, win)
        found = defaultdict[int, float](float)
        yield from TurnValues(game.scoring, game.hot_dice, payoff).following(found)
        wins, first = 1 - sum(found.values()), max(least, 1)
        banks = [found.pop(stake, 0.0) for stake in range(first, top)]
        banks.append(sum(chance for stake, chance in found.items() if stake >= first))
        return _Way(first, banks, 1 - wins - sum(banks), wins)


def _best(worths: list[tuple[float, float]], bust: float) -> int:
    totals = [banked + stays * bust for banked, stays in worths]
    return totals.index(max(totals))


def _both(own: tuple[float, float], other: tuple[float, float]) -> tuple[float, float]:
    """A player's chance when about to roll, and when the other is, given how each plays."""
    (banked, stays), (their_banked, they_stay) = own, other
    wins = (banked + stays * (1 - their_banked - they_stay)) / (1 - stays * they_stay)
    return wins, 1 - their_banked - they_stay * (1 - wins)
