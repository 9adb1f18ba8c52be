"""How often perfect play beats each baseline in two-player 10 000, from the baseline's mistakes.

Perfect play wins half the games plus whatever the other's decisions give away. Adding that up
leaves out the luck of the dice, so it takes far fewer games than counting wins.
"""

from argparse import ArgumentParser
from random import Random

from terning import Match, advise
from terning.analysis.opponents import computer_move
from terning.analysis.tournament import mean_score


def given_away(player, seat, chance):
    """The chance to win that the player's decisions lose in one game against `best`."""
    match, loss = Match("ten-thousand", ["A", "B"]), 0.0
    while not match.winners:
        if match.to_roll:
            match.play("roll " + " ".join(chance.choices("123456", k=match.to_roll)))
            continue
        values = {each.move: each.value for each in advise(match)}
        move = computer_move(match, player if match.seat == seat else "best", chance)
        loss += max(values.values()) - values[move]
        match.play(move)
    return loss


def main():
    ArgumentParser(prog="python -m benchmarks.decisions", description=__doc__).parse_args()
    for player in ("bank-at-350", "most-points"):
        chance = Random(1)
        loss = mean_score([given_away(player, number % 2, chance) for number in range(100)])
        print(f"{player}: {0.5 + loss.mean:.1%} ± {100 * (loss.high - loss.mean):.1f}")


if __name__ == "__main__":
    main()
