"""Dice that follow from a number, so that everyone who plays alone with it gets the same."""

from random import Random

from terning.engine.dice import Dice
from terning.engine.match import Match


def same_dice(seed: int, match: Match) -> Dice:
    """The roll that is due. Links and stored tries rest on this, so it can never change.

    Each roll of each turn has its own row of faces, of which it takes the first. So a choice
    decides how many of them are used, and never what they or any later turn's are.
    """
    roll = sum(step.verb == "roll" for step in match.steps[match.turn_start() :])
    row = Random((seed * 1000 + len(match.turns)) * 1000 + roll)
    # Of all its methods, Python promises only that `random` keeps its sequence.
    return tuple(1 + int(6 * row.random()) for _die in range(match.to_roll))
