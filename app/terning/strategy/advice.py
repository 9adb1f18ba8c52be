"""What a game's strategy must provide, and `advise`, the public way to ask it."""

from abc import ABC, abstractmethod
from functools import lru_cache
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple

from terning.engine.game import Game, S
from terning.engine.match import Match
from terning.engine.options import Value
from terning.rules.games import module_for, open_game

if TYPE_CHECKING:
    from random import Random

# The units of a value: the chance to win, the expected final lead, the expected final score.
CHANCE, LEAD, SCORE = "chance", "lead", "score"


class Advice(NamedTuple):
    move: str
    value: float
    unit: str
    exact: bool


class Outlook(NamedTuple):
    """What a position is worth to each seat, in the strategy's unit."""

    values: tuple[float, ...]
    exact: bool


class Strategy(ABC, Generic[S]):
    """Plays one game under one set of house rules.

    Callers hand `advise` and `choose` only what the player to move may see (`Game.seen_by`).
    Any method may raise `TableMissing`.
    """

    unit: ClassVar[str]
    # Simple ways to play that `choose` knows besides the three levels, for the tournament.
    baselines: ClassVar[tuple[str, ...]] = ()

    @abstractmethod
    def __init__(self, game: Game[S]) -> None: ...

    @abstractmethod
    def advise(self, state: S) -> list[Advice]:
        """At a decision: every legal move, best first."""

    @abstractmethod
    def outlook(self, state: S) -> Outlook:
        """The worth of any position: before a roll, at a decision or after the end."""

    @abstractmethod
    def choose(self, state: S, level: str, chance: "Random") -> str:
        """At a decision: the move of a computer player of this level, or of a baseline."""

    def excuses(self, state: S, move: str) -> bool:
        """Whether the review must not blame this move, whatever it cost."""
        return False


@lru_cache(maxsize=4)
def _strategy(key: str, options: tuple[tuple[str, Value], ...]) -> Strategy[Any]:
    kind = module_for(key, "terning.strategy.games").STRATEGY
    strategy: Strategy[Any] = kind(open_game(key, dict(options)))
    return strategy


def strategy_for(game: Game[S]) -> Strategy[S]:
    return _strategy(game.key, tuple(game.options.items()))


def advise(match: Match) -> list[Advice]:
    """Every legal move, best first, valued for the player to move. Empty if there is none."""
    if not match.legal_moves():
        return []
    return strategy_for(match.rules).advise(match.rules.seen_by(match.state, match.seat))


def computer_move(match: Match, level: str, chance: "Random") -> str:
    """The decision of a computer player, made from what its seat may see."""
    seen = match.rules.seen_by(match.state, match.seat)
    return strategy_for(match.rules).choose(seen, level, chance)
