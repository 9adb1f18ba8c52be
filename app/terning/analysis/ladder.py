"""The scale that opponents, ratings and fair head starts share, and a game's figures on it.

A player's *weakness* is what their decisions cost in a turn, as a share of what the nisse's do.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from terning.engine.looks import OPPONENTS, Opponent

WEAKNESS: dict[Opponent, float] = dict(
    zip(OPPONENTS, (1.0, 0.78, 0.59, 0.42, 0.27, 0.13, 0.0), strict=True)
)


def rung_of(weakness: float) -> float:
    """A place on the ladder: 0 is the nisse's, and 1.5 lies between the next two."""
    rungs = list(enumerate(pairwise(WEAKNESS.values())))
    rung, (below, above) = next((each for each in rungs if weakness >= each[1][1]), rungs[-1])
    return min(rung + (below - weakness) / (below - above), len(rungs))


class Ladder(NamedTuple):
    """One game's figures, which `python -m benchmarks.tune_ladder` finds."""

    # What the nisse's decisions cost in a turn, by `Strategy.worth_of_a_turn`.
    loss: float
    # For each opponent but the last: the size of its errors of judgement, in the same unit.
    errors: tuple[float, ...]
    # The head start that makes the nisse level with best play, at a table of two and of four.
    head_starts: tuple[float, float] = (0, 0)
    # How much longer a game lasts between nisses than under best play, as a multiple.
    length: float = 1
    # What any head start is worth beyond its points, where it also gets a player on the pad.
    entry: float = 0

    def evened_out(self, weaknesses: Sequence[float], allowed: range) -> list[int]:
        """The head starts that give these players the same chance, as far as the rules allow."""
        two, four = self.head_starts
        whole, strongest = two + (four - two) * (min(len(weaknesses), 5) - 2) / 2, min(weaknesses)
        lasts = 1 / (1 + min(strongest, 1) * (1 / self.length - 1))
        wanted = (whole * (each - strongest) * lasts - self.entry for each in weaknesses)
        return [max(min(round(n / allowed.step) * allowed.step, allowed[-1]), 0) for n in wanted]
