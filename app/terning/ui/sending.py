"""The buttons that hand a link or a few lines to another app."""

from collections.abc import Callable

from terning.ui.actions import Action, Tappable
from terning.ui.device import Sharing
from terning.ui.dialog import Notice
from terning.ui.parts import button, row
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.words import _

SHARE = Action("share")
COPY = Action("copy")


class Sending(Tappable):
    """Buttons to share or copy a text. The screen or dialog round them passes on the taps."""

    def __init__(self, app: Shell, text: Callable[[], str]) -> None:
        self._app, self._text = app, text

    def draw(self, share: str, copy: str, size: str = "") -> Node:
        """The buttons, with these labels. Share is left out if the browser has no share sheet."""
        sheet = self._app.device.can_share
        return row(
            sheet and button(share, SHARE(), "upload", f"main {size}"),
            button(copy, COPY(), "link", size if sheet else f"main {size}"),
        )

    @SHARE.handler
    def share(self) -> None:
        def shared(outcome: Sharing) -> None:
            if outcome == "failed":
                self.copy()

        self._app.device.share(self._text(), self._app.callback(shared))

    @COPY.handler
    def copy(self) -> None:
        copy(self._app, self._text(), _("Copied. Paste it into a chat."))


def copy(app: Shell, text: str, done: str) -> None:
    """Put a text on the clipboard, and say `done` only if it got there."""

    def copied(worked: bool) -> None:
        app.notify(Notice(done if worked else _("The browser did not allow copying.")))

    app.device.copy(text, app.callback(copied))
