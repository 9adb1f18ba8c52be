"""The best way to play one turn, given what each way to end it is worth."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from copy import copy
from functools import cache
from typing import NamedTuple

from terning.games.ten_thousand.analysis.throws import Throw, place, throws_for
from terning.games.ten_thousand.limits import HotDice
from terning.games.ten_thousand.position import DICE
from terning.games.ten_thousand.scoring import Scoring

_AT_A_TIME = 20
# A line of play that is less likely than this is not followed, but banked.
_RARE = 2e-5


class Payoff(NamedTuple):
    """What the ends of a turn are worth."""

    bank: Callable[[int], float]
    bust: float
    # The lowest stake that may be banked, and one from which rolling on is never better.
    least: int
    top: int
    # What it is worth to win the game with a roll.
    win: float = 1.0
    # A bank by its stake and the dice that it leaves, where the next player may inherit them.
    bank_leaving: Callable[[int, int], float] | None = None


def _average(throw: Throw, ahead: list[float], bust: float, win: float) -> float:
    """The expected worth of a roll under best play. `ahead` has the worths from its stake up."""
    total = throw.bust * bust + throw.wins * win
    bests = [-1e9]
    for chance, parent, choice in throw.links:
        best = bests[parent]
        if ahead[choice] > best:
            best = ahead[choice]
        bests.append(best)
        total += chance * best
    return total


def _best_choices(throw: Throw, ahead: list[float]) -> dict[int, float]:
    """How often a roll leads to each choice under best play."""
    bests: list[int] = [0]
    chances: defaultdict[int, float] = defaultdict(float)
    for chance, parent, choice in throw.links:
        bests.append(
            choice if not parent or ahead[choice] > ahead[bests[parent]] else bests[parent]
        )
        chances[bests[-1]] += chance
    return chances


class TurnValues:
    """The worths in one turn, solved on demand from the top stake down, but not below `floor`."""

    def __init__(self, scoring: Scoring, hot_dice: HotDice, payoff: Payoff, floor: int = 0) -> None:
        self.bank = cache(payoff.bank)
        self.bust = payoff.bust
        self._win = payoff.win
        self._bank_leaving = payoff.bank_leaving
        self._least = payoff.least
        self._throws = throws_for(scoring)
        self._hot_dice = hot_dice
        self._floor = floor
        self._top = self._solved = max(payoff.top, payoff.least, floor)
        # The better of banking and rolling on, for each stake and number of dice left.
        self._worths = [0.0] * ((self._solved - floor) * DICE)

    def banking(self, left: int, stake: int) -> float:
        """The worth of banking this much, and leaving this many dice."""
        return self._bank_leaving(stake, left) if self._bank_leaving else self.bank(stake)

    def rolling(self, count: int, stake: int, *, inherited: bool = False) -> float:
        """The worth of rolling this many dice. Six that are inherited make nothing safe."""
        self._bank_up_to(max(stake, self._solved) + self._throws.most)
        while self._solved > stake + 1:
            self._solved -= 1
            self._solve(self._solved)
        ahead = self._ahead(stake)
        return self._at_risk(count, ahead) if inherited else self._rolling(count, stake, ahead)

    def needing(self, least: int) -> "TurnValues":
        """A copy of this turn with a higher least bank. It reuses what is solved from there up."""
        self.rolling(DICE, least - 1)
        turn = copy(self)
        turn._least, turn._solved, turn._worths = least, least, self._worths.copy()
        return turn

    def solving(self, stake: int) -> Iterator[None]:
        """Solve down to this stake, with a pause every few milliseconds."""
        # Safe hot dice are a turn within the turn, at every stake.
        stride = _AT_A_TIME // 10 if self._hot_dice == "safe" else _AT_A_TIME
        while self._solved > stake + stride:
            self.rolling(DICE, self._solved - stride - 1)
            yield

    def following(self, banks: defaultdict[int, float]) -> Iterator[None]:
        """Add to `banks` how often best play banks each stake, in short steps. A bust is 0."""
        yield from self.solving(0)
        self.rolling(DICE, 0)
        when_safe = cache(self._worths_when_safe)
        # By stake: the chance to be there with so many dice left, and so much safe.
        lines = defaultdict[int, defaultdict[tuple[int, int], float]](lambda: defaultdict(float))
        lines[0][DICE, 0] = 1
        while lines:
            for (count, safe), chance in lines.pop(stake := min(lines)).items():
                if stake >= self._top or chance < _RARE:
                    banks[stake] += chance
                    continue
                if count == DICE and self._secures(stake):
                    safe = stake
                ahead = when_safe(safe)[(stake - safe) * DICE :] if safe else self._ahead(stake)
                if self._may_bank(count, stake) and self.bank(stake) >= ahead[count - 1]:
                    banks[stake] += chance
                    continue
                throw = self._throws.by_count[count]
                banks[safe] += chance * throw.bust
                for choice, share in _best_choices(throw, ahead).items():
                    lines[stake + choice // DICE][choice % DICE + 1, safe] += chance * share
            yield

    def _may_bank(self, count: int, stake: int) -> bool:
        return stake >= max(self._least, 1) and (count < DICE or self._hot_dice != "must-roll")

    def _secures(self, stake: int) -> bool:
        """Whether hot dice at this stake make it safe."""
        may = self._hot_dice == "safe" and stake >= max(self._least, 1)
        return may and self.bank(stake) != self.bust

    def _solve(self, stake: int) -> None:
        start, ahead = (stake - self._floor) * DICE, self._ahead(stake)
        for count in range(1, DICE + 1):
            worth = self._rolling(count, stake, ahead)
            if stake >= self._least and (count < DICE or self._hot_dice != "must-roll"):
                worth = max(worth, self.banking(count, stake))
            self._worths[start + count - 1] = worth

    def _ahead(self, stake: int) -> list[float]:
        """The worths from this stake, as far as six dice can take it."""
        start = (stake - self._floor) * DICE
        return self._worths[start : start + (self._throws.most + 1) * DICE]

    def _rolling(self, count: int, stake: int, ahead: list[float]) -> float:
        if count == DICE and self._secures(stake):
            worths = self._worths_when_safe(stake)
            return _average(self._throws.by_count[DICE], worths, self.bank(stake), self._win)
        return self._at_risk(count, ahead)

    def _at_risk(self, count: int, ahead: list[float]) -> float:
        return _average(self._throws.by_count[count], ahead, self.bust, self._win)

    def _worths_when_safe(self, safe: int) -> list[float]:
        """The worths from this stake up, when a bust before the next hot dice banks it."""
        throws, bust, worths = self._throws, self.bank(safe), self._ahead(safe)
        for count, gained in throws.stops:
            rolling = _average(throws.by_count[count], worths[gained * DICE :], bust, self._win)
            worths[place(count, gained)] = max(rolling, self.banking(count, safe + gained))
        return worths

    def _bank_up_to(self, last: int) -> None:
        """Fill in the worths above the top stake, where one banks as soon as the rules allow."""
        for stake in range(self._floor + len(self._worths) // DICE, last + 1):
            if self._bank_leaving:
                self._worths += [self._bank_leaving(stake, left) for left in range(1, DICE + 1)]
            else:
                self._worths += [self.bank(stake)] * DICE
            if self._hot_dice == "must-roll":
                self._worths[-1] = self._one_more_roll(self.bank(stake))

    def _one_more_roll(self, bank: float) -> float:
        risk = self._throws.forced_risk
        return risk * self.bust + (1 - risk) * bank
