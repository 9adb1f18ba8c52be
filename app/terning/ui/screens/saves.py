"""Backing up, importing, and the saves that cannot be read."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from htpy import Node

from terning.engine.errors import BadSave
from terning.record.fields import MOST_BYTES
from terning.saves import spreadsheet
from terning.saves.importer import Import
from terning.saves.store import Unreadable
from terning.saves.summaries import GameSummary
from terning.session.jobs import Job
from terning.ui import tags as h
from terning.ui.actions import BACKUP, Action
from terning.ui.dialog import Notice
from terning.ui.parts import button, card, problem, row
from terning.ui.screen import Query, Screen
from terning.ui.screens.archive import progress, read_finished, tabbed
from terning.ui.shell import Shell
from terning.ui.words import _, ngettext, reason

MOST_LISTED = 5

SPREADSHEET = Action("spreadsheet")
IMPORT = Action("import")
SALVAGE = Action("salvage")
STOP = Action("stop")
RESCUE = Action("rescue", int)
DISCARD = Action("discard", int)


class Saves(Screen):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        self._importing: Job | None = None
        self._tabulating: Job | None = None
        self._imported: Import | None = None
        self._refusal: BadSave | None = None
        # A refused file whose other games may still be good.
        self._salvageable = b""
        self.storage_changed()

    def storage_changed(self) -> None:
        store = self.app.store
        self._finished, self._unfinished = len(store.finished_ids()), len(store.unfinished())
        self._unreadable = store.unreadable()

    def title(self) -> str:
        return _("Saved games")

    def draw(self) -> Node:
        both = h.div(".side-by-side")[self._export_card(), self._import_card()]
        return tabbed(self.title(), "#/saves", self._unreadable_card(), both)

    @SPREADSHEET.handler
    def export_results(self) -> None:
        self.app.pause_taps()
        self._tabulating = Job(self.app, read_finished(self.app, self._download_results))

    @IMPORT.handler
    def pick_file(self) -> None:
        self.app.device.pick_file(MOST_BYTES + 1, self.app.callback(self._start))

    @SALVAGE.handler
    def salvage(self) -> None:
        self._start(self._salvageable, salvage=True)

    @STOP.handler
    def stop(self) -> None:
        if self._importing:
            self._importing.cancel()
        self.app.notify(Notice(_("The import was stopped. Nothing has changed.")))

    @RESCUE.handler
    def rescue(self, index: int) -> None:
        self.app.download_games([self._unreadable[index].id])

    @DISCARD.handler
    def discard(self, index: int) -> None:
        game_id = self._unreadable[index].id

        def restore() -> None:
            self.app.store.restore(game_id)
            self.storage_changed()

        # The next save's button moves up under the finger.
        self.app.pause_taps()
        self.app.store.delete(game_id)
        self.storage_changed()
        self.app.notify(Notice(_("The game was deleted."), _("Undo"), restore))

    def _download_results(self, summaries: list[GameSummary]) -> None:
        device = self.app.device

        def local(date: str) -> datetime:
            return datetime.fromisoformat(date) + timedelta(minutes=device.utc_offset(date))

        text = spreadsheet.results(reversed(summaries), _, local)
        device.download(f"terning-results-{device.now()[:10]}.csv", text.encode(), "text/csv")

    def _start(self, file: bytes, salvage: bool = False) -> None:
        if self._importing:
            self._importing.cancel()
        self._imported, self._refusal, self._salvageable = None, None, b""
        self._importing = Job(self.app, self._import(file, salvage))

    def _import(self, file: bytes, salvage: bool) -> Iterator[float]:
        try:
            incoming = Import(self.app.store, file, salvage=salvage)
            self._salvageable = file if incoming.size > 1 else b""
            yield from incoming.check()
            self._salvageable = b""
            incoming.commit()
        except BadSave as refusal:
            self._refusal = refusal
            return
        self._imported = incoming
        self.storage_changed()
        self.app.device.offline.ask_to_persist()
        self.app.device.announce(" ".join(_outcome(incoming)))

    def _export_card(self) -> Node:
        counts = [
            h.li[ngettext("{count} finished game", "{count} finished games", self._finished)],
            h.li[ngettext("{count} game under way", "{count} games under way", self._unfinished)],
        ]
        nothing = not (self._finished or self._unfinished or self._unreadable)
        job = self._tabulating
        busy = job is not None and job.running
        no_results = busy or not self._finished
        return card(
            _("Export games"),
            h.p[_("Games are saved only in this browser. A file keeps them safe, or moves them.")],
            h.ul("#saved-counts")[counts],
            row(
                button(_("Export all games"), BACKUP(), "download", "main", off=nothing),
                button(_("Results for Excel (CSV)"), SPREADSHEET(), "chart", off=no_results),
            ),
            progress(_("Counting…"), job.share) if job and busy else None,
        )

    def _import_card(self) -> Node:
        job = self._importing
        busy = job is not None and job.running
        # One button in one place, so that the focus stays on it.
        choose = button(_("Import a file"), IMPORT(), "upload")
        return card(
            _("Import games"),
            h.p[_("Add the games from an exported file. Nothing that is here already is lost.")],
            row(button(_("Stop the import"), STOP(), "cross") if busy else choose),
            h.div("#import-result")[
                progress(_("Checking every move…"), job.share) if job and busy else self._result()
            ],
        )

    def _result(self) -> Node:
        if self._refusal:
            salvage = button(_("Import the games that can be read"), SALVAGE(), "upload")
            return [
                problem(_("Nothing was imported. {reason}", reason=self._refusal)),
                bool(self._salvageable) and row(salvage),
            ]
        if not self._imported:
            return None
        skipped = [h.li[reason(each)] for each in self._imported.skipped[:MOST_LISTED]]
        return [[h.p[h.b[line]] for line in _outcome(self._imported)], skipped and h.ul[skipped]]

    def _unreadable_card(self) -> Node:
        if not self._unreadable:
            return None
        return card(
            _("Saves that cannot be opened"),
            h.p[
                _("They are kept exactly as they are, and are included when you export all games.")
            ],
            h.ul(".unreadable")[[_fault(*each) for each in enumerate(self._unreadable)]],
        )


def _fault(index: int, save: Unreadable) -> Node:
    return h.li[
        h.p[h.code[save.id[:64]], " ", reason(save.reason)],
        row(
            button(_("Download"), RESCUE(index), "download"),
            button(_("Delete"), DISCARD(index), "bin", "quiet"),
        ),
    ]


def _outcome(done: Import) -> list[str]:
    added, updated = done.results["added"], done.results["updated"]
    diverged, known = done.results["diverged"], done.results["known"]
    skipped = len(done.skipped)
    lines = (
        added and ngettext("{count} game was added.", "{count} games were added.", added),
        updated and ngettext("{count} game was updated.", "{count} games were updated.", updated),
        diverged
        and ngettext(
            "{count} game differs from the copy here, so both are kept.",
            "{count} games differ from the copies here, so both are kept.",
            diverged,
        ),
        known
        and ngettext("{count} game was here already.", "{count} games were here already.", known),
        skipped
        and ngettext(
            "{count} game could not be read.", "{count} games could not be read.", skipped
        ),
    )
    return [line for line in lines if line]
