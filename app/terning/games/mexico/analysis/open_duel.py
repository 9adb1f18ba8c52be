"""Open Mexico for two, exactly. Every chance is that of the player whose lives come first."""

from functools import cache
from operator import mul

from terning.games.cup.position import MOST_ROLLS
from terning.games.cup.scoring import RANKS
from terning.games.mexico.rules import Mexico
from terning.games.mexico.scoring import MEXICO, RANKING

_ODDS = RANKING.odds
# The chance that someone stands on a Mexico before a roll-off is decided.
_MEXICO_IN_ROLL_OFF = (1 - (1 - _ODDS[MEXICO]) ** 2) / (1 - sum(o * o for o in _ODDS[:MEXICO]))


class OpenDuel:
    def __init__(self, game: Mexico) -> None:
        self.game = game
        self.leading = cache(self._leading)
        self._outcomes = cache(self._outcomes_for)

    def standing_first(self, mine: int, theirs: int, rank: int, limit: int, stakes: int) -> float:
        """After standing on this throw, when the other has so many rolls to answer it."""
        stakes = self.game.stakes_after(stakes, rank)
        won, tied, lost = self._outcomes(mine, theirs, stakes)
        answers = [won] * rank + [tied] + [lost] * (MEXICO - rank)
        answers[MEXICO] = self.standing_last(mine, theirs, rank, MEXICO, stakes)
        again = 1.0
        for _ in range(limit):
            again = sum(map(mul, _ODDS, [each if each < again else again for each in answers]))
        return again

    def standing_last(self, mine: int, theirs: int, rank: int, other: int, stakes: int) -> float:
        """Once both have stood."""
        stakes = self.game.stakes_after(stakes, max(rank, other))
        won, tied, lost = self._outcomes(mine, theirs, stakes)
        return won if rank > other else tied if rank == other else lost

    def _leading(self, mine: int, theirs: int) -> float:
        if mine <= 0:
            return 0.0
        again = 0.0
        for rolls in range(MOST_ROLLS, 0, -1):
            limits = (MOST_ROLLS if self.game.passes_lead(rank) else rolls for rank in RANKS)
            stood = (self.standing_first(mine, theirs, *each, 1) for each in enumerate(limits))
            again = sum(map(mul, _ODDS, [max(each, again) for each in stood]))
        return again

    def _outcomes_for(self, mine: int, theirs: int, stakes: int) -> tuple[float, float, float]:
        """After a round that is won, one that goes to a roll-off, and one that is lost."""
        won, lost = 1 - self.leading(theirs - stakes, mine), self.leading(mine - stakes, theirs)
        tied, raised = (won + lost) / 2, self.game.stakes_after(stakes, MEXICO)
        if raised > stakes:
            tied += _MEXICO_IN_ROLL_OFF * (self._outcomes(mine, theirs, raised)[1] - tied)
        return won, tied, lost
