"""Making a file a slice at a time, and handing it to the player."""

from binascii import crc32
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from functools import partial
from typing import NamedTuple

from terning.features.backup import spreadsheet
from terning.features.backup.exporter import Export
from terning.session.jobs import Job
from terning.ui import tags as h
from terning.ui.actions import CLOSE, Action
from terning.ui.device import Device, Sharing
from terning.ui.dialog import Dialog, Notice
from terning.ui.parts import button, problem, progress, row
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.words import _, conventions

SAVE = Action("save_file")


class File(NamedTuple):
    # It holds nothing that a player typed.
    name: str
    content: bytes
    media_type: str


# Called with the file, and whether it is known to be saved. After a download that is not known.
Handed = Callable[[File, bool], object]


def games_file(device: Device, what: str, content: bytes) -> File:
    """A JSON file, named with a checksum so that it cannot overwrite a file that differs."""
    name = f"terning-{what}-{today(device)}-{crc32(content):08x}.json"
    return File(name, content, "application/json")


def export_games(app: Shell, ids: list[str]) -> None:
    export = Export(app.store, app.device.now(), ids)
    Exporting(app, export.write(), lambda: games_file(app.device, "game", export.content))


def back_up(app: Shell, then: Callable[[], object] | None = None) -> None:
    """Save everything to a file. With `then`, call it afterwards and do not ask if it was saved."""
    now, marks = app.device.now(), app.store.backup_marks()
    export = Export(app.store, now)

    def note() -> None:
        app.store.note_backup(now, marks)
        app.later(0, app.storage_changed)

    def handed(file: File, arrived: bool) -> None:
        if arrived:
            note()
        elif not then:
            question = _("Is {file} among your downloads?", file=file.name)
            app.notify(Notice(question, _("Yes, it is saved"), note))

    def file() -> File:
        return games_file(app.device, "backup", export.content)

    Exporting(app, export.write(), file, handed, then)


def export_results(app: Shell) -> None:
    device, parts = app.device, []

    def write() -> Iterator[float]:
        ids, summaries = app.store.finished_ids(), []
        for index, game_id in enumerate(reversed(ids)):
            if (summary := app.store.summary(game_id)) and summary.winners:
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
    """The dialog that makes and saves a file. It shows only if that is slow or needs a tap.

    `closed` is called at the end, whether the file was handed over or the player cancelled.
    """

    def __init__(
        self,
        app: Shell,
        steps: Iterator[float],
        result: Callable[[], File],
        handed: Handed | None = None,
        closed: Callable[[], object] | None = None,
    ) -> None:
        self._app, self._result, self._handed, self._closed = app, result, handed, closed
        self._under = app.dialog
        self._sharing = app.device.downloads_may_fail and app.device.can_share_files
        self._file: File | None = None
        self._failed = False
        app.show(self)
        self._job = Job(app, steps, self._ready)

    def title(self) -> str:
        return _("The file is ready") if self._file else _("Making the file")

    def draw(self) -> Node:
        if not self._file:
            return progress(_("Collecting the games…"), self._job.share)
        return [
            h.p[_("Choose “Save to Files”, or send it to another device.")],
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
        if file := self._file:
            self._app.pause_taps()
            shared = self._app.callback(partial(self._shared, file))
            self._app.device.share_file(file.name, file.content, file.media_type, shared)

    def _ready(self) -> None:
        self._file = file = self._result()
        # The share sheet opens only in a tap, and the one that began this may be long past.
        if self._sharing:
            self._app.device.announce(self.title())
        else:
            self._app.device.download(file.name, file.content, file.media_type)
            self._hand_over(file, arrived=False)

    def _shared(self, file: File, outcome: Sharing) -> None:
        self._failed = outcome == "failed"
        if outcome == "shared":
            self._hand_over(file, arrived=True)

    def _hand_over(self, file: File, *, arrived: bool) -> None:
        self._close()
        if self._handed:
            self._handed(file, arrived)

    def _close(self) -> None:
        if self._app.dialog is self:
            self._app.dialog = self._under
            self._app.pause_taps()
            if self._closed:
                with self._app.store.texts.together():
                    self._closed()
