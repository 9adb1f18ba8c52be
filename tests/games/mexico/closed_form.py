"""Bluffing Mexico for two in closed form, as a check on the solver.

A challenge of a claim breaks even at a certain amount of bluffing. The claims are filled with that
much from the top down until the low rolls are used up, and every bluff is then worth the same.
"""

from functools import cache

from terning.games.mexico.scoring import MEXICO, RANKING

ODDS, BELOW = RANKING.odds, RANKING.below


def leading(leader, other):
    return rolling(leader, other, 0) if leader > 0 else 0.0


@cache
def rolling(roller, other, least):
    """The roller's chance to win when this is the lowest legal claim."""
    caught, covered, honest = leading(roller - 1, other), 0.0, 0.0
    for rank in range(MEXICO, least - 1, -1):
        doubted = 1 - leading(other - 1 - (rank == MEXICO), roller)
        believed = 1 - (
            leading(other - 1, roller) if rank == MEXICO else rolling(other, roller, rank + 1)
        )
        gain = believed - caught
        cover = ODDS[rank] * max(0.0, doubted - believed) / gain if gain > 0 else 1.0
        if covered + cover >= BELOW[rank]:
            return honest + covered * caught + (BELOW[rank + 1] - covered) * believed
        covered += cover
        honest += ODDS[rank] * doubted
    return honest + BELOW[least] * caught
