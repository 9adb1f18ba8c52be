"""Whether the rating places each opponent, and whether "Even it out" gives even chances."""

import sys
from argparse import ArgumentParser
from statistics import fmean

from benchmarks.opponents import RULES, TABLES, losses_by_seat, shares_of_a_game
from terning.analysis.ladder import WEAKNESS
from terning.analysis.rating import rating_of
from terning.analysis.tournament import play
from terning.engine.looks import OPPONENTS
from terning.games.registry import GAMES

_RATED_FROM = {"ten-thousand": 10, "yatzy": 5}
_WITH_POINTS = [name for name, rules in RULES.items() if rules.scores_add_up]
_TRIALS, _MARGIN = 10, 0.04


def rating(name):
    """Each opponent meets others from all over the ladder, and both seats are rated."""
    rules, games, errors = RULES[name], _RATED_FROM.get(name, 20), []
    for trial in range(_TRIALS):
        for rung in range(len(OPPONENTS)):
            rungs = rung, (rung + trial) % len(OPPONENTS)
            table = [OPPONENTS[each] for each in rungs]
            played = [
                losses_by_seat(play(rules, table, f"{trial} {rung} {n}")) for n in range(games)
            ]
            ratings = [rating_of(own) for own in zip(*played, strict=True)]
            errors += [
                (each.rung - own, *each.span, own) for each, own in zip(ratings, rungs, strict=True)
            ]
    near = fmean(abs(error) <= 1 for error, *_ in errors)
    spanned = fmean(low - 0.05 <= own <= high + 0.05 for _, low, high, own in errors)
    print(f"{name}, {len(errors)} ratings: {near:.0%} within a rung, {spanned:.0%} in the span")
    return near >= 0.9


def even(name, table, games):
    rules = RULES[name]
    given = (
        GAMES[rules.key].ladder(rules).evened_out([*map(WEAKNESS.get, table)], rules.head_starts)
    )
    played = [shares_of_a_game(rules, table, given, number, "check") for number in range(games)]
    shares = list(map(fmean, zip(*played, strict=True)))
    told = (f"{who} +{n} {share:.1%}" for who, n, share in zip(table, given, shares, strict=True))
    print(f"{name}, {games} games: {', '.join(told)}", flush=True)
    return all(abs(share - 1 / len(table)) <= _MARGIN for share in shares)


def main():
    parser = ArgumentParser(prog="python -m benchmarks.ladder", description=__doc__)
    parser.add_argument("what", choices=("rating", "even"))
    parser.add_argument("names", nargs="*", help=f"any of: {', '.join(RULES)}")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--players", type=int, choices=TABLES, action="append")
    given = parser.parse_args()
    if given.what == "rating":
        met = [rating(name) for name in given.names or _RATED_FROM]
    else:
        tables = [TABLES[players] for players in given.players or TABLES]
        met = [even(n, table, given.games) for n in given.names or _WITH_POINTS for table in tables]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
