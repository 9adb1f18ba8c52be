"""Entering an earlier turn anew, with real dice."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from htpy import Node

from terning.engine.match import Match, Turn
from terning.ui import tags as h
from terning.ui.parts import button
from terning.ui.screen import Dialog
from terning.ui.words import _, ngettext

if TYPE_CHECKING:
    from terning.ui.app import App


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


class WhichTurn(Dialog):
    """For a cell that holds the entries of several turns."""

    def __init__(self, app: "App", turns: Sequence[Turn], then: Callable[[Turn], object]) -> None:
        super().__init__(app)
        self._turns, self._then = turns, then

    def title(self) -> str:
        return _("Which turn do you want to correct?")

    def draw(self) -> Node:
        return h.div(".stack")[
            [button(_words(turn), f"choose {place}") for place, turn in enumerate(self._turns)]
        ]

    def do_choose(self, place: str) -> None:
        self.app.do_close()
        self._then(self._turns[int(place)])


def _words(turn: Turn) -> str:
    return ngettext(
        "Turn {turn}: {count} point",
        "Turn {turn}: {count} points",
        turn.points,
        turn=turn.number + 1,
    )
