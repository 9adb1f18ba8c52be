"""The ladder's figures for Yatzy."""

from terning.analysis.ladder import Ladder
from terning.games.yatzy.rules import Yatzy


def ladder(game: Yatzy) -> Ladder:
    return Ladder(5.5, (4.62, 3.31, 2.58, 1.56, 1.37, 1.34), (85, 78))


LADDER = ladder
