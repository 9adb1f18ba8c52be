"""One claim and its answer in bluffing Mexico, solved as a zero-sum game.

An accepted claim is followed by a fresh roll, so nothing but the claim carries over, and a round
is a chain of such exchanges. docs/strategy/mexico.md derives the solution.
"""

from collections.abc import Sequence
from typing import NamedTuple

from terning.games.mexico.analysis.lives import BELOW, ODDS
from terning.games.mexico.scoring import MEXICO, RANKS


class Stakes(NamedTuple):
    """What each way to end the exchange is worth to the claimer."""

    caught: float
    # By the rank claimed: when the claim is true and challenged, and when it is let pass.
    doubted: Sequence[float]
    believed: Sequence[float]


class Exchange(NamedTuple):
    """The equilibrium when the lowest legal claim is `least`."""

    stakes: Stakes
    least: int
    # Rolls above this rank are claimed truly, and no claim is lower.
    pivot: int
    # What a bluff is worth, wherever one is made.
    bluff: float
    value: float

    def challenge(self, rank: int) -> float:
        """How often this claim is challenged: just enough that bluffing with it gains nothing."""
        caught, believed = self.stakes.caught, self.stakes.believed[rank]
        if believed >= self.stakes.doubted[rank] or self.bluff <= caught < believed:
            return 1.0
        return (believed - self.bluff) / (believed - caught) if believed > self.bluff else 0.0

    def trusting(self, trust: float) -> "Exchange":
        """With fewer challenges, so that every bluff gains this share of a life's worth."""
        if self.pivot < self.least:
            return self
        life = self.stakes.believed[MEXICO] - self.stakes.caught
        return self._replace(bluff=self.bluff + trust * life)

    def bluffs(self) -> list[float]:
        """For each rank, the chance that it is claimed falsely."""
        bluffs = [cover(self.stakes, rank) if rank > self.pivot else 0.0 for rank in RANKS]
        spare = max(0.0, BELOW[self.pivot + 1] - sum(bluffs))
        if self.pivot >= self.least:
            bluffs[self.pivot] = max(0.0, spare - ODDS[self.pivot])
        else:
            for rank in RANKS[self.least :]:
                bluffs[rank] += spare * ODDS[rank] / (1 - BELOW[self.least])
        return bluffs

    def claims(self, rolled: int) -> list[float]:
        """For each rank, the chance to claim it with this roll."""
        truth = [float(rank == rolled) for rank in RANKS]
        if rolled > self.pivot:
            return truth
        bluffs = self.bluffs()
        whole = sum(bluffs)
        # The pivot itself bluffs only if the lower rolls are too few to fill the bluffs.
        share = 1.0
        if rolled == self.pivot >= self.least:
            share = max(0.0, whole - BELOW[rolled]) / ODDS[rolled]
        return [share * b / whole + (1 - share) * t for b, t in zip(bluffs, truth, strict=True)]

    def truth(self, rank: int) -> float:
        """The chance that this claim is true. For one that is never made, that of any roll."""
        if rank < self.pivot:
            return 1 - BELOW[rank]
        honest = ODDS[rank] * self.claims(rank)[rank]
        return honest / (honest + self.bluffs()[rank])


def cover(stakes: Stakes, rank: int) -> float:
    """How much bluffing a claim can carry before challenging it pays."""
    believed = stakes.believed[rank]
    if believed <= stakes.caught:
        return 1.0
    return ODDS[rank] * max(0.0, stakes.doubted[rank] - believed) / (believed - stakes.caught)


def solve(stakes: Stakes, least: int) -> Exchange:
    """Fill the claims with bluffs from the top down, until the low rolls are used up."""
    pivot, covered, honest = MEXICO, 0.0, 0.0
    while pivot >= least and covered + (more := cover(stakes, pivot)) < BELOW[pivot]:
        covered += more
        honest += ODDS[pivot] * stakes.doubted[pivot]
        pivot -= 1
    bluff = stakes.believed[pivot] if pivot >= least else stakes.caught
    # Above the pivot the answer is indifferent, so count those claims as always challenged.
    value = honest + covered * stakes.caught + (BELOW[pivot + 1] - covered) * bluff
    return Exchange(stakes, least, pivot, bluff, value)
