"""Moving the games from a browser that may clear them to the installed app, which does not."""

from terning.features.backup.exporter import Export
from terning.session.jobs import Job
from terning.ui import tags as h
from terning.ui.actions import BACKUP, Action
from terning.ui.dialog import Dialog
from terning.ui.parts import button, row
from terning.ui.sending import copy
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.words import _

COPY_GAMES = Action("copy_games")


class HomeScreenGuide(Dialog):
    def __init__(self, app: Shell, has_games: bool) -> None:
        self._app, self._has_games = app, has_games
        # Made beforehand, since a browser allows copying only at once in a tap.
        self._export = Export(app.store, app.device.now())
        self._job = Job(app, self._export.write())

    def title(self) -> str:
        return _("Put Terning on the Home Screen")

    def draw(self) -> Node:
        moving = self._has_games
        steps = [
            moving and _("Copy the games, with the button below."),
            _("In Safari, tap Share and then Add to Home Screen. On a Mac, choose Add to Dock."),
            _("Open Terning from the Home Screen once while you are online."),
            moving and _("There, tap “Paste”."),
        ]
        return [
            h.p[_("Games are safe there, but that app cannot see the games that are played here.")],
            h.ol(".steps")[[h.li[step] for step in steps if step]],
            moving
            and row(
                button(_("Save a backup"), BACKUP(), "download"),
                button(_("Copy the games"), COPY_GAMES(), "link", "main", off=self._job.running),
            ),
        ]

    @COPY_GAMES.handler
    def copy_games(self) -> None:
        done = _("The games are copied. Open Terning from the Home Screen, and tap “Paste”.")
        copy(self._app, self._export.content.decode(), done)
        self._app.close_dialog()
