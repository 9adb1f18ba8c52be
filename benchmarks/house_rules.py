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
from terning.games.ten_thousand.position import Position
from terning.games.ten_thousand.solver import solve

MEAN, WORST, MOVE = 0.5, 2.5, 0.1
_UNSOLVED = {"third_bust": 1000, "hot_dice": "safe"}


def drawn_rules(chance, **fixed):
    game = chance.choice(["ten-thousand", "farkle"])
    drawn = {
        each.name: chance.choice(each.offered or each.allowed)
        for each in game_class(game).declared
        if each.name not in (*_UNSOLVED, "piggyback") and chance.random() < 0.35
    }
    drawn["hot_dice"] = chance.choice(["may-roll", "may-roll", "must-roll"])
    return open_game(game, drawn | fixed)


def position(mover, other):
    return Position(Status((50 * mover, 50 * other)), (mover > 0, other > 0), (0, 0))


def rolled(game, state, chance):
    return game.apply(state, spell("roll", chance.choices(FACES, k=game.to_roll(state))))[1]


def solved_chance(game, solution, state, seat):
    """A seat's chance by the solution, where no roll awaits a decision."""
    status = state.status
    if status.over or state.reached:
        # The one turn that is left is solved whole, with no table.
        return strategy_for(game).outlook(state).values[seat]
    if game.offer(state):
        answers = (game.apply(state, move)[1] for move in game.decisions(state))
        mover = max(solved_chance(game, solution, each, status.seat) for each in answers)
    else:
        mine, theirs = (status.scores[each] // 50 for each in (status.seat, 1 - status.seat))
        by_sum = solution.rolling[mine, theirs]
        mover = by_sum[min(mine + state.stake // 50, len(by_sum) - 1), game.to_roll(state) - 1]
    return float(mover if status.seat == seat else 1 - mover)


def against_the_solver(game, chance, turns=500):
    """The errors of the chance at every pair of scores, and the losses of some advised moves."""
    solution, ours = solve(game), strategy_for(game)
    wins, rows = solution.wins, range(len(solution.wins))
    errors = [abs(ours.outlook(position(a, b)).values[0] - wins[a, b]) for a in rows for b in rows]
    losses = []
    for _ in range(turns):
        state = rolled(game, position(chance.choice(rows), chance.choice(rows)), chance)
        while (state.dice or game.offer(state)) and not state.reached:
            seat, ends = state.status.seat, game.decisions(state)
            ends = {move: game.apply(state, move)[1] for move in ends}
            values = {move: solved_chance(game, solution, end, seat) for move, end in ends.items()}
            losses.append(max(values.values()) - values[move := ours.advise(state)[0].move])
            state = ends[move]
            state = rolled(game, state, chance) if state.stake or state.answered else state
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
    return [abs(fmean(drift(game, each, chance) for _ in range(60))) for each in starts], []


def main():
    parser = ArgumentParser(prog="python -m benchmarks.house_rules", description=__doc__)
    parser.add_argument("--seed", type=int, default=2029)
    parser.add_argument("--sets", type=int, default=8)
    given, met = parser.parse_args(), True
    chance = Random(given.seed)
    cases = [(drawn_rules(chance), against_the_solver) for _ in range(given.sets)]
    cases += [(drawn_rules(chance, **{n: v}), by_playing_on) for n, v in _UNSOLVED.items()]
    inheriting = [drawn_rules(chance, piggyback=True) for _ in range(given.sets // 2)]
    cases += [(game, against_the_solver) for game in inheriting]
    cases.append((drawn_rules(chance, piggyback=True, hot_dice="safe"), by_playing_on))
    for game, measure in cases:
        start = perf_counter()
        strategy_for(game).outlook(game.start(2))
        seconds = perf_counter() - start
        errors, losses = measure(game, chance)
        mean, worst, move = (100 * n for n in (fmean(errors), max(errors), max(losses, default=0)))
        met &= mean <= MEAN and worst <= WORST and move <= MOVE
        line = f"mean {mean:.2f}, worst {worst:.2f}"
        if losses:
            over = sum(100 * each > MOVE for each in losses)
            line += f", move {move:.3f} ({over} of {len(losses)} over)"
        print(f"{line}, ready in {seconds:.1f} s: {game.key} {game.house_rules}", flush=True)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
