"""The error screens, and the message for a solver's table that could not be loaded."""

from terning.engine.errors import BadSave, Refusal
from terning.ui import tags as h
from terning.ui.actions import BACKUP, REOPEN
from terning.ui.parts import button, card, link, page, problem, row
from terning.ui.screen import Screen
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.words import _, reason


class Refused(Screen):
    def __init__(self, app: Shell, refusal: Refusal) -> None:
        super().__init__(app, "", {})
        self.refusal = refusal

    def title(self) -> str:
        if isinstance(self.refusal, BadSave):
            return _("This game cannot be opened")
        return _("This link does not work")

    def draw(self) -> Node:
        saves = isinstance(self.refusal, BadSave) and link(
            _("Backup and the bin"), "#/saves", "download"
        )
        ways_on = row(link(_("Home"), "#/", "home", "main"), saves)
        return page(self.title(), card("", h.p[reason(self.refusal)], ways_on), kind="narrow")


class Crashed(Screen):
    def __init__(self, app: Shell) -> None:
        super().__init__(app, "", {})

    def title(self) -> str:
        return _("Something went wrong")

    def draw(self) -> Node:
        in_game = self.app.route.startswith("#/game/")
        again = _("Back to the game") if in_game else _("Try again")
        return page(
            self.title(),
            card(
                "",
                h.p[_("That was a fault in Terning, not in anything you did. No game is lost.")],
                row(
                    button(again, REOPEN(), "undo", "main"),
                    button(_("Download games"), BACKUP(), "download"),
                ),
            ),
            kind="narrow",
        )


def missing_table() -> Node:
    return [
        problem(_("A file could not be loaded. Check the connection.")),
        row(button(_("Load it again"), REOPEN(), "redo", "main")),
    ]
