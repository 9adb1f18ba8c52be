"""Asking a match's strategy, with only what the player to move may see."""

from functools import lru_cache
from typing import TYPE_CHECKING

from terning.advice.ahead import Ahead
from terning.advice.strategy import Advice, Strategy
from terning.engine.game import Game, State
from terning.engine.match import Match
from terning.engine.options import Value
from terning.games.registry import GAMES

if TYPE_CHECKING:
    from random import Random


@lru_cache(maxsize=4)
def _strategy(key: str, options: tuple[tuple[str, Value], ...]) -> Strategy[State]:
    return GAMES[key].strategy(dict(options))


def strategy_for(game: Game[State]) -> Strategy[State]:
    return _strategy(game.key, tuple(game.options.items()))


def advise(match: Match) -> list[Advice]:
    """Every legal move, best first, valued for the player to move. Empty if there is none."""
    if not match.legal_moves():
        return []
    return strategy_for(match.rules).advise(match.rules.seen_by(match.state, match.seat))


def ahead_of(match: Match) -> Ahead:
    """The long work that advice on the present position needs."""
    seen = match.rules.seen_by(match.state, match.seat)
    return Ahead(lambda: strategy_for(match.rules).prepare(seen))


def computer_move(match: Match, level: str, chance: "Random") -> str:
    """The decision of a computer player."""
    seen = match.rules.seen_by(match.state, match.seat)
    return strategy_for(match.rules).choose(seen, level, chance)
