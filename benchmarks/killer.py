"""How often Killer's `best` beats `most-lead`, which plays for the lead to the end.

The two play alike until the endgame, where `best` is perfect. So it wins half the games plus
whatever the other's decisions give away there, and adding that up leaves out the luck of the dice.
"""

from argparse import ArgumentParser
from random import Random
from statistics import fmean

from terning.analysis.asking import strategy_for
from terning.analysis.tournament import mean_score
from terning.engine.dice import FACES, spell
from terning.games.killer.analysis.endgame import is_in_table
from terning.games.registry import open_game

GAME = open_game("killer", {})
# The way to an endgame is long, so each is played out this often, from either side in turn.
REPLAYS = 6


def rolled(state, dice):
    return GAME.apply(state, spell("roll", dice.choices(FACES, k=GAME.to_roll(state))))[1]


def endgame(dice):
    strategy, state = strategy_for(GAME), GAME.start(2)
    while not is_in_table(state):
        if GAME.to_roll(state):
            state = rolled(state, dice)
        else:
            state = GAME.apply(state, strategy.choose(state, "best", dice))[1]
    return state


def given_away(state, seat, dice):
    """By `most-lead` in this seat, less the little that `best` gives away within its slack."""
    strategy, loss = strategy_for(GAME), 0.0
    while not state.status.over:
        if GAME.to_roll(state):
            state = rolled(state, dice)
            continue
        player, sign = ("most-lead", 1) if state.status.seat == seat else ("best", -1)
        chances, move = strategy.win_chances(state).by_move, strategy.choose(state, player, dice)
        loss += sign * (max(chances.values()) - chances[move])
        state = GAME.apply(state, move)[1]
    return loss


def main():
    parser = ArgumentParser(prog="python -m benchmarks.killer", description=__doc__)
    parser.add_argument("--games", type=int, default=600)
    dice, losses = Random(1), []
    for _ in range(parser.parse_args().games):
        state = endgame(dice)
        losses.append(fmean(given_away(state, replay % 2, dice) for replay in range(REPLAYS)))
    loss = mean_score(losses)
    print(f"best wins {0.5 + loss.mean:.2%} ± {100 * (loss.high - loss.mean):.2f}")


if __name__ == "__main__":
    main()
