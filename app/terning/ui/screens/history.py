"""The finished games, newest first, a page at a time."""

from htpy import Node

from terning.saves.summaries import GameSummary
from terning.ui import tags as h
from terning.ui.actions import Action
from terning.ui.drawing import cached_html
from terning.ui.icons import icon
from terning.ui.parts import button, player
from terning.ui.rule_lines import saved_line
from terning.ui.screen import Query, Screen
from terning.ui.screens.archive import nothing_yet, tabbed
from terning.ui.shell import Shell
from terning.ui.titles import title_of
from terning.ui.upkeep import look_after_saves
from terning.ui.words import _, number

PER_PAGE = 12

PAGE = Action("page", int)


class History(Screen):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        asked, ids = query.get("page", ""), app.store.finished_ids()
        left = app.previous_route.rpartition("/")[2]
        if asked.isdecimal() and len(asked) < 7:
            self._page = int(asked)
        else:
            self._page = ids.index(left) // PER_PAGE + 1 if left in ids else app.history_page
        self._show(ids)
        if not asked and self._page > 1:
            # The address holds the page, for a reload and for Back.
            app.change_address(f"#/history?page={self._page}")
        look_after_saves(app)

    def storage_changed(self) -> None:
        self._show(self.app.store.finished_ids())

    def _show(self, ids: list[str]) -> None:
        self._pages = max(-(-len(ids) // PER_PAGE), 1)
        self.app.history_page = self._page = min(max(self._page, 1), self._pages)
        shown = ids[(self._page - 1) * PER_PAGE :][:PER_PAGE]
        self._summaries = list(filter(None, map(self.app.store.summary, shown)))

    def title(self) -> str:
        return _("History")

    def draw(self) -> Node:
        date = self.app.device.local_date
        games = [_game(summary, date(summary.updated)) for summary in self._summaries]
        empty = nothing_yet(_("Finished games are kept here, with their score sheets."))
        listing = h.ul(".past-games")[games] if games else empty
        return tabbed(self.title(), "#/history", listing, self._pages > 1 and self._pager())

    @PAGE.handler
    def turn_to(self, page: int) -> None:
        self.app.go(f"#/history?page={page}", replace=True)

    def _pager(self) -> Node:
        page, last = self._page, self._pages
        return h.nav(".pager", aria_label=_("Pages"))[
            button(_("Newer"), PAGE(page - 1), "back", off=page == 1),
            h.span[_("Page {page} of {pages}", page=page, pages=last)],
            button(_("Older"), PAGE(page + 1), "forward", off=page == last),
        ]


@cached_html
def _game(summary: GameSummary, date: str) -> Node:
    order = sorted(range(len(summary.players)), key=summary.places.__getitem__)
    results = [
        h.li(class_={"won": summary.won(seat), "gone": seat in summary.gone})[
            player(summary.players, seat),
            summary.won(seat) and _crown(),
            h.span(".points")[
                _("Left early") if seat in summary.gone else number(summary.scores[seat])
            ],
        ]
        for seat in order
    ]
    return h.li[
        h.a(".card.past-game", href=f"#/history/{summary.id}")[
            h.h2[title_of(summary.game), " ", h.span(".when")[date]],
            h.p(".rules-line")[saved_line(summary)],
            h.ol[results],
        ]
    ]


@cached_html
def _crown() -> Node:
    return h.span(".crown", role="img", aria_label=_("Winner"))[icon("crown")]
