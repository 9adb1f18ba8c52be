"""The ladder's figures for Tænkeboks."""

from terning.analysis.ladder import Ladder
from terning.games.liars_dice.rules import LiarsDice


def ladder(game: LiarsDice) -> Ladder:
    return Ladder(0.6, (0.774, 0.319, 0.305, 0.882, 0.204, 0.238))


LADDER = ladder
