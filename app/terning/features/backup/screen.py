"""Backing up, importing, the bin, and the saves that cannot be read."""

from functools import lru_cache

from terning.features.backup.archive import archivable
from terning.features.backup.archiving import Archiving
from terning.features.backup.bin_words import binned_game
from terning.features.backup.exporting import export_games, export_results
from terning.session.jobs import Job
from terning.storage.bin import DAYS, Binned
from terning.storage.buffered import NoRoom
from terning.storage.damage import Damaged, discard, find_damaged, good_part
from terning.storage.expiry import BinDays
from terning.storage.store import Unreadable
from terning.ui import tags as h
from terning.ui.actions import BACKUP, IMPORT, Action
from terning.ui.dialog import Notice
from terning.ui.parts import button, card, link, page, problem, row
from terning.ui.screen import Query, Screen
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.upkeep import start_upkeep
from terning.ui.words import _, ngettext, reason

SPREADSHEET = Action("spreadsheet")
RESCUE = Action("rescue", int)
PLAY_ON = Action("play_on", int)
DISCARD = Action("discard", int)
DISCARD_TEXT = Action("discard_text", int)
RESTORE = Action("restore", str)
EMPTY = Action("empty")
ARCHIVE = Action("archive")


class Saves(Screen):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        BinDays(app.store).count_today(app.device.now())
        self._damaged: list[Damaged] = []
        self._search: Job | None = None
        self.storage_changed()
        start_upkeep(app)

    def storage_changed(self) -> None:
        store = self.app.store
        self._saves, self._bin = store.overview(), store.bin.contents()
        self._waiting, self._backed_up = BinDays(store), store.last_backup
        self._archivable = len(archivable(store))
        self._empty = not store.texts.names()
        if self._search:
            self._search.cancel()
        self._search = Job(self.app, find_damaged(store.texts, self._note_damage))

    def _note_damage(self, found: list[Damaged]) -> None:
        self._damaged, self.app.damaged = found, len(found)

    def title(self) -> str:
        return _("Backup and the bin")

    def draw(self) -> Node:
        both = h.div(".side-by-side")[self._backup_card(), _import_card()]
        store, room = self.app.store, self._room_card()
        cards = [room, both] if store.nearly_full or store.problem == "full" else [both, room]
        return page(self.title(), self._unreadable_card(), cards, self._bin_card(), kind="archive")

    @SPREADSHEET.handler
    def export_results(self) -> None:
        export_results(self.app)

    @ARCHIVE.handler
    def archive(self) -> None:
        self.app.show(Archiving(self.app))

    @RESCUE.handler
    def rescue(self, index: int) -> None:
        export_games(self.app, [self._saves.unreadable[index].id])

    @PLAY_ON.handler
    def play_on(self, index: int) -> None:
        if match := good_part(self._saves.unreadable[index]):
            # A second tap leads to the game that the first one made.
            if self.app.store.text(match.notes.id) is None:
                self.app.store.save(match)
            self.app.go(f"#/game/{match.notes.id}")

    @DISCARD.handler
    def discard(self, index: int) -> None:
        # The next save's button moves up under the finger.
        self.app.pause_taps()
        self.app.delete_game(self._saves.unreadable[index].id)

    @DISCARD_TEXT.handler
    def discard_text(self, index: int) -> None:
        damaged = self._damaged[index]

        def delete() -> None:
            discard(self.app.store.texts, damaged)
            self.storage_changed()

        detail = _("What can still be read of it stays.")
        self.app.ask(_("Delete the damaged copy for good?"), detail, _("Delete for good"), delete)

    @RESTORE.handler
    def restore(self, name: str) -> None:
        self.app.pause_taps()
        self.app.restore_game(name)

    @EMPTY.handler
    def empty_bin(self) -> None:
        def empty() -> None:
            self.app.notice = None
            try:
                self.app.store.bin.empty()
            except NoRoom as refusal:
                self.app.notify(Notice(reason(refusal)))
            self.app.store.check_room()
            self.storage_changed()

        detail = _("The games in it are deleted for good.")
        self.app.ask(_("Empty the bin?"), detail, _("Empty the bin"), empty)

    def _backup_card(self) -> Node:
        finished, unfinished = len(self._saves.finished_ids), len(self._saves.unfinished)
        counts = [
            ngettext("{count} finished game", "{count} finished games", finished),
            ngettext("{count} game under way", "{count} games under way", unfinished),
            _("Last backup: {date}", date=self.app.device.local_date(self._backed_up))
            if self._backed_up
            else _("No backup yet"),
        ]
        about = _(
            "Everything is saved only in this browser."
            " A backup holds the games, people, contests, house rules and settings."
        )
        return card(
            _("Backup"),
            h.p[about],
            h.ul("#saved-counts")[[h.li[count] for count in counts]],
            row(
                button(_("Save a backup"), BACKUP(), "download", "main", off=self._empty),
                button(_("Results for Excel (CSV)"), SPREADSHEET(), "chart", off=not finished),
            ),
        )

    def _room_card(self) -> Node:
        low, archived = self.app.store.nearly_full, len(self._saves.finished_ids) - self._archivable
        if not (low or self._saves.finished_ids):
            return None
        about = _("When storage fills up, old games' moves can go to a file. The records stay.")
        count = ngettext("{count} game is archived.", "{count} games are archived.", archived)
        kind = "main" if low else ""
        return card(
            _("Room"),
            low and problem(_("Storage is getting full.")),
            h.p[about, archived > 0 and [" ", count]],
            row(
                button(
                    _("Archive old games"), ARCHIVE(), "download", kind, off=not self._archivable
                )
            ),
        )

    def _unreadable_card(self) -> Node:
        if not (self._saves.unreadable or self._damaged):
            return None
        return card(
            _("Saves that cannot be opened"),
            h.p[_("They are kept exactly as they are, and are included in a backup.")],
            h.ul(".saves.unreadable")[
                [_fault(*save) for save in enumerate(self._saves.unreadable)],
                [_damage(*each) for each in enumerate(self._damaged)],
            ],
        )

    def _bin_card(self) -> Node:
        if not self._bin:
            return None
        return card(
            _("The bin"),
            h.p[
                ngettext(
                    "Deleted games wait here for {count} day.",
                    "Deleted games wait here for {count} days.",
                    DAYS,
                ),
                " ",
                _("Only the days on which Terning is opened count."),
            ],
            h.ul(".saves.bin")[[self._binned(*each) for each in self._bin.items()]],
            row(button(_("Empty the bin"), EMPTY(), "bin")),
        )

    def _binned(self, name: str, binned: Binned) -> Node:
        days = self._waiting.days_left(name)
        notes = [
            binned.older_copy and _("An older copy, set aside by an import.") + " ",
            ngettext("{count} day left.", "{count} days left.", days),
        ]
        return h.li[
            h.p[binned_game(self.app, binned), h.small[notes]],
            button(_("Restore"), RESTORE(name), "undo"),
        ]


def _import_card() -> Node:
    return card(
        _("Import games"),
        h.p[_("Bring in a backup or an exported game. You see what will change before it does.")],
        row(
            button(_("Import a file"), IMPORT(), "upload"),
            link(_("Paste a link"), "#/link", "link"),
        ),
    )


@lru_cache(maxsize=64)
def _good_moves(save: Unreadable) -> int:
    match = good_part(save)
    return len(match.steps) if match else 0


def _fault(index: int, save: Unreadable) -> Node:
    good = _good_moves(save)
    return h.li[
        h.p[h.code[save.id[:64]], " ", reason(save.reason)],
        row(
            good > 0
            and button(_("Play on after move {number}", number=good), PLAY_ON(index), "forward"),
            button(_("Download"), RESCUE(index), "download"),
            button(_("Delete"), DISCARD(index), "bin", "quiet"),
        ),
    ]


def _damage(index: int, damaged: Damaged) -> Node:
    why = reason(damaged.reason) if damaged.reason else _("A damaged copy was set aside.")
    return h.li[
        h.p[h.b[_(damaged.title)], " · ", why],
        button(_("Delete"), DISCARD_TEXT(index), "bin", "quiet"),
    ]
