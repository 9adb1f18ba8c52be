"""Ways to play Yatzy and Maxi Yatzy by rule of thumb. They need no table."""

from random import Random

from terning.engine.dice import selections, spell
from terning.games.yatzy.analysis.turn import Entries, Plan, column
from terning.games.yatzy.rules import PadGame, Position
from terning.games.yatzy.scoring import UPPER

# The gentle player is content with its dice this often, whatever they show.
CONTENT = 0.35
# What the ordinary player wants from a roll that could be saved instead.
PRICE_OF_A_ROLL = 4.0
# It hopes for a fixed share of the most that a lower box can give, less for the rare hands.
HOPE, HOPE_FOR_RARE, RARE = 0.6, 0.25, 0.07
# A point above or below par in the upper section counts this much more while a bonus is open.
BONUS_DRIVE = 1.0


def most_points(game: PadGame, state: Position) -> str:
    """The move with the highest expected entry this turn, with no thought for later turns."""
    return _move(game, state, _face_values(game, state), state.hand.rolls_left)


def gentle(game: PadGame, state: Position, chance: Random) -> str:
    """Choose a move for the most points, looking one roll ahead and often stopping too soon."""
    content = chance.random() < CONTENT
    return _move(game, state, _face_values(game, state), 0 if content else 1)


def ordinary(game: PadGame, state: Position) -> str:
    """Choose a move by weighing entries against what each box should give, one roll ahead."""
    entries = {
        box: {points: _over_par(game, state, box, points) for points in game.pad.amounts(box)}
        for box in game.writable(state.card)
    }
    may_save = game.saves_rolls and state.card.count(None) > 1
    return _move(game, state, entries, 1, PRICE_OF_A_ROLL if may_save else 0)


def _face_values(game: PadGame, state: Position) -> Entries:
    boxes = game.writable(state.card)
    return {box: {points: points for points in game.pad.amounts(box)} for box in boxes}


def _over_par(game: PadGame, state: Position, box: int, points: int) -> float:
    if box < UPPER:
        par = (game.pad.dice - 2.5) * (box + 1)
        return (points - par) * (1 + BONUS_DRIVE * (game.bonus_on(state.card) < game.bonus))
    hands = column(game.pad, box)
    rare = hands.count(0) > (1 - RARE) * len(hands)
    return points - game.pad.amounts(box)[-1] * (HOPE_FOR_RARE if rare else HOPE)


def _move(game: PadGame, state: Position, entries: Entries, ahead: int, price: float = 0) -> str:
    dice, ahead = state.hand.dice, min(ahead, state.hand.rolls_left)
    plan = Plan(game.pad, lambda _: entries)
    worths = {game.pad.spell(box): worth for box, worth in plan.entries(dice, 0).items()}
    for held in selections(dice)[:-1] if ahead else ():
        worths[spell("keep", held)] = plan.hold(held, ahead) - price
    return max(worths, key=lambda move: round(worths[move], 9))
