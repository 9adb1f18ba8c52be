"""Seeded games of Yatzy and Maxi Yatzy, measured with the luck of the dice taken out.

A roll's luck is what the turn's plan is worth after it, less the average over all rolls. That is
zero on average however good the plan is, so taking it out narrows an interval and adds no bias.
"""

from argparse import ArgumentParser
from collections import defaultdict
from random import Random
from statistics import fmean

from terning import Match
from terning.analysis.asking import strategy_for
from terning.analysis.opponents import computer_move
from terning.analysis.tournament import mean_score, win_rate
from terning.build.tournament import house_rule

# The shown value is checked before every so manyth turn.
EVERY = 5


def luck_of_a_roll(match, plan, dice):
    held = match.state.hand.held
    match.roll(dice)
    hand = match.state.hand
    after = plan.moves(hand, match.rules.carried(match.state))
    return max(after.values()) - plan.hold(held, hand.rolls_left + 1)


def duel(match, seat, dice):
    """The share of the win for `best` in this seat, and its luck."""
    strategy, luck = strategy_for(match.rules), 0.0
    while not match.winners:
        own = match.seat == seat
        if match.to_roll:
            plan = strategy.plan_to_win(match.state)
            luck += (1 if own else -1) * luck_of_a_roll(match, plan, dice)
        else:
            match.play(computer_move(match, "best" if own else "best-mean", dice))
    return (seat in match.winners) / len(match.winners), luck


def wins(game, rules, games):
    """How often `best` beats `best-mean`."""
    dice = Random(1)
    played = [duel(Match(game, ["A", "B"], **rules), n % 2, dice) for n in range(games)]
    counted = win_rate([share for share, _luck in played])
    fair = mean_score([share - luck for share, luck in played])
    for name, (mean, low, high) in {"counted": counted, "without luck": fair}.items():
        print(f"{name}: {mean:.2%} ({low:.2%} to {high:.2%})")


def alone(match, dice):
    """By the turns played: the value shown then, and the final score less the later luck."""
    strategy, luck, seen = strategy_for(match.rules), 0.0, {}
    while not match.winners:
        if match.rules.between_turns(match.state) and len(match.turns) % EVERY == 0:
            seen[len(match.turns)] = strategy.outlook(match.state).values[0], luck
        if match.to_roll:
            luck += luck_of_a_roll(match, strategy.plan_for_points(match.state), dice)
        else:
            match.play(computer_move(match, "best", dice))
    final = match.scores[0] - luck
    return {turns: (shown, final + earlier) for turns, (shown, earlier) in seen.items()}


def values(game, rules, games):
    """How far the shown values lie above what `best` goes on to score."""
    dice, pairs, scores = Random(1), defaultdict(list), []
    for _ in range(games):
        match = Match(game, ["A"], **rules)
        for turns, pair in alone(match, dice).items():
            pairs[turns].append(pair)
        scores += match.scores
    counted = mean_score(scores)
    print(f"counted: {counted.mean:.1f} ± {counted.high - counted.mean:.1f}")
    for turns, each in pairs.items():
        played = fmean(score for _shown, score in each)
        error = mean_score([100 * (shown - score) / played for shown, score in each])
        print(
            f"after {turns} turns: shown {fmean(shown for shown, _score in each):.1f}, "
            f"played {played:.1f}, {error.mean:+.2f}% ± {error.high - error.mean:.2f}"
        )


def main():
    measures = {"wins": wins, "values": values}
    parser = ArgumentParser(prog="python -m benchmarks.yatzy", description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("game", choices=("yatzy", "maxi-yatzy"))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--rule", type=house_rule, action="append", default=[])
    given = parser.parse_args()
    rules = dict(given.rule)
    if given.measure == "wins" and rules.get("saved_rolls"):
        parser.error("With saved rolls, only the last turn has a chance to win.")
    measures[given.measure](given.game, rules, given.games)


if __name__ == "__main__":
    main()
