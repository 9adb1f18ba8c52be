"""The ladder's figures for Killer."""

from terning.analysis.ladder import Ladder
from terning.games.killer.rules import Killer


def ladder(game: Killer) -> Ladder:
    return Ladder(3.3, (10.5, 6.69, 4.77, 2.33, 1.86, 1.92), (114, 137))


LADDER = ladder
