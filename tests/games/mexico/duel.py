"""Exact results of two-player Mexico, by walking the rules themselves through a whole game.

`python -m tests.games.mexico.duel` prints the figures in docs/strategy/mexico.md.
"""

from collections import defaultdict
from functools import cache

from terning.advice.asking import strategy_for
from terning.advice.rolls import outcomes
from terning.engine.dice import spell
from terning.engine.notes import LEVELS
from terning.games.mexico.analysis import bluffing
from terning.games.mexico.rules import ANSWER
from terning.games.mexico.scoring import rank_of
from terning.games.registry import open_game

# Two more players: one who follows the equilibrium to the letter, and one who knows how the other
# plays (but not their dice) and makes the best reply.
EQUILIBRIUM, EXPLOITER = "equilibrium", "exploiter"


def first_players_chance(players, **options):
    game = open_game("mexico", options)
    strategy = strategy_for(game)

    def mix(state):
        level = players[state.table.seat]
        if level != EQUILIBRIUM:
            return strategy.mix(state, level)
        exchange, legal = bluffing.Round(state).exchange, game.decisions(state)
        if state.phase == ANSWER:
            often = exchange.challenge(state.calls[-1].rank)
            return {legal[0]: 1 - often, "challenge": often}
        claims = exchange.claims(rank_of(state.dice))
        return dict(zip(legal, claims[-len(legal) :], strict=True))

    @cache
    def after(state, move):
        return game.apply(state, move)[1]

    @cache
    def before_roll(state):
        if state.tied:
            # A roll-off is even, and could go on for ever.
            return worth([(after(state, f"lose {seat}"), 1 / 2) for seat in state.tied])
        rolls = [(after(state, spell("roll", dice)), odds) for dice, odds in outcomes(2)]
        return worth(rolls)

    def worth(weighted):
        """Seat 0's share of these positions. The exploiter must treat look-alikes alike."""
        total, looks = 0.0, defaultdict(list)
        for state, weight in weighted:
            if state.table.over:
                total += weight * (state.table.winners == (0,))
            elif game.to_roll(state):
                calls = state.calls[-1:] if game.bluffing else state.calls
                total += weight * before_roll(state._replace(calls=calls))
            else:
                looks[game.seen_by(state, state.table.seat)].append((state, weight))
        following = []
        for seen, alike in looks.items():
            if players[seen.table.seat] == EXPLOITER:
                replies = ([(after(s, move), w) for s, w in alike] for move in game.decisions(seen))
                total += (max, min)[seen.table.seat](map(worth, replies))
            else:
                moves = [(move, often) for move, often in mix(seen).items() if often]
                following += [(after(s, m), w * often) for m, often in moves for s, w in alike]
        return total + (worth(following) if following else 0)

    return before_roll(game.start(2))


def win_rate(player, rival, **options):
    """With each going first half the time."""
    first = first_players_chance((player, rival), **options)
    return (first + 1 - first_players_chance((rival, player), **options)) / 2


if __name__ == "__main__":
    for style, players in (("open", ["best"]), ("bluff", ["best", EQUILIBRIUM])):
        for player in players:
            for rival in (*LEVELS[:2], "always-honest", "always-challenge", EXPLOITER):
                print(
                    f"{style}: {player} against {rival}: {win_rate(player, rival, style=style):.1%}"
                )
