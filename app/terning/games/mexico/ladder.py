"""The ladder's figures for Mexico."""

from terning.analysis.ladder import Ladder
from terning.games.cup.ladder import for_the_lives
from terning.games.mexico.rules import Mexico

_OPEN = Ladder(0.24, (1.42, 0.245, 0.313, 0.241, 0.168, 0.186), (1.17, 0.81))
_BLUFFING = Ladder(0.3, (2, 0.45, 0.27, 0.5, 0.459, 0.27), (1.24, 1.5))


def ladder(game: Mexico) -> Ladder:
    return for_the_lives(_OPEN if game.in_the_open else _BLUFFING, game)


LADDER = ladder
