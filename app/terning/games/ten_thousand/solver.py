"""Solves two-player 10 000 and Farkle: the chance to win from the start of every turn.

A bank raises the sum of the two scores, so the sums are solved from the highest down. A bust
leads to the mirror position, which has the same sum, so those two are solved as a pair.
"""

from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from terning.analysis.tables import Progress, Solver
from terning.games.ten_thousand.analysis import STEP, alone
from terning.games.ten_thousand.analysis.duels import RIGHT_ANGLE, RULES, SIZE, rules_of
from terning.games.ten_thousand.analysis.last_round import LastRound
from terning.games.ten_thousand.analysis.throws import Throw, place, throws_for
from terning.games.ten_thousand.position import DICE
from terning.games.ten_thousand.rules import TenThousand

Floats = NDArray[np.float64]
Scores = NDArray[np.int64]

_TOLERANCE = 1e-7
# How far past the target it can pay to roll on, when a last round follows.
_MARGIN = 130


class Solution(NamedTuple):
    """The chance of the player to move, by their score and the other's, in steps of 50."""

    # At the start of a turn.
    wins: Floats
    # Before a roll: also by the mover's score with the stake added, and by the dice less one.
    rolling: NDArray[np.float32]


class _Roll:
    """A roll of some number of dice, with its kinds laid out as columns of choices."""

    def __init__(self, throw: Throw) -> None:
        self._bust, self._wins = throw.bust, throw.wins
        offered: list[tuple[int, ...]] = [()]
        for _, parent, choices in throw.kinds:
            offered.append(offered[parent] + choices)
        # The kinds come with the fewest choices first, so each column covers the last of them.
        self._chances = np.array([chance for chance, _, _ in throw.kinds])
        self._columns = [
            np.array([choices[column] for choices in offered if len(choices) > column])
            for column in range(len(offered[-1]))
        ]

    def average(self, worths: Floats, busts: Floats) -> Floats:
        best = worths[self._columns[0]]
        for column in self._columns[1:]:
            last = best[-len(column) :]
            np.maximum(last, worths[column], out=last)
        average: Floats = self._chances @ best + self._bust * busts + self._wins
        return average


