"""How right the chance to win is in two-player 10 000 and Farkle, under rules with no table.

Rule sets are drawn by a seed. Where the solver knows the rules, every pair of scores is compared
with its solution. Where it does not, the error at a position is what the shown chance drifts by on
average, from one turn to the next, in games played on from there.
"""

import sys
from argparse import ArgumentParser
from random import Random
from statistics import fmean
from time import perf_counter

from terning.analysis.asking import strategy_for
from terning.engine.dice import FACES, spell
from terning.engine.status import Status
from terning.games.registry import game_class, open_game
from terning.games.ten_thousand.analysis.duels import Duel, angles_of
from terning.games.ten_thousand.position import Position
from terning.games.ten_thousand.solver import solve
from terning.games.ten_thousand.strategy import TenThousandStrategy

MEAN, WORST, MOVE = 0.5, 2.5, 0.1
_UNSOLVED = {"third_bust": 1000, "hot_dice": "safe", "piggyback": True}


def drawn_rules(chance, **fixed):
    game = chance.choice(["ten-thousand", "farkle"])
    drawn = {
        each.name: chance.choice(each.offered or each.allowed)
        for each in game_class(game).declared
        if each.name not in _UNSOLVED and chance.random() < 0.35
    }
    drawn["hot_dice"] = chance.choice(["may-roll", "may-roll", "must-roll"])
    return open_game(game, drawn | fixed)


def position(mover, other):
    return Position(Status((50 * mover, 50 * other)), (mover > 0, other > 0), (0, 0))


def rolled(game, state, chance):
    return game.apply(state, spell("roll", chance.choices(FACES, k=game.to_roll(state))))[1]


def against_the_solver(game, chance):
    """The errors of the chance at every pair of scores, and the losses of some advised moves."""
    wins, ours, exact = solve(game), strategy_for(game), TenThousandStrategy(game)
    # The same strategy, reading the solution as it would a stored table.
    exact._race.tabled, exact._race._worked_out = True, Duel(angles_of(wins.flat), len(wins))
    rows = range(len(wins))
    errors = [abs(ours.outlook(position(a, b)).values[0] - wins[a, b]) for a in rows for b in rows]
    losses = []
    for _ in range(500):
        state = rolled(game, position(chance.choice(rows), chance.choice(rows)), chance)
        while state.dice:
            values = {each.move: each.value for each in exact.advise(state)}
            losses.append(max(values.values()) - values[move := ours.advise(state)[0].move])
            state = game.apply(state, move)[1]
            state = rolled(game, state, chance) if state.stake else state
    return errors, losses


def drift(game, state, chance):
    """What the first seat's shown chance lacks, summed over the turns of one game."""
    strategy, total = strategy_for(game), 0.0
    while not state.status.over:
        seat = state.status.seat
        if game.between_turns(state) and not (state.reached or game.offer(state)):
            total += (strategy._worth(state) - strategy.outlook(state).values[seat]) * (-1) ** seat
        if game.to_roll(state):
            state = rolled(game, state, chance)
        else:
            best = strategy.advise(state)[0]
            state = game.apply(state, best.move)[1]
            if game.offer(state):
                total += (strategy.outlook(state).values[seat] - best.value) * (-1) ** seat
    return total


def by_playing_on(game, chance):
    rows = range(game.target // 50)
    starts = [position(chance.choice(rows), chance.choice(rows)) for _ in range(12)]
    return [abs(fmean(drift(game, each, chance) for _ in range(60))) for each in starts], [0]


def main():
    parser = ArgumentParser(prog="python -m benchmarks.house_rules", description=__doc__)
    parser.add_argument("--seed", type=int, default=2029)
    parser.add_argument("--sets", type=int, default=8)
    given, met = parser.parse_args(), True
    chance = Random(given.seed)
    cases = [(drawn_rules(chance), against_the_solver) for _ in range(given.sets)]
    cases += [(drawn_rules(chance, **{n: v}), by_playing_on) for n, v in _UNSOLVED.items()]
    for game, measure in cases:
        start = perf_counter()
        strategy_for(game).outlook(game.start(2))
        seconds = perf_counter() - start
        errors, losses = measure(game, chance)
        figures = 100 * fmean(errors), 100 * max(errors), 100 * max(losses)
        met &= all(map(float.__le__, map(float, figures), (MEAN, WORST, MOVE)))
        line = "mean {:.2f}, worst {:.2f}, move {:.3f}".format(*figures)
        print(f"{line}, ready in {seconds:.1f} s: {game.key} {game.house_rules}", flush=True)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
