"""Everyone's chance at the start of a turn, read from a two-player table.

A standing is a row of the table: the steps scored, counted as if the target were 10 000. Under
other rules than the table's it may be below 1, and is then read off a race of shorter length.
"""

from collections.abc import Callable, Sequence
from math import floor, sqrt

from terning.games.ten_thousand.analysis import STEP
from terning.games.ten_thousand.analysis.duels import SIZE, duel, nearest, rules_of
from terning.games.ten_thousand.position import Position
from terning.games.ten_thousand.rules import TenThousand

# Having yet to enter is like being behind by the square of the entry over this, in points.
_ENTRY_SCALE = 4000
# About how likely a run of no, one or two busts is to grow to three.
PENALTY_RISK = (0.0, 0.04, 0.2)
# Keeps a hopeless race from overflowing.
_STEEPEST = 10.0


class Race:
    def __init__(self, game: TenThousand) -> None:
        self._game = game
        self._table = nearest(game)
        self.tabled = rules_of(self._table).options == game.options

    def standing(self, score: int, entered: bool = True, busts: int = 0) -> int:
        game = self._game
        if not self.tabled:
            score -= round(game.third_bust * PENALTY_RISK[busts])
            score -= 0 if entered else game.entry**2 // _ENTRY_SCALE
        return SIZE - (game.target - score) // STEP

    def standing_of(self, state: Position, seat: int) -> int:
        return self.standing(state.status.scores[seat], state.entered[seat], state.busts[seat])

    @property
    def odds(self) -> Callable[[int, int], float]:
        """A function from two standings to the odds (wins per loss) of the one about to start."""
        return duel(self._table).odds if self.tabled else self._stretched_odds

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

    def _stretched_odds(self, mover: int, other: int) -> float:
        """The odds under rules with no table. Row 0 is unused: it includes the table's entry."""
        odds, behind = duel(self._table).odds, min(mover, other)
        if behind >= 1:
            return odds(mover, other)
        shrink = (SIZE - 1) / (SIZE - behind)
        ahead = min(max(SIZE - (SIZE - max(mover, other)) * shrink, 1), SIZE - 1)
        row = min(floor(ahead), SIZE - 2)
        low, high = (odds(at, 1) if mover > other else odds(1, at) for at in (row, row + 1))
        # Luck grows with the root of the distance: a lead counts more, and going first less.
        level, root = odds(1, 1), sqrt(shrink)
        lead = low * (high / low) ** (ahead - row) / level
        return float(level**root * lead ** min(1 / root, _STEEPEST))
