"""Every contest, and the ways to begin one."""

from terning.features.contests.model import CONTESTS, KINDS, Contests, Kind
from terning.features.contests.screens import wording
from terning.features.contests.standings import Standings
from terning.storage.bin import DAYS
from terning.storage.expiry import BinDays
from terning.ui import tags as h
from terning.ui.actions import Action
from terning.ui.icons import icon
from terning.ui.parts import button, card, problem
from terning.ui.past_games import tabbed
from terning.ui.screen import Query, Screen
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.words import _, ngettext

RESTORE = Action("restore", str)

_SYMBOLS: dict[Kind, str] = {"best-of": "flag", "league": "chart", "evening": "die"}


def restore(app: Shell, contest_id: str) -> None:
    now = app.device.now()
    Contests(app.store).change(contest_id, lambda each: each.edited(now, deleted=""))
    app.storage_changed()


class ContestList(Screen):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        BinDays(app.store).count_today(app.device.now())
        self.storage_changed()

    def title(self) -> str:
        return _("Contests")

    def storage_changed(self) -> None:
        contests = Contests(self.app.store)
        self._all = [Standings.of(each, self.app.store) for each in contests.all()]
        deleted = BinDays(self.app.store).restorable(CONTESTS)
        self._deleted = sorted(deleted, key=lambda contest: contest.started, reverse=True)
        self._unreadable = len(contests.ids()) - len(self._all) - len(contests.all(deleted=True))

    def draw(self) -> Node:
        kinds = [
            h.a(".tool", href=f"#/new-contest?kind={kind}")[
                icon(_SYMBOLS[kind]),
                h.strong[_(wording.KIND_NAMES[kind])],
                h.span(".blurb")[_(wording.KIND_BLURBS[kind])],
            ]
            for kind in KINDS
        ]
        unreadable = ngettext(
            "{count} contest cannot be opened. It is kept as it is.",
            "{count} contests cannot be opened. They are kept as they are.",
            self._unreadable,
        )
        return tabbed(
            self.title(),
            "#/contests",
            self._section(_("Being played"), [each for each in self._all if not each.over]),
            h.section[h.h2[_("New contest")], h.div(".tools")[kinds]],
            self._section(_("Champions"), [each for each in self._all if each.over]),
            bool(self._deleted) and self._bin(),
            problem(unreadable if self._unreadable else ""),
            kind="contests",
        )

    @RESTORE.handler
    def bring_back(self, contest_id: str) -> None:
        restore(self.app, contest_id)
        self.app.pause_taps()

    def _section(self, heading: str, contests: list[Standings]) -> Node:
        cards = [
            h.a(".contest-card", href=f"#/contest/{each.contest.id}")[
                icon("crown" if each.champions else "trophy"),
                h.strong[h.bdi[each.contest.name]],
                h.b[wording.state_of(each)],
                h.small[wording.in_a_line(each)],
                h.small[self.app.device.local_date(each.contest.started)],
            ]
            for each in contests
        ]
        return bool(cards) and h.section[h.h2[heading], h.div(".contest-cards")[cards]]

    def _bin(self) -> Node:
        kept = ngettext(
            "A deleted contest is kept for {count} day.",
            "A deleted contest is kept for {count} days.",
            DAYS,
        )
        lines = [
            button(_("Restore {name}", name=each.name), RESTORE(each.id), "undo")
            for each in self._deleted
        ]
        return card(_("Deleted contests"), h.p(".aside-note")[kept], h.div(".row")[lines])
