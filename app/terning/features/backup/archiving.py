"""The dialog for archiving: choose the games, save the file, and only then remove their moves."""

from datetime import datetime, timedelta

from terning.engine.errors import Translatable
from terning.features.backup.archive import Archive, archivable
from terning.features.backup.exporting import Exporting, File, games_file
from terning.ui import tags as h
from terning.ui.actions import CLOSE, Action, Field
from terning.ui.dialog import Dialog, Notice
from terning.ui.parts import button, menu, row
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.words import _, ngettext

# By their age in days.
_CHOICES = {
    365: Translatable("Older than a year"),
    30: Translatable("Older than a month"),
    0: Translatable("All finished games"),
}

AGE = Field("age")
SAVE = Action("save_archive")


class Archiving(Dialog):
    def __init__(self, app: Shell) -> None:
        self._app = app
        dates, now = archivable(app.store), datetime.fromisoformat(app.device.now())
        self._games = {
            days: [
                game_id
                for game_id, date in dates.items()
                if not days or date < (now - timedelta(days)).isoformat()
            ]
            for days in _CHOICES
        }
        self._days = next((days for days in _CHOICES if self._games[days]), 0)

    def title(self) -> str:
        return _("Archive old games")

    def draw(self) -> Node:
        count = len(self._games[self._days])
        choices = [(str(days), _(words)) for days, words in _CHOICES.items()]
        save = ngettext("Save {count} game to a file", "Save {count} games to a file", count)
        about = _(
            "The moves go to a file. The results stay here, and count in History, the records and"
            " contests as before. Import the file to see those games' score sheets again."
        )
        return [
            h.p[about],
            menu(_("Which games"), AGE(), choices, str(self._days)),
            row(
                button(_("Cancel"), CLOSE()),
                button(save, SAVE(), "download", "main", off=not count),
            ),
        ]

    @AGE.handler
    def choose_age(self, days: str) -> None:
        self._days = int(days)

    @SAVE.handler
    def save(self) -> None:
        app = self._app
        archive = Archive(app.store, self._games[self._days], app.device.now())

        def saved(file: File, _arrived: bool) -> None:
            # Even a file that was shared may have gone where it is not kept.
            detail = _(
                "Look for {file} among your files, and keep it well. If you lose it, the results"
                " remain but the moves are gone.",
                file=file.name,
            )
            app.ask(_("Has the file been saved?"), detail, _("Yes, make room"), commit)

        def commit() -> None:
            count = archive.commit()
            app.store.check_room()
            app.storage_changed()
            done = ngettext("{count} game was archived.", "{count} games were archived.", count)
            app.notify(app.if_stored(Notice(done)))

        Exporting(
            app,
            archive.write(),
            lambda: games_file(app.device, "archive", archive.export.content),
            saved,
        )
