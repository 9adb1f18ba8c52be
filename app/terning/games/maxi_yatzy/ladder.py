"""The ladder's figures for Maxi Yatzy."""

from terning.analysis.ladder import Ladder
from terning.games.maxi_yatzy.rules import MaxiYatzy


def ladder(game: MaxiYatzy) -> Ladder:
    return Ladder(6.5, (4.83, 3.44, 2.71, 1.93, 1.62, 1.52), (135, 135))


LADDER = ladder
