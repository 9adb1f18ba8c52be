"""The import dialog: it checks the file, shows what will change, and waits for the player."""

from collections import Counter
from collections.abc import Iterator
from typing import get_args

from terning.engine.errors import BadSave
from terning.features.backup.bin_words import binned_game
from terning.features.backup.importer import Import
from terning.session.jobs import Job
from terning.storage.bin import Binned
from terning.storage.kind import CommonResult, Removal, Result
from terning.storage.like_names import LikeNames
from terning.storage.migration import add_people
from terning.storage.people import People
from terning.ui import tags as h
from terning.ui.actions import CLOSE, Action, Tappable
from terning.ui.dialog import Dialog, Notice
from terning.ui.like_names import LikeNamesForm
from terning.ui.parts import button, problem, progress, row
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.words import _, ngettext, reason

MOST_LISTED = 5

SALVAGE = Action("salvage")
CONFIRM = Action("confirm_import")


class Importing(Dialog):
    """The import dialog. If `unasked`, a file that only adds to an empty device goes in at once."""

    def __init__(
        self,
        app: Shell,
        file: bytes,
        *,
        salvage: bool = False,
        only: str = "",
        unasked: bool = False,
    ) -> None:
        self._app, self._file, self._salvage, self._only = app, file, salvage, only
        self._unasked = unasked
        self._like_names = LikeNamesForm(LikeNames(People(), ()))
        self._checked: Import | None = None
        self._refusal: BadSave | None = None
        # Whether the other games of a refused file may still be good.
        self._salvageable = False

    def begin(self) -> None:
        self._checked = None
        self._app.show(self)
        self._job = Job(self._app, self._check())

    def title(self) -> str:
        return _("Import a file")

    def parts(self) -> list[Tappable]:
        return [self._like_names]

    def draw(self) -> Node:
        found: Node
        buttons = [button(_("Cancel"), CLOSE())]
        if self._refusal:
            found = problem(_("Nothing was imported. {reason}", reason=self._refusal))
            if self._salvageable:
                buttons.append(button(_("Import the games that can be read"), SALVAGE(), "upload"))
        elif not self._checked:
            found = progress(_("Checking every move…"), self._job.share)
        else:
            found = [_plan(self._app, self._checked), self._like_names.draw()]
            if self._checked.plan.writes:
                buttons.append(button(_("Import"), CONFIRM(), "upload", "main"))
        if len(buttons) == 1 and not self._job.running:
            buttons = [button(_("OK"), CLOSE())]
        return [h.div("#import-result")[found], row(buttons)]

    def interrupted(self) -> Notice | None:
        if self._refusal or (self._checked and not self._checked.plan.writes):
            return None
        return Notice(_("The import was stopped. Nothing has changed."), _("Try again"), self.begin)

    @CLOSE.handler
    def stop(self) -> None:
        self._job.cancel()
        self._app.close_dialog()
        if notice := self.interrupted():
            self._app.notify(notice)

    @SALVAGE.handler
    def salvage(self) -> None:
        Importing(self._app, self._file, salvage=True, only=self._only).begin()

    @CONFIRM.handler
    def confirm(self) -> None:
        app = self._app
        try:
            if not self._checked or not self._checked.commit():
                self.begin()
                app.notify(Notice(_("Another tab changed something, so look again.")))
                return
        except BadSave as refusal:
            self._refusal = refusal
            return
        app.close_dialog()
        app.store.check_room()
        app.storage_changed()
        app.device.offline.ask_to_persist()
        done = app.if_stored(Notice(_("The file was imported.")))
        if app.route == "#/link":
            # The field that it was pasted into has nothing to show for it.
            app.go("#/", replace=True, notice=done)
        else:
            app.notify(done)

    def _check(self) -> Iterator[float]:
        app, size = self._app, 0
        try:
            # Those who are only names in old games must be asked about too.
            add_people(app.store)
            incoming = Import(
                app.store, self._file, app.device.now(), salvage=self._salvage, only=self._only
            )
            size = incoming.size
            yield from incoming.check()
        except BadSave as refusal:
            self._refusal, self._salvageable = refusal, size > 1
            return
        self._checked, names = incoming, incoming.like_names
        self._like_names = LikeNamesForm(names, lambda: names.write_into(incoming.plan))
        if self._unasked and not (app.store.ids() or names.doubts or incoming.plan.removed):
            self._unasked = False
            self.confirm()
            return
        app.device.announce(" ".join(_lines(incoming.plan.results)))
        # The button that agrees appears where the finger may be on its way to Cancel.
        app.pause_taps()


