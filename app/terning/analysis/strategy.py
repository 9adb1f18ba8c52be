"""What a game's strategy must provide."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar, Generic, NamedTuple

from terning.engine.game import S

if TYPE_CHECKING:
    from random import Random

# The units of a value: the chance to win, the expected final lead, the expected final score,
# and the expected turns left after the one in progress.
CHANCE, LEAD, SCORE, TURNS = "chance", "lead", "score", "turns"


def merit(value: float, unit: str) -> float:
    """A value, or a change in one, turned so that more is better."""
    return -value if unit == TURNS else value


class Win(NamedTuple):
    """A chance to win, in a game whose values are points. A shared win is split."""

    chance: float
    exact: bool


class _Valued(NamedTuple):
    move: str
    value: float
    unit: str
    exact: bool


class Advice(_Valued):
    # These are no fields, since programs may unpack the four. `Strategy.recommend` sets the first,
    # and `advice_in` the second.
    win: Win | None = None
    ends_the_game = False

    @property
    def chance(self) -> float | None:
        """The chance to win after this move, where it is known."""
        if self.unit == CHANCE:
            return self.value
        return self.win.chance if self.win else None

    def winning(self, win: Win) -> "Advice":
        advice = Advice(*self)
        advice.win = win
        return advice

    @property
    def merit(self) -> float:
        return merit(self.value, self.unit)

    def __repr__(self) -> str:
        value = f"{self.value:.1%}" if self.unit == CHANCE else f"{self.value:.1f}"
        return f"<{self.move}: {self.unit} {'' if self.exact else 'about '}{value}>"


class Outlook(NamedTuple):
    """What a position is worth to each seat, in the strategy's unit."""

    values: tuple[float, ...]
    exact: bool


class Chances(NamedTuple):
    """The chance to win after each move."""

    by_move: dict[str, float]
    exact: bool
    # How far below the best a chance may lie and still count as equal to it.
    slack: float

    def shortfall(self, move: str) -> float:
        return max(max(self.by_move.values()) - self.by_move[move] - self.slack, 0)


class Traits(NamedTuple):
    """What kind of move this is, each from 0 to 1. An opponent's style is a weight for each."""

    # It rolls again, or lets the round go on.
    plays_on: float = 0
    # How much of what the dice offer it takes at once.
    grabs: float = 0
    # It claims more than the dice show.
    bluffs: float = 0


class Strategy(ABC, Generic[S]):
    """Plays one game under one set of house rules.

    Callers hand `advise` and `choose` only what the player to move may see (`Game.seen_by`).
    Any method may raise `SolverTableMissing`.
    """

    unit: ClassVar[str]
    # Simple ways to play that `choose` knows besides the three levels, for the tournament.
    baselines: ClassVar[tuple[str, ...]] = ()
    # Whether best play draws its moves at random, so that nobody can read it.
    mixes: ClassVar[bool] = False

    @abstractmethod
    def advise(self, state: S) -> list[Advice]:
        """At a decision: every legal move, best first."""

    @abstractmethod
    def outlook(self, state: S) -> Outlook:
        """The worth of any position: before a roll, at a decision or after the end."""

    @abstractmethod
    def choose(self, state: S, level: str, chance: "Random") -> str:
        """At a decision: the move of a computer player of this level, or of a baseline."""

    @abstractmethod
    def traits(self, state: S, move: str) -> Traits: ...

    def merit_of_best_play(self, state: S, advice: list[Advice]) -> float:
        """What a move must be worth to cost nothing in a rating."""
        return max(each.merit for each in advice)

    def worth_of_a_turn(self, state: S) -> float:
        """The unit in which mistakes are measured here, so that they compare across positions.

        Points need none. A chance moves most in a close game.
        """
        if self.unit != CHANCE:
            return 1.0
        chance = self.outlook(state).values[state.status.seat]
        return chance * (1 - chance)

    def unit_in(self, state: S) -> str:
        """The unit of values in this position. Override where it depends on who is playing."""
        return self.unit

    def win_chances(self, state: S) -> Chances | None:
        """At a decision: each move's chance to win. Override if known when the unit is points."""
        return None

    def recommend(self, state: S) -> list[Advice]:
        """The advice as the coach, the review and the best computer rank it: by winning first."""
        advice, chances = self.advise(state), self.win_chances(state)
        if chances:
            advice = [each.winning(self._win(state, chances, each.move)) for each in advice]
        return sorted(advice, key=lambda each: self._rank(state, chances, each.move))

    def par(self, state: S) -> float | None:
        """Between turns: the next turn's mean points if played for the most, or None if unknown."""
        return None

    def prepare(self, state: S) -> Iterator[None]:
        """Do, in short steps, any long work that this position needs. It changes no answer."""
        return iter(())

    def prepare_par(self, state: S) -> Iterator[None]:
        """Do, in short steps, any long work that `par` needs in this position."""
        return iter(())

    def excuses(self, state: S, move: str) -> bool:
        """Whether this move is likelier to win than the highest valued, and so is no mistake."""
        chances, richest = self.win_chances(state), max(self.advise(state), key=lambda a: a.merit)
        return self._rank(state, chances, move) < self._rank(state, chances, richest.move)

    def is_hopeless(self, state: S, move: str) -> bool:
        """Whether this decision leads to a loss, whatever the dice then do. It needs no table."""
        return False

    def _win(self, state: S, chances: Chances, move: str) -> Win:
        if self.is_hopeless(state, move):
            return Win(0.0, exact=True)
        return Win(chances.by_move[move], chances.exact)

    def _rank(self, state: S, chances: Chances | None, move: str) -> tuple[bool, float]:
        return self.is_hopeless(state, move), chances.shortfall(move) if chances else 0
