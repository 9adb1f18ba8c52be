"""Moving from Safari to an iPad's Home Screen, where the app has a storage of its own."""

from htpy import Node

from terning.ui import tags as h
from terning.ui.actions import BACKUP, IMPORT
from terning.ui.dialog import Dialog
from terning.ui.parts import button, card, row
from terning.ui.words import _


class HomeScreenGuide(Dialog):
    def __init__(self, has_games: bool) -> None:
        self._has_games = has_games

    def title(self) -> str:
        return _("Put Terning on the Home Screen")

    def draw(self) -> Node:
        moving = self._has_games
        steps = [
            moving and _("Save a backup, with the button below."),
            _("In Safari, tap Share and then Add to Home Screen."),
            _("Open Terning from the Home Screen once while you are online."),
            moving and _("There, tap “Import a file” and choose the backup."),
        ]
        return [
            h.p[_("Games are safer there, but that app cannot see the games played in Safari.")],
            h.ol(".steps")[[h.li[step] for step in steps if step]],
            moving and row(button(_("Save a backup"), BACKUP(), "download", "main")),
        ]


def games_from_safari() -> Node:
    """For the installed app while it is empty, which looks as if the games were lost."""
    text = _(
        "Those games are still there. Open Terning in Safari, save a backup under Saved games,"
        " and import that file here."
    )
    return card(
        _("Have you played in Safari?"),
        h.p[text],
        row(button(_("Import a file"), IMPORT(), "upload")),
    )
