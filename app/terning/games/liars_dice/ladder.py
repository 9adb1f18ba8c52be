"""The ladder's figures for Tænkeboks."""

from terning.analysis.ladder import Ladder
from terning.games.liars_dice.rules import LiarsDice


def ladder(game: LiarsDice) -> Ladder:
    return Ladder(0.6, (0.9, 0.29, 0.27, 0.45, 0.22, 0.24))


LADDER = ladder
