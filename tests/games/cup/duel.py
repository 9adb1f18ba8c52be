"""Exact results for two players, by walking the rules themselves through a whole game.

It shares nothing with the solver: a computer's play is `mix`, as the page calls it, on the tables
as they are shipped. `python -m tests.games.cup.duel` prints the manual's figures.
"""

from collections import Counter, defaultdict
from typing import NamedTuple

from terning.analysis.asking import strategy_for
from terning.engine.dice import outcomes, spell
from terning.engine.notes import LEVELS
from terning.games.cup.position import ROLL, Call, Position
from terning.games.registry import open_game

# One more player, who knows how the other plays (but not their dice) and makes the best reply.
EXPLOITER = "exploiter"
# The position that stands for a win of seat 0.
WON = 0


class Worth(NamedTuple):
    """Seat 0's chance, as a sum of later positions' chances and of the best of some such sums."""

    weights: Counter
    choices: list

    def given(self, values):
        later = sum(weight * values[place] for place, weight in self.weights.items())
        return later + sum(best(w.given(values) for w in each) for best, each in self.choices)


class Walk:
    """The positions before a roll. A repeated claim or a roll-off leads back to the same one."""

    def __init__(self, key, players, **options):
        self.game, self.players = open_game(key, options), players
        self.strategy = strategy_for(self.game)
        self.places, self.states = {}, []
        starts = [self._place(self.game.start(2).moved_to(seat)) for seat in (0, 1)]
        # The list grows while it is read. The end of the game is then settled first.
        worths = {state: self._worth(self._rolled(state, 1.0)) for state in self.states}
        order = sorted(worths, key=lambda state: (sum(state.status.scores), -state.standing))
        self.worths = {self.places[state]: worths[state] for state in order}
        values = [1.0] + [0.5] * len(self.worths)
        while self._sweep(values) > 1e-10:
            pass
        # Seat 0's chance to win when it leads, and when it does not.
        self.first, self.second = (values[place] for place in starts)

    def _sweep(self, values):
        before = list(values)
        for place, worth in self.worths.items():
            values[place] = worth.given(values)
        return max(abs(old - new) for old, new in zip(before, values, strict=True))

    def _place(self, state):
        # Only the latest call bears on what follows a roll.
        state = state._replace(calls=tuple(Call(c.seat, c.rank) for c in state.calls[-1:]))
        if state not in self.places:
            self.states.append(state)
            self.places[state] = len(self.states)
        return self.places[state]

    def _rolled(self, state, weight):
        return [(self._after(state, spell("roll", d)), weight * odds) for d, odds in outcomes(2)]

    def _after(self, state, move):
        return self.game.apply(state, move)[1]

    def _worth(self, weighted):
        """Of these positions together. The exploiter must treat look-alikes alike."""
        worth = Worth(Counter(), [])
        while weighted:
            following, looks = [], defaultdict(Counter)
            for state, weight in weighted:
                if state.status.over:
                    worth.weights[WON] += weight * (state.status.winners == (0,))
                elif state.phase == ROLL:
                    worth.weights[self._place(state)] += weight
                elif self.game.to_roll(state):
                    following += self._rolled(state, weight)
                else:
                    looks[self._known(state)][state] += weight
            for alike in looks.values():
                following += self._decided(alike, worth)
            weighted = following
        return worth

    def _known(self, state: Position):
        """What the player to move knows. That includes their own dice, if those come back."""
        seat, seen = state.status.seat, self.game.seen_by(state, state.status.seat)
        if seen == state:
            return state
        rolled = state._replace(calls=state.calls[: state.last_roll + 1])
        return state if self.game.seen_by(rolled, seat).dice else seen

    def _decided(self, alike, worth):
        seat = (state := next(iter(alike))).status.seat
        seen = self.game.seen_by(state, seat)
        if self.players[seat] != EXPLOITER:
            mix = self.strategy.mix(seen, self.players[seat]).items()
            return [(self._after(s, m), w * p) for m, p in mix if p for s, w in alike.items()]
        replies = [
            self._worth([(self._after(each, move), weight) for each, weight in alike.items()])
            for move in self.game.decisions(seen)
        ]
        worth.choices.append(((max, min)[seat], replies))
        return []


def win_rate(key, player, rival, **options):
    """With each going first half the time."""
    walk = Walk(key, (player, rival), **options)
    return (walk.first + walk.second) / 2


if __name__ == "__main__":
    for key, options in [
        ("mexico", {"style": "open"}),
        ("mexico", {"style": "bluff"}),
        ("meyer", {}),
        ("meyer", {"pass_unseen": True}),
    ]:
        for rival in (EXPLOITER, *LEVELS[:2], "always-honest", "always-challenge"):
            walk = Walk(key, ("best", rival), **options)
            print(
                f"{key} {options}: best against {rival}: {(walk.first + walk.second) / 2:.2%}",
                f"({walk.first:.2%} as leader, {walk.second:.2%} if not)",
                flush=True,
            )
