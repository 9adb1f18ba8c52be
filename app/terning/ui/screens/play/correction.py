"""The dialogs of a correction."""

from collections.abc import Callable, Sequence

from htpy import Node

from terning.engine.match import Turn
from terning.ui import tags as h
from terning.ui.actions import Action
from terning.ui.dialog import Dialog
from terning.ui.parts import button
from terning.ui.shell import Shell
from terning.ui.words import _, ngettext

CHOOSE = Action("choose_turn", int)


class WhichTurn(Dialog):
    """For a cell that holds the entries of several turns."""

    def __init__(self, app: Shell, turns: Sequence[Turn], then: Callable[[Turn], object]) -> None:
        self.app = app
        self._turns, self._then = turns, then

    def title(self) -> str:
        return _("Which turn do you want to correct?")

    def draw(self) -> Node:
        return h.div(".stack")[
            [button(_words(turn), CHOOSE(place)) for place, turn in enumerate(self._turns)]
        ]

    @CHOOSE.handler
    def choose(self, place: int) -> None:
        self.app.close_dialog()
        self._then(self._turns[place])


def _words(turn: Turn) -> str:
    return ngettext(
        "Turn {turn}: {count} point",
        "Turn {turn}: {count} points",
        turn.points,
        turn=turn.number + 1,
    )
