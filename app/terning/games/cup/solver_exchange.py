"""One claim and its answer, solved by counterfactual regret (CFR+).

Every array has a first axis for the situations that are solved side by side.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from terning.games.cup.analysis.exchange import BLIND_COLUMN, COLUMNS
from terning.games.cup.position import NO_CLAIM
from terning.games.cup.rules import CupGame
from terning.games.cup.scoring import RANKS

Numbers = NDArray[np.float64]


class Stakes(NamedTuple):
    """What each way to end the exchange is worth, by the rank claimed."""

    caught: Numbers
    doubted: Numbers
    believed: Numbers


class Solution(NamedTuple):
    # By the rank rolled, how often each column is chosen; and how often each is challenged.
    claims: Numbers
    challenges: Numbers
    # What the answerer's stakes come to, and the lives that the claimer can expect to lose.
    value: Numbers
    risk: Numbers


class Regrets:
    """Both players' regrets in the exchange over one standing claim, and their average play."""

    def __init__(self, game: CupGame, standing: int, situations: int) -> None:
        claimable, rolled = game.claimable(standing), np.array(RANKS)[:, None]
        self._odds = np.array(game.ranking.odds)[:, None]
        # The rank that each column claims, and by the rank rolled the chance that it is true.
        self._claimed = np.array([*RANKS, max(standing, 0)])
        self._true = (rolled >= self._claimed).astype(float)
        self._true[:, BLIND_COLUMN] = 1 - game.ranking.below[max(standing, 0)]
        self._lives_if_caught = np.array([game.cost(rank, true=False) for rank in self._claimed])
        # Claiming less than the dice show gains nothing, and leaving it out means that a cup
        # which comes back with a higher claim is sure to be false.
        self._allowed = (self._claimed >= claimable.start) & (self._claimed >= rolled)
        self._allowed[:, BLIND_COLUMN] = game.may_repeat and standing != NO_CLAIM

        by_roll, by_column = (situations, len(RANKS), len(COLUMNS)), (situations, len(COLUMNS))
        self._claiming, self._claims = np.zeros(by_roll), np.zeros(by_roll)
        self._challenging, self._accepting = np.zeros(by_column), np.zeros(by_column)
        self._challenges, self._steps, self._weight = np.zeros(by_column), 0, 0

    def improve(self, claimer: Stakes, answerer: Stakes, steps: int) -> None:
        """Run regret matching for each player in turn. Later steps count more in the average.

        The claimer wants the most of their stakes, and the answerer the least of theirs.
        """
        challenged, believed = self._worths(claimer)
        gain, cost = challenged - believed, np.subtract(*self._worths(answerer))
        claims = self._claims_by_regret()
        for _ in range(steps):
            saved = -(self._odds * claims * cost).sum(axis=1)
            often = self._challenges_by_regret()
            self._challenging = np.maximum(self._challenging + (1 - often) * saved, 0)
            self._accepting = np.maximum(self._accepting - often * saved, 0)

            often = self._challenges_by_regret()
            # Nobody knows more than the odds about a blind roll, so it has one right answer.
            often[:, BLIND_COLUMN] = cost[:, 0, BLIND_COLUMN] < 0
            worth = believed + often[:, None] * gain
            regret = worth - (claims * worth).sum(axis=2, keepdims=True)
            self._claiming = np.maximum(self._claiming + regret, 0) * self._allowed
            claims = self._claims_by_regret()

            self._steps += 1
            self._weight += (weight := self._steps**2)
            self._claims += weight * claims
            self._challenges += weight * often

    def average(self, stakes: Stakes) -> Solution:
        challenged, believed = self._worths(stakes)
        claims, challenges = self._claims / self._weight, self._challenges / self._weight
        challenges[:, BLIND_COLUMN] = (challenged < believed)[:, 0, BLIND_COLUMN]
        made, often = self._odds * claims, challenges[:, None]
        value = (made * (believed + often * (challenged - believed))).sum(axis=(1, 2))
        risk = (made * often * (1 - self._true) * self._lives_if_caught).sum(axis=(1, 2))
        return Solution(claims, challenges, value, risk)

    def _worths(self, stakes: Stakes) -> tuple[Numbers, Numbers]:
        """The worth of a claim when challenged and when believed, by roll and column."""
        caught, doubted, believed = (each[:, None, self._claimed] for each in stakes)
        return caught + self._true * (doubted - caught), believed

    def _claims_by_regret(self) -> Numbers:
        weights = self._claiming + 1e-30 * self._allowed
        claims: Numbers = weights / weights.sum(axis=2, keepdims=True)
        return claims

    def _challenges_by_regret(self) -> Numbers:
        return (self._challenging + 1e-30) / (self._challenging + self._accepting + 2e-30)
