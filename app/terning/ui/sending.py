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
        send(self._app, self._text())

    @COPY.handler
    def copy(self) -> None:
        copy(self._app, self._text(), _("Copied. Paste it into a chat."))


def send(app: Shell, text: str, then: Callable[[], object] = lambda: None) -> None:
    """Share a text, or copy it where there is no share sheet. Call `then` if either worked."""

    def shared(outcome: Sharing) -> None:
        if outcome == "shared":
            then()
        elif outcome == "failed":
            copy(app, text, _("Copied. Paste it into a chat."), then)

    if app.device.can_share:
        app.device.share(text, app.callback(shared))
    else:
        shared("failed")


def copy(app: Shell, text: str, done: str, then: Callable[[], object] = lambda: None) -> None:
    """Put a text on the clipboard. Say `done`, and call `then`, only if it got there."""

    def copied(worked: bool) -> None:
        if worked:
            then()
        # What `then` had to say is not wiped out.
        more = f" {app.notice.text}" if app.notice and app.notice is not before else ""
        app.notify(Notice(done + more if worked else _("The browser did not allow copying.")))

    before = app.notice
    app.device.copy(text, app.callback(copied))