def _plan(app: Shell, checked: Import) -> Node:
    count = len(checked.skipped)
    skipped = ngettext("{count} game could not be read.", "{count} games could not be read.", count)
    return [
        not checked.plan.writes and h.p[h.b[_("The file holds nothing new.")]],
        h.ul[[h.li[line] for line in _lines(checked.plan.results)]],
        _removals(app, checked.plan.removed),
        bool(count)
        and [problem(skipped), h.ul[[h.li[reason(why)] for why in checked.skipped[:MOST_LISTED]]]],
    ]


def _removals(app: Shell, removed: list[Binned | Removal]) -> Node:
    games = [h.li[binned_game(app, each)] for each in removed if isinstance(each, Binned)]
    to_the_bin = ngettext(
        "{count} game was deleted on another device, and will go to the bin here:",
        "{count} games were deleted on another device, and will go to the bin here:",
        len(games),
    )
    return (
        bool(removed)
        and h.div("#removals")[
            bool(games) and [problem(to_the_bin), h.ul[games]],
            [problem(reason(each)) for each in removed if isinstance(each, Removal)],
        ]
    )


def _lines(results: Counter[Result]) -> list[str]:
    common = [_line(each, results[each]) for each in get_args(CommonResult) if results[each]]
    return common + [tell(count) for tell, count in results.items() if callable(tell) and count]


def _line(result: CommonResult, count: int) -> str:
    match result:
        case "added":
            return ngettext("{count} game will be added.", "{count} games will be added.", count)
        case "updated":
            return ngettext(
                "{count} game will be updated.", "{count} games will be updated.", count
            )
        case "restored":
            return ngettext(
                "{count} archived game will get its moves back.",
                "{count} archived games will get their moves back.",
                count,
            )
        case "replaced":
            return ngettext(
                "{count} game is newer in the file. The copy here will go to the bin.",
                "{count} games are newer in the file. The copies here will go to the bin.",
                count,
            )
        case "doubled":
            return ngettext(
                "{count} game is here twice. The older copy will go to the bin.",
                "{count} games are here twice. The older copies will go to the bin.",
                count,
            )
        case "diverged":
            return ngettext(
                "{count} game differs from the copy here, so both are kept.",
                "{count} games differ from the copies here, so both are kept.",
                count,
            )
        case "known":
            return ngettext(
                "{count} game is here already.", "{count} games are here already.", count
            )
        case "older":
            return ngettext(
                "{count} game is newer here. The file's copy is kept in the bin.",
                "{count} games are newer here. The file's copies are kept in the bin.",
                count,
            )
        case "deleted":
            return ngettext(
                "{count} game has been deleted since. It can be restored from the bin.",
                "{count} games have been deleted since. They can be restored from the bin.",
                count,
            )
        case "unreadable":
            return ngettext(
                "{count} saved game cannot be opened. It is kept as it is.",
                "{count} saved games cannot be opened. They are kept as they are.",
                count,
            )
        case "binned":
            return ngettext(
                "{count} deleted game will go to the bin.",
                "{count} deleted games will go to the bin.",
                count,
            )
        case "noted":
            return _("The list of deleted games will be brought up to date.")
        case "damaged":
            return _("Some of what is saved cannot be read. It is kept as it is.")
        case "person":
            return ngettext("{count} person will be added.", "{count} people will be added.", count)
        case "edited person":
            return ngettext(
                "{count} person has been changed on the other device, and will be here too.",
                "{count} people have been changed on the other device, and will be here too.",
                count,
            )
        case "setting":
            return _("Settings that have not been chosen here will be taken from the file.")
        case "kept":
            return _("Settings that differ stay as they are here.")
