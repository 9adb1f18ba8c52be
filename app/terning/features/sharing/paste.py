"""Opening a link by hand: an app on the Home Screen never gets those that are tapped in a chat."""

from terning.features.backup.pasting import open_pasted
from terning.ui import tags as h
from terning.ui.actions import Action, Field
from terning.ui.parts import button, card, page, problem, text_field
from terning.ui.screen import Query, Screen
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.words import _

TYPE = Field("link_text")
OPEN = Action("open_link")


class Paste(Screen):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        self._text, self._foreign = "", False

    def title(self) -> str:
        return _("Paste a link")

    def draw(self) -> Node:
        about = _("Copy the link to a game from a chat or a mail, and paste it here.")
        field = text_field("link-text", _("The link"), self._text, TYPE(), OPEN())
        content = card(
            "",
            h.p[about],
            h.div(".field-row")[field, button(_("Open the link"), OPEN(), kind="main")],
            self._foreign and problem(_("That is not a link to a game in Terning.")),
            h.p(".aside-note")[_("If a link brought you here, it was cut short.")],
        )
        return page(self.title(), content, kind="narrow")

    @TYPE.handler
    def type(self, text: str) -> None:
        self._text, self._foreign = text, False

    @OPEN.handler
    def open(self) -> None:
        self._foreign = not open_pasted(self.app, self._text, replace=True)
