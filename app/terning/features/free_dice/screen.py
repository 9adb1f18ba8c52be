"""The free dice on a screen of their own."""

from terning.features.free_dice.felt import FreeDiceFelt
from terning.ui import tags as h
from terning.ui.actions import Tappable
from terning.ui.parts import bar, link
from terning.ui.screen import Query, Screen
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.words import _


class FreeDiceScreen(Screen):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        self.storage_changed()

    def storage_changed(self) -> None:
        self._felt = FreeDiceFelt(self.app)

    def parts(self) -> list[Tappable]:
        return [self._felt]

    def title(self) -> str:
        return _("Free dice")

    def layout(self) -> str:
        return "free-dice"

    def mid_game(self) -> bool:
        return True

    def draw(self) -> Node:
        cup = link(_("Dice cup"), "#/cup", "cup", "quiet")
        return [bar(self.title(), "#/", cup), h.main(".felt.table")[self._felt.draw()]]
