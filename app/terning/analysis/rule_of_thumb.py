"""How much a rule of thumb loses, measured in seeded games against the best computer.

What its decisions cost adds up, on average, to the gap between it and best play. The luck of the
dice drops out of that sum, so a few dozen games tell as much as thousands of results would.
"""

from math import sqrt
from random import Random
from typing import NamedTuple, Self

from terning.analysis.asking import strategy_for
from terning.analysis.preparation import Preparation
from terning.analysis.trainer import Trainer
from terning.engine.dice import FACES, spell
from terning.engine.game import Game, State

# Under a few house rules a game need not end.
_MOST_MOVES = 3000
_Z = 1.96


class Loss(NamedTuple):
    """The mean loss per game, in the strategy's unit, with half the width of a 95% interval."""

    mean: float
    margin: float
    unit: str
    exact: bool
    games: int


class Measurement:
    """A rule of thumb's measurement, in steps. After `SolverTableMissing`, supply it and go on."""

    # The game in progress: its position, the seat that follows the rule, and what that has cost.
    _state: State
    _seat: int
    _cost: float
    _moves: int

    def __init__(self, game: Game[State], trainer: Trainer[State], games: int) -> None:
        self._game, self._trainer, self._games = game, trainer, games
        self._strategy = strategy_for(game)
        self._costs: list[float] = []
        self._exact = True
        self._ahead = Preparation(lambda: self._strategy.prepare(self._seen()))
        self._begin()
        self._unit = self._strategy.unit_in(self._state)

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> float:
        # Not a generator, which would be finished for good by `SolverTableMissing`.
        if len(self._costs) == self._games:
            raise StopIteration
        if self._state.status.over or self._moves == _MOST_MOVES:
            self._costs.append(self._cost)
            self._begin()
        elif not self._ahead.step():
            self._state = self._game.apply(self._state, self._move())[1]
            self._moves += 1
        return self.progress

    @property
    def progress(self) -> float:
        return len(self._costs) / self._games

    @property
    def loss(self) -> Loss | None:
        """The loss in the games so far, or None until there are two."""
        if (count := len(self._costs)) < 2:
            return None
        mean = sum(self._costs) / count
        variance = sum((cost - mean) ** 2 for cost in self._costs) / (count - 1)
        return Loss(mean, _Z * sqrt(variance / count), self._unit, self._exact, count)

    def _begin(self) -> None:
        number, players = len(self._costs), self._trainer.players
        self._dice, self._choices = Random(2 * number), Random(2 * number + 1)
        self._state, self._seat = self._game.start(players), number % players
        self._cost, self._moves = 0.0, 0

    def _seen(self) -> State:
        return self._game.seen_by(self._state, self._state.status.seat)

    def _move(self) -> str:
        if count := self._game.to_roll(self._state):
            return spell("roll", self._dice.choices(FACES, k=count))
        seen = self._seen()
        if seen.status.seat != self._seat:
            return self._strategy.choose(seen, "best", self._choices)
        move, advice = self._trainer.by_the_rule(seen), self._strategy.advise(seen)
        made = next(each for each in advice if each.move == move)
        self._cost += max(each.merit for each in advice) - made.merit
        self._exact &= made.exact
        return move
