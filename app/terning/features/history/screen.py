"""The finished games, newest first, a page at a time, perhaps searched."""

from terning.features.history.filters import FILTER, LONGEST, UNFOLD, Filter, Filters
from terning.storage.away import seats_away
from terning.storage.summaries import GameSummary
from terning.ui import tags as h
from terning.ui.actions import Action, Tappable
from terning.ui.drawing import cached_html
from terning.ui.house_rules import saved_line
from terning.ui.icons import icon
from terning.ui.parts import button, player
from terning.ui.past_games import nothing_yet, tabbed
from terning.ui.screen import Query, Screen
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.under_way import under_way
from terning.ui.upkeep import start_upkeep
from terning.ui.words import _, ngettext, number

PER_PAGE = 12

PAGE = Action("page", int)
CLEAR = Action("clear-filters")


class History(Screen):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        self._filters = Filters(app, query, self.narrow)
        self._finished: list[GameSummary] | None = None
        self._unfinished: list[GameSummary] = []
        asked, ids = query.get("page", ""), self._found()
        left = app.previous_route.rpartition("/")[2]
        if asked.isdecimal() and len(asked) < 7:
            self._page = int(asked)
        elif left in ids:
            self._page = ids.index(left) // PER_PAGE + 1
        else:
            self._page = 1 if self._filters else app.history_page
        self._show(ids)
        start_upkeep(app)

    def storage_changed(self) -> None:
        self._finished = None
        self._filters.read_store()
        self._show(self._found())

    def _found(self) -> list[str]:
        if not self._filters:
            # Only one page of summaries is then read.
            saves = self.app.store.overview()
            self._unfinished = saves.unfinished
            return saves.finished_ids
        if self._finished is None:
            self._finished = self.app.store.finished()
        return [each.id for each in self._filters.matching(self._finished)]

    def _show(self, ids: list[str]) -> None:
        app, self._count = self.app, len(ids)
        self._pages = max(-(-len(ids) // PER_PAGE), 1)
        self._page = min(max(self._page, 1), self._pages)
        on_the_page = app.store.summaries(ids[(self._page - 1) * PER_PAGE :][:PER_PAGE])
        # A damaged summary may have passed for a finished game's.
        self._summaries = [each for each in on_the_page if each.winners]
        app.history_page = 1 if self._filters else self._page
        app.games_list = self._filters.address(self._page)
        if app.route != app.games_list:
            # The address holds the page and the filters, for a reload and for Back.
            app.change_address(app.games_list)

    def title(self) -> str:
        return _("History")

    def draw(self) -> Node:
        date = self.app.device.local_date
        cards = [
            under_way(
                each, date(each.updated), saved_line(each), seats_away(self.app.store, each.id)
            )
            for each in self._unfinished
        ]
        waiting = bool(cards) and self._page == 1 and not self._filters and h.div(".resumes")[cards]
        if not (self._summaries or self._filters):
            empty = nothing_yet(_("Finished games are kept here, with their score sheets."))
            return tabbed(self.title(), "#/history", waiting, empty)
        games = [_game(summary, date(summary.updated)) for summary in self._summaries]
        clear = button(_("Clear the search"), CLEAR(), "cross")
        return tabbed(
            self.title(),
            "#/history",
            waiting,
            self._filters.draw(),
            bool(self._filters) and h.div(".row.found")[h.p[self._how_many()], clear],
            bool(games) and h.ul(".past-games")[games],
            self._pages > 1 and self._pager(),
        )

    @PAGE.handler
    def turn_to(self, page: int) -> None:
        self.app.history_page = page
        self.app.go(self._filters.address(page), replace=True)

    def parts(self) -> list[Tappable]:
        return [self._filters.picker]

    @FILTER.handler
    def narrow(self, name: Filter, value: str) -> None:
        self._filters.chosen[name] = value[:LONGEST]
        self._search_again()

    @CLEAR.handler
    def clear(self) -> None:
        self._filters = Filters(self.app, {}, self.narrow)
        self._search_again()

    @UNFOLD.handler
    def unfold(self) -> None:
        self._filters.unfolded = not self._filters.unfolded

    def _search_again(self) -> None:
        self._page = 1
        self._show(self._found())
        self.app.device.announce(self._how_many())

    def _how_many(self) -> str:
        if not self._count:
            return _("No finished game matches.")
        return ngettext("{count} game matches.", "{count} games match.", self._count)

    def _pager(self) -> Node:
        page, last = self._page, self._pages
        return h.nav(".pager", aria_label=_("Pages"))[
            button(_("Newer"), PAGE(page - 1), "back", off=page == 1),
            h.span[_("Page {page} of {pages}", page=page, pages=last)],
            button(_("Older"), PAGE(page + 1), "forward", off=page == last),
        ]


@cached_html
def _game(summary: GameSummary, date: str) -> Node:
    return h.li[
        h.a(".card.past-game", href=f"#/history/{summary.id}")[
            h.h2[title_of(summary.game), " ", h.span(".when")[date]], result_of(summary)
        ]
    ]


def result_of(game: GameSummary) -> Node:
    order = sorted(range(len(game.players)), key=game.places.__getitem__)
    results = [
        h.li(class_={"won": game.won(seat), "gone": seat in game.gone})[
            player(game.players, seat),
            game.won(seat) and _crown(),
            h.span(".points")[_("Left early") if seat in game.gone else number(game.scores[seat])],
        ]
        for seat in order
    ]
    return [h.p(".rules-line")[saved_line(game)], h.ol[results]]


@cached_html
def _crown() -> Node:
    return h.span(".crown", role="img", aria_label=_("Winner"))[icon("crown")]
