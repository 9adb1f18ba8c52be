"""Computer players for Meyer, which add the blind roll and the unseen pass to their bluffing."""

from terning.games.cup.position import ANSWER, BLIND, PASS, Happened, Position
from terning.games.cup.strategy import BareCupStrategy, BluffingStrategy, Mix, MixedStrategy
from terning.games.meyer.rules import RANKING, Meyer

# How often a level rolls blind when its dice are too low. The best level has its table.
_BLIND = {"gentle": 0.5, "ordinary": 0.5, "always-honest": 1.0, "always-challenge": 1.0}
# How often the gentle level passes the cup on unseen. The others never gain by it.
_PASSING = 0.15


def strategy_for_style(game: Meyer) -> MixedStrategy:
    return BareCupStrategy(game) if game.spoken else MeyerStrategy(game)


class MeyerStrategy(BluffingStrategy):
    def mix(self, state: Position, level: str) -> Mix:
        mix = super().mix(state, level)
        if state.phase == ANSWER:
            passes = [move for move in self.game.decisions(state) if move.startswith(PASS)]
            return _with(mix, passes[0], _PASSING) if passes and level == "gentle" else mix
        too_low = RANKING.rank_of(state.dice) < state.standing
        return _with(mix, BLIND, _BLIND[level]) if too_low and level in _BLIND else mix

    def excuses(self, state: Position, move: str) -> bool:
        """Whether the claim is about dice that this player saw, which the advice does not know."""
        if state.phase != ANSWER:
            return False
        rolled = state.calls[state.last_roll]
        return rolled.seat == state.status.seat and rolled.how is Happened.CLAIM


def _with(mix: Mix, move: str, often: float) -> Mix:
    return {each: share * (1 - often) for each, share in mix.items()} | {move: often}


STRATEGY = strategy_for_style