class _Solver:
    def __init__(self, game: TenThousand) -> None:
        if game.third_bust or game.hot_dice == "safe":
            raise ValueError("The solver knows no penalty and no safe hot dice.")
        self._game = game
        throws = throws_for(game.scoring)
        self._rolls = {count: _Roll(throw) for count, throw in throws.by_count.items()}
        self._forced_risk = throws.forced_risk
        self._size = size = game.target // STEP
        self._top = size + (_MARGIN if game.last_round else 1)
        self.wins = np.full((size, size), 0.5)
        # How often the turn is lost, which is how fast its worth follows that of a bust.
        self._slopes = np.full((size, size), 0.3)
        # The worth of banking each sum from the target up, against each score.
        self._finishes = np.ones((self._top + throws.most - size, size))
        self._last_round = LastRound(game)
        if game.last_round:
            for over, other in np.ndindex(self._finishes.shape):
                self._finishes[over, other] = self._last_round.holds(size + over, 0, [other])
        self.rolling = np.zeros((size, size, self._top, DICE), np.float32)

    def _left_by_an_heir(self, mine: int, theirs: int) -> Floats:
        """A bank's worth if the other inherits it, by the sum that it gives and the dice left."""
        game, size = self._game, self._size
        worths = np.ones((size + len(self._finishes), DICE))
        if theirs == 0 and game.entry:
            return worths
        totals = np.arange(mine + 1, size)
        inherited = np.minimum(theirs + totals - mine, self._top - 1)
        worths[totals] -= self.rolling[theirs, totals, inherited]
        if game.last_round:
            # The heir lacks as much after any bank, so the highest stands for them all.
            total = size if game.exact else len(worths)
            need = total - theirs + (not game.exact)
            for left in range(1, DICE + 1):
                reach = self._last_round.reach_inheriting(need, total - mine, left)
                worths[size : total + 1, left - 1] -= reach / 2 if game.exact else reach
        return worths

    def _turns(self, mine: Scores, theirs: Scores, busts: Floats) -> Floats:
        """The worth of a turn from each of these positions, given in order of `mine`."""
        banks = np.vstack([1 - self.wins[theirs].T, self._finishes[:, theirs]])
        if self._game.exact:
            banks[self._size + 1 :] = busts
        if mine[0] == 0:
            banks[: self._game.entry // STEP, 0] = 0
        short = np.arange(self._size)[:, None] < mine + self._game.min_bank // STEP
        banks[: self._size][short] = 0
        # Indexed by the sum that a bank would give, so that the positions keep in step.
        worths = np.repeat(banks, DICE, axis=0)
        if self._game.piggyback:
            for at, scores in enumerate(zip(mine, theirs, strict=True)):
                np.minimum(worths[:, at], self._left_by_an_heir(*scores).ravel(), out=worths[:, at])
        if self._game.hot_dice == "must-roll":
            hot = worths[DICE - 1 :: DICE]
            hot += self._forced_risk * (busts - hot)
            hot[: self._top] = 0
        turns = np.empty_like(busts)
        for total in range(self._top - 1, mine[0] - 1, -1):
            begun = min(total - mine[0] + 1, len(mine))
            above = worths[total * DICE :, :begun]
            for count, roll in self._rolls.items():
                rolling = roll.average(above, busts[:begun])
                np.maximum(above[place(count, 0)], rolling, out=above[place(count, 0)])
                self.rolling[mine[:begun], theirs[:begun], total, count - 1] = rolling
            if total <= mine[-1]:
                turns[begun - 1] = rolling[-1]
        return turns

    def _guess(self, mine: Scores, theirs: Scores) -> Floats:
        """A first guess at these positions' chances, from up to three solved neighbours."""
        up, on = np.minimum(mine + 1, self._size - 1), np.minimum(theirs + 1, self._size - 1)
        self._slopes[mine, theirs] = np.where(
            on > theirs, self._slopes[mine, on], self._slopes[up, theirs]
        )
        inner = self.wins[up, theirs] + self.wins[mine, on] - self.wins[up, on]
        edge = np.where(on > theirs, self.wins[mine, on], self.wins[up, theirs])
        return np.clip(np.where((up > mine) & (on > theirs), inner, edge), 0, 1)

    def solve_sum(self, both: int) -> None:
        """Solve all positions with this sum by the secant method. Reversing gives the mirrors."""
        mine = np.arange(max(both - self._size + 1, 0), min(both, self._size - 1) + 1)
        theirs = both - mine
        wins = self._guess(mine, theirs)
        slopes = self._slopes[mine, theirs]
        busts = 1 - wins[::-1]
        turns = self._turns(mine, theirs, busts)
        while True:
            errors = turns - wins
            wins = wins + (errors - slopes * errors[::-1]) / (1 - slopes * slopes[::-1])
            if np.abs(errors).max() < _TOLERANCE:
                break
            moved = 1 - wins[::-1] - busts
            busts = busts + moved
            before, turns = turns, self._turns(mine, theirs, busts)
            np.divide(turns - before, moved, out=slopes, where=np.abs(moved) > 1e-11)
        self.wins[mine, theirs], self._slopes[mine, theirs] = wins, slopes


def solve(game: TenThousand, progress: Progress = lambda done: None) -> Solution:
    """Solve the game for two. Raises `ValueError` under rules that need more than the scores."""
    solver = _Solver(game)
    sums = 2 * len(solver.wins) - 1
    for done, both in enumerate(reversed(range(sums)), 1):
        solver.solve_sum(both)
        # A low sum has longer turns, and takes longer.
        progress((done / sums) ** 2)
    return Solution(solver.wins, solver.rolling)


def encode(wins: Floats) -> bytes:
    angles = np.arcsin(np.sqrt(np.clip(wins, 0, 1))) / (np.pi / 2) * RIGHT_ANGLE
    # Neither end of the scale, so that all odds are finite.
    return np.clip(np.rint(angles), 1, RIGHT_ANGLE - 1).astype("<u2").tobytes()


def _table(name: str, progress: Progress) -> bytes:
    return encode(solve(rules_of(name), progress).wins)


def _alone(progress: Progress) -> bytes:
    """The table for one player: the expected turns by steps left, for each of `alone.RULES`."""
    rows: list[list[float]] = []
    for name in alone.RULES:
        game, turns = rules_of(name), [0.0]
        for need in range(1, SIZE + 1):
            turns.append(alone.turns_from(game, need, 0, turns.__getitem__, turns[-1]))
            progress((len(rows) + (need / SIZE) ** 2) / len(alone.RULES))
        rows.append(turns)
    return np.array(rows, "<f4").tobytes()


TABLES: dict[str, Solver] = {name: partial(_table, name) for name in RULES} | {alone.TABLE: _alone}
