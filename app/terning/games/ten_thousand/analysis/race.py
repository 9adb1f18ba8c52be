"""Everyone's chance at the start of a turn, read from the two-player chances.

A standing is a row of those: the stored table's, or under other rules the `HouseDuel`'s. A
negative one is that many steps below its row 1, where only penalties can take a player.
"""

from collections.abc import Callable, Generator, Iterator, Sequence
from functools import cached_property, partial
from math import exp

from terning.analysis import tables
from terning.analysis.preparation import Preparation
from terning.games.ten_thousand.analysis import STEP
from terning.games.ten_thousand.analysis.duels import (
    Duel,
    angles_of,
    duel,
    packed,
    table_for,
    unpacked,
)
from terning.games.ten_thousand.analysis.heir_duel import HeirDuel
from terning.games.ten_thousand.analysis.heirs import Heirs
from terning.games.ten_thousand.analysis.house_duel import HouseDuel
from terning.games.ten_thousand.analysis.last_round import LastRound
from terning.games.ten_thousand.position import Position
from terning.games.ten_thousand.rules import TenThousand

# About how likely a run of no, one or two busts is to grow to three.
PENALTY_RISK = (0.0, 0.04, 0.2)
# Raise it when `HouseDuel` changes, and what devices have kept is worked out anew.
_METHOD = 1
# About how much the log odds fall with each step below the lowest row, and how far at most.
_SINKING, _DEEPEST = 0.012, 40


class Race:
    def __init__(self, game: TenThousand, last_round: LastRound) -> None:
        self._game, self._last_round, self._table = game, last_round, table_for(game)
        self._house = HouseDuel(game, last_round)
        self._worked_out: Duel | None = None
        self._work = Preparation(self._working_out)
        self.tabled = self._table is not None
        # The standing of a player who is one step from the target.
        self.last = self.standing(game.target - STEP)
        # Under `piggyback` it is filled in along with the chances.
        self.heirs = Heirs(game, self._house.size)

    def prepare(self) -> Iterator[None]:
        """Do what is left of working out the chances under house rules, in short steps."""
        while not (self.tabled or self._worked_out):
            self._work.step()
            yield

    def _working_out(self) -> Iterator[None]:
        name = f"race {_METHOD} {self._game.options}"
        if (data := tables.shelf.get(name)) is None:
            data = yield from self._solving()
            yield
            tables.shelf.put(name, data)
            yield
        chances, rest = unpacked(data, self._house.size)
        if rest:
            yield from self.heirs.unpacking(rest)
        self._worked_out = chances

    def _solving(self) -> Generator[None, None, bytes]:
        """Work in short steps, and return the packed chances, with the heirs' shares if any."""
        rows, angles, shares = (yield from self._house.solving()), list[int](), list[bytes]()
        if self._game.piggyback:
            rows = yield from HeirDuel(self._game, self._last_round, self.heirs, [*rows]).solving()
        for row in rows:
            angles += angles_of(row)
            yield
        for each in self.heirs.packing():
            shares.append(each)
            yield
        return packed(angles) + b"".join(shares)

    def standing(self, score: int, entered: bool = True, busts: int = 0) -> int:
        if self.tabled:
            return score // STEP
        if self._game.entry and not entered:
            return 0
        risk = max(PENALTY_RISK[busts], self._bust_chance ** (3 - busts) if busts else 0)
        feared = round(self._game.third_bust * risk / STEP)
        row = self._house.zero + score // STEP - feared
        return row if row > 0 else row - 1

    @cached_property
    def _bust_chance(self) -> float:
        """How often even the most careful turn is a bust."""
        return 1 - self._last_round.reach(max(self._game.min_bank // STEP, 1))

    def standing_of(self, state: Position, seat: int) -> int:
        return self.standing(state.status.scores[seat], state.entered[seat], state.busts[seat])

    @property
    def odds(self) -> Callable[[int, int], float]:
        """A function from two standings to the odds (wins per loss) of the one about to start."""
        for _step in self.prepare():
            pass
        odds = (self._worked_out or duel(str(self._table))).odds
        return partial(_sunk_odds, odds) if self._game.third_bust else odds

    def against(self, rivals: Sequence[int]) -> Callable[[int], list[float]]:
        """A function from the standing of one who plays after `rivals` to all chances, in order.

        A player's weight is 1 / (1 + the sum of the odds against them in each pair), which for
        two players is the table's own chance.
        """
        odds = self.odds
        threats = [1.0] * len(rivals)
        for later, standing in enumerate(rivals):
            for sooner in range(later):
                pair = odds(rivals[sooner], standing)
                threats[later] += pair
                threats[sooner] += 1 / pair

        def chances(standing: int) -> list[float]:
            weights, own = [], 1.0
            for rival, threat in zip(rivals, threats, strict=True):
                pair = odds(rival, standing)
                own += pair
                weights.append(1 / (threat + 1 / pair))
            weights.append(1 / own)
            total = sum(weights)
            return [weight / total for weight in weights]

        return chances


def _sunk_odds(odds: Callable[[int, int], float], mover: int, other: int) -> float:
    shift = max(min(_SINKING * (min(mover, 0) - min(other, 0)), _DEEPEST), -_DEEPEST)
    return odds(mover if mover >= 0 else 1, other if other >= 0 else 1) * exp(shift)
