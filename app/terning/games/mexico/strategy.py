"""Advice and computer players for Mexico, open and bluffing."""

from typing import TYPE_CHECKING

from terning.advice.strategy import CHANCE, Advice, Outlook, Strategy
from terning.engine.notes import LEVELS
from terning.games.mexico.analysis import bluffing, open_play
from terning.games.mexico.analysis.lives import BELOW
from terning.games.mexico.rules import ANSWER, Mexico, Position
from terning.games.mexico.scoring import MEXICO, rank_of

if TYPE_CHECKING:
    from random import Random

# People tend to be content with any throw from 6-1 up.
_DECENT = rank_of((6, 1))
# Moves that an equilibrium makes equal differ by rounding only, and must keep their order.
_DIGITS = 12
# The equilibrium cannot be beaten, but it barely gains from players who seldom bluff. So the best
# level believes a little more, and more still where an accepted claim can be passed on to a third.
_TRUST = {"duel": 0.2, "table": 0.5}


class MexicoStrategy(Strategy[Position]):
    unit = CHANCE
    baselines = ("always-honest", "always-challenge")

    def __init__(self, game: Mexico) -> None:
        self.game = game
        self.bluffing = game.bluffing

    def advise(self, state: Position) -> list[Advice]:
        seat, exact = state.table.seat, self._exact(state)
        advice = [
            Advice(move, round(chances[seat], _DIGITS), CHANCE, exact)
            for move, chances in self._round(state).worths().items()
        ]
        return sorted(advice, key=lambda each: -each.value)

    def outlook(self, state: Position) -> Outlook:
        if winners := state.table.winners:
            seats = range(len(state.table.scores))
            return Outlook(tuple((seat in winners) / len(winners) for seat in seats), True)
        return Outlook(self._round(state).chances(), self._exact(state))

    def choose(self, state: Position, level: str, chance: "Random") -> str:
        moves = self.mix(state, level)
        return chance.choices(list(moves), list(moves.values()))[0]

    def mix(self, state: Position, level: str) -> dict[str, float]:
        """How often this level makes each move."""
        legal = self.game.decisions(state)
        if len(legal) == 1:
            return {legal[0]: 1.0}
        if state.phase == ANSWER:
            often = _suspicion(state, level)
            return {legal[0]: 1 - often, "challenge": often}
        if self.bluffing:
            return dict(zip(legal, _claims(state, level), strict=True))
        if level == "best":
            return {self.advise(state)[0].move: 1.0}
        often = _contentment(state, level)
        return {"keep": 1 - often, "stand": often}

    def _round(self, state: Position) -> open_play.Round | bluffing.Round:
        return bluffing.Round(state) if self.bluffing else open_play.Round(state)

    def _exact(self, state: Position) -> bool:
        # What a bluff is worth depends on who is listening, even with two players.
        return not self.bluffing and len(state.alive) == 2


def _contentment(state: Position, level: str) -> float:
    """In open play, how often this level stands. The baselines never roll again."""
    rank = rank_of(state.dice)
    if level == "gentle" and rank < _DECENT:
        return 0.75
    if level == "ordinary":
        return rank > min((call.rank for call in state.calls), default=_DECENT - 1)
    return 1.0


def _claims(state: Position, level: str) -> list[float]:
    """How often this level makes each legal claim: the plainest one, or one from its bolder mix."""
    rolled, claimable = rank_of(state.dice), state.claimable
    plainest = max(rolled, claimable[0])
    if level == "best":
        bold = bluffing.Round(state).exchange.claims(rolled)[claimable[0] :]
        daring = 1.0
    elif level == "gentle":
        bold, daring = [1.0] * len(claimable), 0.3
    else:
        bold = [float(plainest <= rank < plainest + 4) for rank in claimable]
        daring = 0.3 if level == "ordinary" and rolled < _DECENT else 0.0
    if rolled not in claimable and level in LEVELS:
        daring = 1.0
    return [
        daring * weight / sum(bold) + (1 - daring) * (rank == plainest)
        for rank, weight in zip(claimable, bold, strict=True)
    ]


def _suspicion(state: Position, level: str) -> float:
    """How often this level challenges the claim."""
    rank = state.calls[-1].rank
    last_hope = rank == MEXICO and state.table.scores[state.table.seat] == 1
    if level == "always-challenge" or last_hope:
        return 1.0
    if level == "best":
        trust = _TRUST["table" if len(state.alive) > 2 else "duel"]
        return bluffing.Round(state).exchange.trusting(trust).challenge(rank)
    if level == "gentle":
        return 0.4
    # The others go by how hard it was to beat the claim before, and is to beat this one.
    forced = BELOW[state.calls[-2].rank + 1] if len(state.calls) > 1 else 0.0
    doubt = (forced + BELOW[rank + 1]) / 2
    return doubt if level == "ordinary" else float(doubt > 0.5)
