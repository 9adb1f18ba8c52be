"""Finds the figures for a game's ladder.py, starting from those that it has. It changes no file.

`errors` makes each opponent's decisions cost its share of the ladder's `loss`. `head-starts` then
moves the nisse's head start after every game, until it wins as often as best play does.
"""

from argparse import ArgumentParser
from statistics import fmean
from unittest.mock import patch

from benchmarks.opponents import RULES, TABLES, losses_by_seat, shares_of_a_game
from terning.analysis.ladder import WEAKNESS
from terning.analysis.tournament import play
from terning.games.listing import Listing
from terning.games.registry import GAMES

# The turns that are played before each adjustment.
_BATCHES = (200, 300, 600, 1500)


def errors(rules, ladder):
    found = []
    for (who, wanted), error in zip(WEAKNESS.items(), ladder.errors, strict=False):
        for batch in _BATCHES:
            trial, turns, total = ladder._replace(errors=(error,) * len(ladder.errors)), 0, 0
            with patch.object(Listing, "ladder", return_value=trial):
                while turns < batch:
                    for each in losses_by_seat(play(rules, [who, who], f"{batch} {turns}")):
                        turns, total = turns + each.turns, total + each.total
            error *= min(max(wanted / max(total / turns, 0.01), 0.4), 2.5) ** 0.8
        found.append(float(f"{error:.3g}"))
    return found


def head_starts(rules, ladder, games):
    found = []
    for table, whole in zip(TABLES.values(), ladder.head_starts, strict=True):
        tried, weaknesses = [whole], [WEAKNESS[who] for who in table]
        for number in range(games):
            trial = ladder._replace(head_starts=(tried[-1], tried[-1]))
            given = trial.evened_out(weaknesses, rules.head_starts)
            weakest, *_, strongest = shares_of_a_game(rules, table, given, number, "tuning")
            tried.append(tried[-1] + whole * (strongest - weakest) / (number + 20) ** 0.75 / 2)
        found.append(float(f"{fmean(tried[games // 5 :]):.3g}"))
    return found


def main():
    parser = ArgumentParser(prog="python -m benchmarks.tune_ladder", description=__doc__)
    parser.add_argument("what", choices=("errors", "head-starts"))
    parser.add_argument("names", nargs="+", choices=RULES)
    parser.add_argument("--games", type=int, default=1500)
    given = parser.parse_args()
    for name in given.names:
        rules = RULES[name]
        ladder = GAMES[rules.key].ladder(rules)
        if given.what == "errors":
            print(name, errors(rules, ladder), flush=True)
        else:
            print(name, head_starts(rules, ladder, given.games), flush=True)


if __name__ == "__main__":
    main()
