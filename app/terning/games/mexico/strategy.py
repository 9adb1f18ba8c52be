"""Advice and computer players for open Mexico. Bluffing uses those in cup/strategy.py."""

from collections.abc import Iterator, Mapping

from terning.analysis.strategy import Traits
from terning.games.cup.analysis.lives import Chances
from terning.games.cup.position import Position
from terning.games.cup.strategy import (
    DECENT,
    BareCupStrategy,
    BluffingStrategy,
    Mix,
    MixedStrategy,
)
from terning.games.mexico.analysis.open_play import OpenDuel, Round
from terning.games.mexico.rules import KEEP, STAND, Mexico
from terning.games.mexico.scoring import RANKING

_DECENT = RANKING.rank_of(DECENT)


def strategy_for_style(game: Mexico) -> MixedStrategy:
    if game.in_the_open:
        return OpenStrategy(game)
    return BareCupStrategy(game) if game.spoken else BluffingStrategy(game)


class OpenStrategy(MixedStrategy):
    game: Mexico

    def __init__(self, game: Mexico) -> None:
        super().__init__(game)
        self._duel = OpenDuel(game)

    def prepare(self, state: Position) -> Iterator[None]:
        return Round(self._duel, state).prepare()

    def worths(self, state: Position) -> Mapping[str, Chances]:
        return Round(self._duel, state).worths()

    def chances(self, state: Position) -> Chances:
        return Round(self._duel, state).chances()

    def is_exact(self, state: Position) -> bool:
        return len(state.alive) == 2

    def traits(self, state: Position, move: str) -> Traits:
        return Traits(plays_on=move == KEEP, grabs=move == STAND)

    def mix(self, state: Position, level: str) -> Mix:
        if state.rolls == state.limit:
            return {STAND: 1.0}
        if level == "best":
            return {self.advise(state)[0].move: 1.0}
        often = self._stand_chance(state, level)
        return {KEEP: 1 - often, STAND: often}

    def _stand_chance(self, state: Position, level: str) -> float:
        """How often this level stands. The baselines never roll again."""
        rank = RANKING.rank_of(state.dice)
        if level == "gentle" and rank < _DECENT:
            return 0.75
        if level != "ordinary":
            return 1.0
        if self.game.leads(state) and len(state.waiting) > 1:
            return rank >= _DECENT
        return rank > min(call.rank for call in state.calls)


STRATEGY = strategy_for_style
