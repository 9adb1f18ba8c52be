"""Hard decisions from played games, read from the tables that build/puzzles.py has filled.

A table has a line for each: the packed moves that lead to it, the packed moves on offer, and
which of those is the best. The answer is stored so that no change of strategy can move it.
"""

from typing import NamedTuple

from terning.analysis import tables
from terning.formats.packing import pack, unpack


class Pool(NamedTuple):
    """The puzzles of one game, under its standard rules."""

    game: str
    players: int
    size: int

    @property
    def table(self) -> str:
        return f"{self.game}-puzzles"


class Puzzle(NamedTuple):
    pool: Pool
    moves: list[str]
    offered: list[str]
    best: int

    @property
    def line(self) -> str:
        return f"{pack(self.moves)}\t{pack(self.offered)}\t{self.best}"


def puzzle(pool: Pool, number: int) -> Puzzle:
    """Raises `TableMissing`. After the last, they come round again."""
    line = tables.read(pool.table).splitlines()[number % pool.size]
    moves, offered, best = line.decode().split("\t")
    return Puzzle(pool, unpack(moves), unpack(offered), int(best))
