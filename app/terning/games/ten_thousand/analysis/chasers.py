"""The last round solved backwards, for those who chase the highest sum.

The last chaser only has to pass it. An earlier one wants a margin over those still to come, and
so passes it less often. How often takes a turn of its own to solve, for every sum.
"""

from collections.abc import Iterator
from functools import cached_property
from itertools import count

from terning.games.ten_thousand.analysis import STEP
from terning.games.ten_thousand.analysis.last_round import NUDGE, LastRound
from terning.games.ten_thousand.analysis.turn import Payoff, TurnValues
from terning.games.ten_thousand.position import DICE
from terning.games.ten_thousand.rules import TenThousand

# Wanting a margin costs a chaser less than the chance to pass times the square of the threat from
# the others. Where that is below this, the cost is less than the race's tables can show.
_NEGLIGIBLE = 2e-5


class Chasers:
    """The players with a last turn to come, in order: one on `score`, then those in `later`."""

    def __init__(
        self, game: TenThousand, last_round: LastRound, score: int, later: "Chasers | None"
    ) -> None:
        self._game, self._last_round, self._score, self._later = game, last_round, score, later
        self.scores: tuple[int, ...] = (score, *later.scores) if later else (score,)
        self._fails: dict[int, float] = {}

    def holds(self, total: int) -> float:
        """The chance that none of them passes this sum, when each plays to win."""
        for _step in self._solving(total):
            pass
        return self._fails[total] * (self._later.holds(total) if self._later else 1)

    def prepare(self, lowest: int) -> Iterator[None]:
        """Solve the sums from this one up, in short steps."""
        if self._later:
            yield from self._later.prepare(lowest)
            highest = next(total for total in count(lowest) if not self._wants_margin(total))
            for total in range(highest, lowest - 1, -1):
                yield from self._solving(total)

    def _wants_margin(self, total: int) -> bool:
        threat = 1 - self._last_round.holds(total + 1, 0, self.scores[1:])
        return self._last_round.reach(total + 1 - self._score) * threat**2 > _NEGLIGIBLE

    def _solving(self, total: int) -> Iterator[None]:
        if total in self._fails:
            return
        need = total + 1 - self._score
        if not (self._later and self._wants_margin(total)):
            self._fails[total] = 1 - self._last_round.reach(need)
            return
        worths = []
        for past_the_sum in self._turns:
            yield from past_the_sum.solving(need)
            turn = past_the_sum.needing(need)
            yield from turn.solving(0)
            worths.append(turn.rolling(DICE, 0))
            yield
        self._fails[total] = (worths[1] - worths[0]) / NUDGE

    @cached_property
    def _turns(self) -> list[TurnValues]:
        """The first chaser's turn for any sum to beat: plain, and with `NUDGE` paid for failing."""
        game, score, later = self._game, self._score, self._later
        assert later
        least = game.target // STEP - score
        top = self._last_round.safe_sum(least + score, later.scores) - score
        payoffs = (
            Payoff(lambda stake: later.holds(score + stake), bust, least, top)
            for bust in (0, NUDGE)
        )
        return [TurnValues(game.scoring, game.hot_dice, payoff) for payoff in payoffs]
