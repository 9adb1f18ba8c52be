"""Shows a picture, such as a result's, and hands it to the share sheet or to the downloads."""

from binascii import b2a_base64

from terning.engine.match import Match
from terning.ui import tags as h
from terning.ui.actions import Action
from terning.ui.device import Sharing
from terning.ui.dialog import Dialog
from terning.ui.parts import button, problem, row, verdict
from terning.ui.picture import Picture
from terning.ui.result.poster import poster
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.words import _

SHARE = Action("share_picture")
SAVE = Action("save_picture")

_PNG = "image/png"


class SharePicture(Dialog):
    def __init__(self, app: Shell, picture: Picture, filename: str, description: str) -> None:
        self._app, self._filename, self._description = app, filename, description
        # Made beforehand, since the share sheet must be opened during the tap itself.
        self._content = app.device.render(picture)
        self._failed = False

    def draw(self) -> Node:
        device = self._app.device
        source = f"data:{_PNG};base64,{b2a_base64(self._content, newline=False).decode()}"
        shares = device.can_share_files
        # The share sheet can save too.
        saves = not (shares and device.downloads_may_fail)
        return [
            h.img(".poster", src=source, alt=self._description),
            self._failed and problem(_("The file could not be shared. Try again.")),
            row(
                saves
                and button(_("Save the picture"), SAVE(), "download", "" if shares else "main"),
                shares and button(_("Share the picture"), SHARE(), "upload", "main"),
            ),
        ]

    @SAVE.handler
    def save(self) -> None:
        self._app.device.download(self._filename, self._content, _PNG)
        self._app.close_dialog()

    @SHARE.handler
    def share(self) -> None:
        app = self._app
        app.pause_taps()
        app.device.share_file(self._filename, self._content, _PNG, app.callback(self._shared))

    def _shared(self, outcome: Sharing) -> None:
        self._failed = outcome == "failed"
        if outcome == "shared" and self._app.dialog is self:
            self._app.close_dialog()


class PictureDialog(SharePicture):
    def __init__(self, app: Shell, match: Match) -> None:
        picture = poster(match, app.device.local_date(match.notes.updated))
        filename = f"terning-{match.game}-{match.notes.id}.png"
        super().__init__(app, picture, filename, verdict(match.players, match.status))

    def title(self) -> str:
        return _("A picture of the result")
