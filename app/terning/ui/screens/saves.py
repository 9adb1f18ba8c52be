"""Backing up, importing, the bin, and the saves that cannot be read."""

from functools import lru_cache

from htpy import Node

from terning.engine.errors import BadSave
from terning.record.fields import parse
from terning.saves.archive import archivable
from terning.saves.bin import DAYS, Binned
from terning.saves.damage import good_part
from terning.saves.store import BACKED_UP, Unreadable
from terning.saves.summaries import read_summary
from terning.ui import tags as h
from terning.ui.actions import BACKUP, IMPORT, Action
from terning.ui.archiving import Archiving
from terning.ui.dialog import Notice
from terning.ui.exporting import export_results
from terning.ui.parts import button, card, link, problem, row
from terning.ui.screen import Query, Screen
from terning.ui.screens.archive import tabbed
from terning.ui.shell import Shell
from terning.ui.titles import title_of
from terning.ui.upkeep import look_after_saves
from terning.ui.words import _, listed, ngettext, number, reason

SPREADSHEET = Action("spreadsheet")
RESCUE = Action("rescue", int)
PLAY_ON = Action("play_on", int)
DISCARD = Action("discard", int)
RESTORE = Action("restore", str)
EMPTY = Action("empty")
ARCHIVE = Action("archive")


class Saves(Screen):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        app.store.bin.drop_expired(app.device.now())
        self.storage_changed()
        look_after_saves(app)

    def storage_changed(self) -> None:
        store = self.app.store
        self._saves, self._bin = store.overview(), store.bin.contents()
        self._people = store.people
        self._backed_up = store.setting(BACKED_UP, "")
        self._archivable = len(archivable(store))
        self._empty = not store.texts.names()

    def title(self) -> str:
        return _("Saved games")

    def draw(self) -> Node:
        both = h.div(".side-by-side")[self._backup_card(), _import_card()]
        store, room = self.app.store, self._room_card()
        cards = [room, both] if store.nearly_full or store.problem == "full" else [both, room]
        return tabbed(self.title(), "#/saves", self._unreadable_card(), cards, self._bin_card())

    @SPREADSHEET.handler
    def export_results(self) -> None:
        export_results(self.app)

    @ARCHIVE.handler
    def archive(self) -> None:
        self.app.show(Archiving(self.app))

    @RESCUE.handler
    def rescue(self, index: int) -> None:
        self.app.download_games([self._saves.unreadable[index].id])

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

    @RESTORE.handler
    def restore(self, name: str) -> None:
        self.app.pause_taps()
        self.app.store.bin.restore(name)
        self.storage_changed()
        self.app.notify(Notice(_("The game is back.")))

    @EMPTY.handler
    def empty_bin(self) -> None:
        def empty() -> None:
            self.app.store.bin.empty()
            self.app.store.check_room()
            self.app.notice = None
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
        if not self._saves.unreadable:
            return None
        return card(
            _("Saves that cannot be opened"),
            h.p[_("They are kept exactly as they are, and are included in a backup.")],
            h.ul(".saves.unreadable")[
                [_fault(*save) for save in enumerate(self._saves.unreadable)]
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
                )
            ],
            h.ul(".saves.bin")[[self._binned(*each) for each in self._bin.items()]],
            row(button(_("Empty the bin"), EMPTY(), "bin")),
        )

    def _binned(self, name: str, binned: Binned) -> Node:
        days = binned.days_left(self.app.device.now())
        notes = [
            binned.older_copy and _("An older copy, set aside by an import.") + " ",
            ngettext("{count} day left.", "{count} days left.", days),
        ]
        return h.li[
            h.p[self._described(binned), h.small[notes]],
            button(_("Restore"), RESTORE(name), "undo"),
        ]

    def _described(self, binned: Binned) -> Node:
        try:
            game = read_summary(binned.id, parse(binned.text), self._people)
        except BadSave:
            return _("A save that cannot be opened")
        scores = zip(game.players, game.scores, strict=True)
        standings = listed(f"{name} {number(score)}" for name, score in scores)
        date = self.app.device.local_date(game.updated)
        return [h.b[title_of(game.game)], " · ", date, date and " · ", h.bdi[standings]]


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
