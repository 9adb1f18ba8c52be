"""A match at the table that is no saved game, with dice that are decided beforehand."""

from collections.abc import Callable, Sequence
from random import Random

from terning.engine.dice import spell
from terning.engine.match import Match
from terning.session.session import Session

# The faces of the roll that is due in this match. Any beyond those that it takes are left out.
Script = Callable[[Match], Sequence[int]]


class _InMemory:
    def __init__(self, match: Match, changed: Callable[[Match], object]) -> None:
        self.match, self._changed = match, changed

    def load(self, game_id: str) -> Match:
        return self.match

    def save(self, match: Match, now: str) -> None:
        self.match = match
        self._changed(match)


class Practice(Session):
    """A session that never reaches storage, History or statistics. It calls `changed` instead.

    Unless it is `automatic`, computers and forced moves wait for whoever runs the match.
    """

    def __init__(
        self,
        match: Match,
        chance: Random,
        script: Script,
        *,
        changed: Callable[[Match], object] = lambda _match: None,
        automatic: bool = True,
    ) -> None:
        self._memory, self._script, self.automatic = _InMemory(match, changed), script, automatic
        super().__init__(self._memory, "", chance, lambda: "")

    def set_out(self, match: Match) -> None:
        """Put another match on the table."""
        self._memory.match = match
        self.load()

    def _throw(self) -> str:
        return spell("roll", self._script(self.match)[: self.match.to_roll])
