"""What solving the last round of Farkle gains on taking every chaser to go all out to pass.

Seeded rounds are played from sampled scores. Each decision of a chaser with two or more to follow
is valued both ways, so the luck of the dice plays no part in the difference.
"""

from argparse import ArgumentParser
from random import Random

from terning import Match, advise
from terning.analysis.tournament import mean_score
from terning.games.ten_thousand.strategy import TenThousandStrategy


class AllOut(TenThousandStrategy):
    def _later_chasers(self, state):
        return None


def last_round(players, dice):
    """In percentage points: the worst error in the value shown, and what the moves give away."""
    match = Match("farkle", [f"Seat {seat}" for seat in range(players)])
    for points in [*dice.choices(range(7000, 10000, 50), k=players - 1), 10000]:
        match.play(f"total {points}")
    rough, error, loss = AllOut(match.rules), 0.0, 0.0
    while len(match.state.waiting) > 2:
        if match.to_roll:
            match.roll(dice)
            continue
        exact, guess = advise(match), rough.advise(match.state)[0]
        error = max(error, abs(exact[0].value - guess.value))
        loss += exact[0].value - next(each.value for each in exact if each.move == guess.move)
        match.play(exact[0].move)
    return 100 * error, 100 * loss


def main():
    parser = ArgumentParser(prog="python -m benchmarks.last_round", description=__doc__)
    parser.add_argument("--players", type=int, choices=range(4, 11), default=5)
    parser.add_argument("--games", type=int, default=100)
    given, dice = parser.parse_args(), Random(1)
    rounds = [last_round(given.players, dice) for _ in range(given.games)]
    for name, figures in zip(("error", "loss"), zip(*rounds, strict=True), strict=True):
        mean, _low, high = mean_score(figures)
        print(f"{name}: {mean:.5f} ± {high - mean:.5f} points, at most {max(figures):.5f}")


if __name__ == "__main__":
    main()
