"""The best way to play one turn, given what each way to end it is worth."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from terning.games.ten_thousand.analysis.throws import Throw, place, throws_for
from terning.games.ten_thousand.rules import DICE, HotDice
from terning.games.ten_thousand.scoring import Scoring

_AT_A_TIME = 20


class Payoff(NamedTuple):
    """What the ends of a turn are worth."""

    bank: Callable[[int], float]
    bust: float
    # The lowest stake that may be banked, and one from which rolling on is never better.
    least: int
    top: int


def _average(throw: Throw, worths: list[float], start: int, bust: float) -> float:
    """The worth of a roll, when the best choice is taken from whatever comes."""
    total = throw.bust * bust
    bests = [-1e9]
    for chance, parent, choices in throw.kinds:
        best = bests[parent]
        for choice in choices:
            worth = worths[start + choice]
            if worth > best:
                best = worth
        bests.append(best)
        total += chance * best
    return total


class Turn:
    """Works down from the top stake as far as it is asked, which is never below `floor`."""

    def __init__(self, scoring: Scoring, hot_dice: HotDice, payoff: Payoff, floor: int = 0) -> None:
        self.bank = cache(payoff.bank)
        self.bust = payoff.bust
        self._least = payoff.least
        self._throws = throws_for(scoring)
        self._hot_dice = hot_dice
        self._floor = floor
        self._solved = max(payoff.top, payoff.least, floor)
        # The better of banking and rolling on, for each stake and number of dice left.
        self._worths = [0.0] * ((self._solved - floor) * DICE)

    def rolling(self, count: int, stake: int) -> float:
        """The worth of rolling this many dice with this much at stake."""
        self._bank_up_to(max(stake, self._solved) + self._throws.most)
        while self._solved > stake + 1:
            self._solved -= 1
            self._solve(self._solved)
        return self._rolling(count, stake)

    def solving(self, stake: int) -> Iterator[None]:
        """Work down to this stake, with a pause every few milliseconds."""
        while self._solved > stake + _AT_A_TIME:
            self.rolling(DICE, self._solved - _AT_A_TIME)
            yield

    def _solve(self, stake: int) -> None:
        start = (stake - self._floor) * DICE
        for count in range(1, DICE + 1):
            worth = self._rolling(count, stake)
            if stake >= self._least and (count < DICE or self._hot_dice != "must-roll"):
                worth = max(worth, self.bank(stake))
            self._worths[start + count - 1] = worth

    def _rolling(self, count: int, stake: int) -> float:
        secures = count == DICE and self._hot_dice == "safe" and stake >= max(self._least, 1)
        if secures and self.bank(stake) != self.bust:
            return self._rolling_safely(stake)
        start = (stake - self._floor) * DICE
        return _average(self._throws.by_count[count], self._worths, start, self.bust)

    def _rolling_safely(self, safe: int) -> float:
        """Up to the next hot dice, every bust banks `safe`."""
        throws, bust = self._throws, self.bank(safe)
        start = (safe - self._floor) * DICE
        worths = self._worths[start : start + (throws.most + 1) * DICE]
        for count, gained in throws.stops:
            rolling = _average(throws.by_count[count], worths, gained * DICE, bust)
            worths[place(count, gained)] = max(rolling, self.bank(safe + gained))
        return _average(throws.by_count[DICE], worths, 0, bust)

    def _bank_up_to(self, last: int) -> None:
        """Above the top every stake is banked, as soon as the rules allow."""
        for stake in range(self._floor + len(self._worths) // DICE, last + 1):
            bank = self.bank(stake)
            hot = self._one_more_roll(bank) if self._hot_dice == "must-roll" else bank
            self._worths += [bank] * (DICE - 1) + [hot]

    def _one_more_roll(self, bank: float) -> float:
        risk = self._throws.forced_risk
        return risk * self.bust + (1 - risk) * bank
