"""Entering an earlier turn anew, with real dice."""

from collections.abc import Sequence

from terning.engine.match import Match, Turn


class Correction:
    """The turn is played on a copy of the match as it stood then."""

    def __init__(self, match: Match, turn: Turn) -> None:
        self.turn = turn
        self.match = match.before(turn)
        self._start = len(self.match.steps)

    @property
    def moves(self) -> Sequence[str]:
        return self.match.moves[self._start :]

    @property
    def complete(self) -> bool:
        return bool(self.match.turns) and self.match.turns[-1].stop > self._start
