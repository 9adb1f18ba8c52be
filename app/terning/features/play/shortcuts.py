"""The list of a game's keyboard shortcuts."""

from terning.engine.errors import Translatable
from terning.engine.game import State
from terning.ui import tags as h
from terning.ui.dialog import Dialog
from terning.ui.table.view import View
from terning.ui.tags import Node
from terning.ui.words import _

_KEYS = (
    ("U", Translatable("Undo")),
    ("Y", Translatable("Redo")),
    ("H", Translatable("Ask the coach")),
    ("?", Translatable("Ask why")),
    ("S", Translatable("Skip a computer's turn")),
    ("F", Translatable("Change the computer's pace")),
    ("M", Translatable("Open the menu")),
    ("Esc", Translatable("Close the dialog")),
)


class Shortcuts(Dialog):
    def __init__(self, view: View[State]) -> None:
        self._view = view

    def title(self) -> str:
        return _("Keyboard shortcuts")

    def draw(self) -> Node:
        keys = [*self._view.shortcuts, *_KEYS]
        return h.dl(".shortcuts")[[[h.dt[h.kbd[key]], h.dd[_(does)]] for key, does in keys]]
