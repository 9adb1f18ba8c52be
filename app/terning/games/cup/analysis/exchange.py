"""Reads a bluffing game's table of how to claim and answer, which cup/solver.py builds.

An accepted claim is followed by a fresh roll, so nothing but the claim carries over, and a round
is a chain of exchanges of one claim and its answer. docs/internals/strategy.md has the layout.
"""

from functools import lru_cache
from itertools import product
from struct import Struct
from typing import NamedTuple

from terning.analysis import tables
from terning.games.cup.position import NO_CLAIM
from terning.games.cup.scoring import RANKS, Ranking

# Six, and as many again as a head start.
MOST_LIVES = 12
# A column for each rank that can be claimed, and then one for a blind roll.
COLUMNS = range(len(RANKS) + 1)
BLIND_COLUMN = COLUMNS[-1]
STANDINGS = range(NO_CLAIM, len(RANKS))
# What stands for 1 in a share and in a value.
WHOLE_SHARE, WHOLE_VALUE = 4095, 65535
# A row of shares for each rank rolled, one for the answers, and the value.
RECORD = Struct(f"<{(len(RANKS) + 1) * len(COLUMNS) + 1}H")


class Duel(NamedTuple):
    """A situation with two players left: the lives of each."""

    roller: int
    answerer: int


class Crowd(NamedTuple):
    """A situation with three or more players left: the answerer's lives, counted up to two."""

    answerer: int


Situation = Duel | Crowd
SITUATIONS: tuple[Situation, ...] = (
    *(Duel(*lives) for lives in product(range(1, MOST_LIVES + 1), repeat=2)),
    Crowd(1),
    Crowd(2),
)


class Exchange:
    """The solved play for one roll over a standing claim: what to claim, and how to answer."""

    def __init__(self, record: bytes, ranking: Ranking, standing: int) -> None:
        width = len(COLUMNS)
        *shares, value = RECORD.unpack(record)
        *rows, answers = (shares[at : at + width] for at in range(0, len(shares), width))
        # By the rank rolled, how often each column is chosen; and how often each is challenged.
        self.claims = [[share / whole for share in row] for row in rows if (whole := sum(row))]
        self.challenges = [share / WHOLE_SHARE for share in answers]
        # In a duel, the roller's chance to win.
        self.value: float = value / WHOLE_VALUE
        # The chance that each column is chosen and true, and that it is chosen and false.
        self.honest, self.bluffs = [0.0] * width, [0.0] * width
        for rolled, row in enumerate(self.claims):
            for rank in RANKS:
                chances = self.honest if rolled >= rank else self.bluffs
                chances[rank] += ranking.odds[rolled] * row[rank]
            blind = ranking.odds[rolled] * row[BLIND_COLUMN]
            self.honest[BLIND_COLUMN] += blind * (1 - ranking.below[standing])
            self.bluffs[BLIND_COLUMN] += blind * ranking.below[standing]
        self._ranking = ranking

    def truth(self, rank: int) -> float:
        """The chance that this claim is true. If it is never made, that a roll reaches it."""
        made = self.honest[rank] + self.bluffs[rank]
        return self.honest[rank] / made if made else 1 - self._ranking.below[rank]


@lru_cache(maxsize=256)
def exchange(table: str, ranking: Ranking, situation: Situation, standing: int) -> Exchange:
    place = SITUATIONS.index(situation) * len(STANDINGS) + STANDINGS.index(standing)
    start = place * RECORD.size
    return Exchange(tables.read(table)[start : start + RECORD.size], ranking, standing)
