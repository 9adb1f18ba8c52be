"""The choices at a decision, and their worth within a solved turn."""

from collections.abc import Iterator
from typing import NamedTuple

from terning.engine.dice import Dice, spell
from terning.games.ten_thousand.analysis import STEP
from terning.games.ten_thousand.analysis.throws import dice_left
from terning.games.ten_thousand.analysis.turn import TurnValues
from terning.games.ten_thousand.position import Position
from terning.games.ten_thousand.rules import TenThousand
from terning.games.ten_thousand.scoring import scoring_selections

# A turn is solved from the last multiple of this below the stake, however large that is.
_STRIDE = 60


class Choice(NamedTuple):
    move: str
    banks: bool
    dice: Dice
    # After the move: the points of the whole turn, and the dice that a roll would take.
    stake: int
    left: int


def choices(game: TenThousand, state: Position) -> Iterator[Choice]:
    legal = game.decisions(state)
    for dice, points in scoring_selections(game.scoring, state.dice):
        left = dice_left(len(state.dice), len(dice))
        for verb in ("keep", "bank"):
            if (move := spell(verb, dice)) in legal:
                yield Choice(move, verb == "bank", dice, state.stake + points, left)


def floor_of(state: Position) -> int:
    """The stake from which to solve the turn: one that stays the same for many moves."""
    return max(state.safe // STEP, state.stake // STEP // _STRIDE * _STRIDE)


def ranked(game: TenThousand, state: Position, turn: TurnValues) -> list[tuple[float, Choice]]:
    """The choices with their worths, best first. A bank wins a tie, so nobody rolls for nothing."""
    worths = []
    for choice in choices(game, state):
        stake = choice.stake // STEP
        worth = (turn.banking if choice.banks else turn.rolling)(choice.left, stake)
        worths.append((worth, choice))
    # Rounding keeps the last bits of a sum from deciding between equals.
    return sorted(
        worths, key=lambda each: (-float(f"{each[0]:.12g}"), not each[1].banks, -each[1].stake)
    )
