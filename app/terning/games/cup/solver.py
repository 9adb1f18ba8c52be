"""Builds a bluffing game's table, from the fewest lives up and from the highest claim down."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from terning.analysis.tables import Progress, Solver
from terning.games.cup.analysis.exchange import (
    MOST_LIVES,
    RECORD,
    SITUATIONS,
    STANDINGS,
    WHOLE_SHARE,
    WHOLE_VALUE,
    Crowd,
    Duel,
    Situation,
)
from terning.games.cup.position import NO_CLAIM
from terning.games.cup.rules import CupGame
from terning.games.cup.scoring import RANKS
from terning.games.cup.solver_exchange import Numbers, Regrets, Solution, Stakes

# A claim that is repeated leads back to the same exchange, so the stakes are renewed each pass.
PASSES, STEPS = 60, 25
# In a crowd, what a life of the next player's is worth to the claimer, against one of their own.
SPITE = 0.25

Records = dict[tuple[Situation, int], bytes]


def tables_for(game: CupGame) -> dict[str, Solver]:
    return {game.key: partial(_table, game)}


def _table(game: CupGame, progress: Progress) -> bytes:
    records = solve_crowds(game) | solve_duels(game, MOST_LIVES, progress)
    return b"".join(records[each, standing] for each in SITUATIONS for standing in STANDINGS)


def solve_duels(game: CupGame, most: int, progress: Progress) -> Records:
    """Solve the exchanges for two players. The stakes are the roller's chance to win the game."""
    records: Records = {}
    leading: dict[Duel, float] = {}

    def after_losing(loser: int, other: int, claim: int, true: bool) -> float:
        return leading.get(Duel(loser - game.cost(claim, true=true), other), 0.0)

    lives = range(1, most + 1)
    for total in range(2, 2 * most + 1):
        # In this order, the list reversed is the same duels with the roles changed.
        duels = [Duel(roller, total - roller) for roller in lives if total - roller in lives]
        stakes = Stakes(
            np.array([[after_losing(a, b, rank, False) for rank in RANKS] for a, b in duels]),
            np.array([[1 - after_losing(b, a, rank, True) for rank in RANKS] for a, b in duels]),
            np.array([[1 - leading.get(Duel(b - 1, a), 0.0) for _ in RANKS] for a, b in duels]),
        )
        opening = _solve_round(game, duels, stakes, lambda found: 1 - found.value[::-1], records)
        leading.update(zip(duels, opening.value, strict=True))
        progress((total - 1) / (2 * most - 1))
    return records


def solve_crowds(game: CupGame) -> Records:
    """Solve the exchanges for three or more. The stakes are lives, a rival's weighed by `SPITE`."""
    records: Records = {}
    crowds = [each for each in SITUATIONS if isinstance(each, Crowd)]
    caught = np.array([game.cost(rank, true=False) for rank in RANKS], float)
    doubted = np.array([game.cost(rank, true=True) for rank in RANKS], float)
    stakes = Stakes(
        np.zeros((len(crowds), len(RANKS))),
        np.array([np.minimum(doubted, each.answerer) for each in crowds]),
        np.ones((len(crowds), len(RANKS))),
    )

    def to_claimer(lost: Stakes) -> Stakes:
        return Stakes(lost.caught - caught, SPITE * lost.doubted, SPITE * lost.believed)

    _solve_round(game, crowds, stakes, lambda found: found.risk[-1:], records, to_claimer)
    return records


def _solve_round(
    game: CupGame,
    situations: Sequence[Situation],
    stakes: Stakes,
    when_believed: Callable[[Solution], Numbers],
    records: Records,
    to_claimer: Callable[[Stakes], Stakes] = lambda stakes: stakes,
) -> Solution:
    """Solve every exchange of a round into `records`, and return the opening one.

    `stakes.believed` starts as the worth of giving up a life, and stays so for a claim that
    nothing can follow. For other claims, `when_believed` derives it from the next exchange.
    """
    for standing in reversed(STANDINGS):
        if not game.claimable(standing):
            records.update({(each, standing): bytes(RECORD.size) for each in situations})
            continue
        regrets = Regrets(game, standing, len(situations))
        for _ in range(PASSES):
            regrets.improve(to_claimer(stakes), stakes, STEPS)
            found = regrets.average(stakes)
            if standing != NO_CLAIM:
                stakes.believed[:, standing] = when_believed(found)
        for place, each in enumerate(situations):
            shares = np.vstack([found.claims[place], found.challenges[place]]) * WHOLE_SHARE
            value = round(found.value[place] * WHOLE_VALUE) if isinstance(each, Duel) else 0
            records[each, standing] = RECORD.pack(*map(round, shares.flat), value)
    return found
