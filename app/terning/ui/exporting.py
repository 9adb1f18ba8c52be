"""Making a file a slice at a time, and handing it to the player."""

from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from functools import partial
from typing import NamedTuple

from htpy import Node

from terning.record.record import compact
from terning.saves import spreadsheet
from terning.saves.backup import Export
from terning.saves.store import BACKED_UP
from terning.session.jobs import Job
from terning.ui import tags as h
from terning.ui.actions import CLOSE, Action
from terning.ui.device import Device, Sharing
from terning.ui.dialog import Dialog, Notice
from terning.ui.parts import button, problem, progress, row
from terning.ui.shell import Shell
from terning.ui.words import _, conventions

SAVE = Action("save_file")


class File(NamedTuple):
    # It holds nothing that a player typed.
    name: str
    content: bytes
    media_type: str
    holds_hidden_dice: bool = False


def export_games(app: Shell, ids: list[str] | None) -> None:
    now = app.device.now()
    export = Export(app.store, now, ids)
    name = f"terning-{'backup' if ids is None else 'game'}-{today(app.device)}.json"

    def file() -> File:
        return File(name, export.content, "application/json", export.holds_hidden_dice)

    def saved() -> None:
        if ids is None:
            # With storage full, a note of the backup is not worth a warning of its own.
            app.store.texts.cache(BACKED_UP, compact(now))
            app.later(0, app.storage_changed)

    Exporting(app, export.write(), file, saved)


def export_results(app: Shell) -> None:
    device, parts = app.device, []

    def write() -> Iterator[float]:
        ids, summaries = app.store.finished_ids(), []
        for index, game_id in enumerate(reversed(ids)):
            if summary := app.store.summary(game_id):
                summaries.append(summary)
            yield index / len(ids) / 2
        point = conventions().point
        for part in spreadsheet.results(summaries, _, partial(_local, device), point):
            parts.append(part)
            yield 0.5 + len(parts) / (len(ids) + 2) / 2

    name = f"terning-results-{today(device)}.csv"
    Exporting(app, write(), lambda: File(name, "".join(parts).encode(), "text/csv"))


def _local(device: Device, moment: str) -> datetime:
    return datetime.fromisoformat(moment) + timedelta(minutes=device.utc_offset(moment))


def today(device: Device) -> str:
    return _local(device, device.now()).date().isoformat()


class Exporting(Dialog):
    """It shows itself only if the work takes a while, or if the file needs a word or a tap."""

    def __init__(
        self,
        app: Shell,
        steps: Iterator[float],
        result: Callable[[], File],
        saved: Callable[[], object] = lambda: None,
    ) -> None:
        self._app, self._result, self._saved = app, result, saved
        self._under = app.dialog
        # A download may fail there, or fill the screen with no way back.
        self._sharing = app.device.on_home_screen and app.device.can_share
        self._file: File | None = None
        self._failed = False
        app.show(self)
        self._job = Job(app, steps, self._ready)

    def title(self) -> str:
        return _("The file is ready") if self._file else _("Making the file")

    def draw(self) -> Node:
        if not self._file:
            return progress(_("Collecting the games…"), self._job.share)
        hidden = _("The file holds dice that are still hidden. Whoever opens it can read them.")
        return [
            self._file.holds_hidden_dice and problem(hidden),
            self._sharing and h.p[_("Choose “Save to Files”, or send it to another device.")],
            self._failed and problem(_("The file could not be shared. Try again.")),
            row(
                button(_("Cancel"), CLOSE()), button(_("Save the file"), SAVE(), "download", "main")
            ),
        ]

    def interrupted(self) -> Notice:
        return Notice(_("The file was not saved."))

    @CLOSE.handler
    def cancel(self) -> None:
        self._job.cancel()
        self._close()

    @SAVE.handler
    def save(self) -> None:
        if not (file := self._file):
            return
        app = self._app
        if self._sharing:
            app.pause_taps()
            app.device.share_file(
                file.name, file.content, file.media_type, app.callback(self._shared)
            )
        else:
            app.device.download(file.name, file.content, file.media_type)
            self._shared("shared")

    def _ready(self) -> None:
        self._file = self._result()
        # The share sheet opens only in a tap, and the one that began this may be long past.
        if self._sharing or self._file.holds_hidden_dice:
            self._app.device.announce(self.title())
        else:
            self.save()

    def _shared(self, outcome: Sharing) -> None:
        self._failed = outcome == "failed"
        if outcome == "shared":
            self._close()
            self._saved()

    def _close(self) -> None:
        if self._app.dialog is self:
            self._app.dialog = self._under
            self._app.pause_taps()
