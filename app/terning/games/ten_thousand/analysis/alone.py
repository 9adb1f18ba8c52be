"""The strategy for one player alone, who wants to reach the target in the fewest turns.

A turn seeks the highest worth, so here a worth is the turns after this one, as a negative.
"""

from collections.abc import Callable
from functools import cache, cached_property
from operator import ne

from terning.analysis import tables
from terning.games.ten_thousand.analysis import STEP
from terning.games.ten_thousand.analysis.duels import SIZE, rules_of
from terning.games.ten_thousand.analysis.race import PENALTY_RISK
from terning.games.ten_thousand.analysis.turn import Payoff, TurnValues
from terning.games.ten_thousand.position import DICE, Position
from terning.games.ten_thousand.rules import TenThousand

TABLE = "ten-thousand-alone"
# The table has a row for each of these. Alone, a last round is nothing, and the entry is solved
# when it is asked for.
RULES = ("ten-thousand", "ten-thousand-exact", "farkle")

# How many steps ahead an estimate follows a turn.
_NEAR = 120
_TOLERANCE = 1e-7

# The expected turns, by the steps to the target.
TurnsFor = Callable[[int], float]


def _payoff(game: TenThousand, need: int, least: int, later: TurnsFor, bust: float) -> Payoff:
    def bank(stake: int) -> float:
        if stake <= need:
            return -later(need - stake)
        return -bust if game.exact else 0.0

    return Payoff(bank, -bust, least, need + 1, win=0.0)


def turns_from(game: TenThousand, need: int, least: int, later: TurnsFor, guess: float) -> float:
    """The expected turns from a position to which a bust leads back, by the secant method."""

    def error(turns: float) -> float:
        payoff = _payoff(game, need, least, later, turns)
        turn = TurnValues(game.scoring, game.hot_dice, payoff._replace(top=min(need + 1, SIZE + 1)))
        return 1 - turn.rolling(DICE, 0) - turns

    before, off_before = guess, error(guess)
    turns = before + off_before
    while abs(off := error(turns)) > _TOLERANCE:
        before, off_before, turns = turns, off, turns - off * (turns - before) / (off - off_before)
    return turns


def _unlikeness(game: TenThousand, other: TenThousand) -> tuple[bool, int]:
    return game.exact != other.exact, sum(map(ne, game.scoring, other.scoring))


class Alone:
    def __init__(self, game: TenThousand) -> None:
        self._game = game
        self._name = min(RULES, key=lambda name: _unlikeness(game, rules_of(name)))
        tabled = rules_of(self._name)
        self.exact = (
            (game.scoring, game.exact, game.hot_dice) == (tabled.scoring, tabled.exact, "may-roll")
            and not (game.min_bank or game.third_bust)
            and game.target <= SIZE * STEP
        )
        self._turns_for = cache(self._read)

    def turns_before(self, state: Position) -> float:
        """The expected turns, counting the one that is about to begin."""
        game = self._game
        if game.entry_due(state):
            return self._from_the_start
        feared = round(game.third_bust * PENALTY_RISK[state.busts[0]])
        return self._turns_for((game.short_of_target(state) + feared) // STEP)

    def turn(self, state: Position, floor: int) -> TurnValues:
        game, need = self._game, self._game.short_of_target(state) // STEP
        bust = self.turns_before(game.apply(state._replace(safe=0), "total 0")[1])
        payoff = _payoff(game, need, game.least_bank(state) // STEP, self._turns_for, bust)
        if state.safe:
            payoff = payoff._replace(bust=payoff.bank(state.safe // STEP))
        if not self.exact:
            payoff = payoff._replace(top=min(payoff.top, floor + _NEAR))
        return TurnValues(game.scoring, game.hot_dice, payoff, floor)

    @cached_property
    def _from_the_start(self) -> float:
        game, need = self._game, self._game.target // STEP
        least = game.least_bank(game.start(1)) // STEP
        return turns_from(game, need, least, self._turns_for, self._turns_for(need))

    @cached_property
    def _row(self) -> list[float]:
        first = RULES.index(self._name) * (SIZE + 1)
        return list(memoryview(tables.read(TABLE)).cast("f")[first : first + SIZE + 1])

    @cached_property
    def _slope(self) -> float:
        """The turns that one more step takes in the table, far from the target."""
        return (self._row[SIZE] - self._row[SIZE // 2]) / (SIZE // 2)

    @cached_property
    def _stretch(self) -> float:
        """How many times longer these rules take than the table's, judged by a turn's points."""
        if self.exact:
            return 1.0
        game = self._game
        payoff = Payoff(lambda stake: min(stake, SIZE), 0, game.min_bank // STEP, _NEAR, win=SIZE)
        return 1 / TurnValues(game.scoring, game.hot_dice, payoff).rolling(DICE, 0) / self._slope

    def _read(self, need: int) -> float:
        if not need:
            return 0.0
        tabled = self._row[min(need, SIZE)] + max(need - SIZE, 0) * self._slope
        return 1 + (tabled - 1) * self._stretch
