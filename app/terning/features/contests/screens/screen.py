"""A contest's page: who leads, what comes next, the games so far and the rules."""

from collections.abc import Callable

from terning.engine.errors import Refusal
from terning.features.contests.model import Contest, Contests
from terning.features.contests.screens import wording
from terning.features.contests.screens.earlier import EarlierGames
from terning.features.contests.screens.next_game import NextGame
from terning.features.contests.screens.overview import restore
from terning.features.contests.screens.paper_form import PaperForm
from terning.features.contests.screens.parts import game_choices, rules_card, standings_table
from terning.features.contests.screens.results import CORRECT, TAKE_OUT, course_chart, result_list
from terning.features.contests.standings import Standings
from terning.ui import tags as h
from terning.ui.actions import Action
from terning.ui.dialog import Explanation, Notice
from terning.ui.icons import icon
from terning.ui.parts import button, card, link, page, row
from terning.ui.screen import Query, Screen
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.words import _, listed

NEXT = Action("next_game")
SET_UP = Action("set_up", str)
OTHER_GAME = Action("other_game")
EARLIER = Action("earlier")
PAPER = Action("paper")
MORE = Action("more")
END = Action("end")
REOPEN = Action("play_on")
DELETE = Action("delete")

_AT_A_TIME = 6


class ContestPage(Screen):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        self._id, self._shown = name, _AT_A_TIME
        self._read()
        app.games_list = app.route

    def _read(self) -> None:
        store = self.app.store
        self._standings = Standings.of(Contests(store).open(self._id), store)
        self._next = NextGame(self.app, self._standings)

    def storage_changed(self) -> None:
        try:
            self._read()
        except Refusal:
            self.app.reopen()

    def title(self) -> str:
        return self._standings.contest.name

    def draw(self) -> Node:
        standings = self._standings
        table = bool(standings.rows) and card(
            _("Overall standings"), standings_table(standings, standings.rows)
        )
        return page(
            self.title(),
            h.div(".side")[self._headline(), table, course_chart(standings)],
            self._games(),
            rules_card(standings.terms),
            self._managing(),
            back="#/contests",
            kind="contest",
        )

    @NEXT.handler
    def next_game(self) -> None:
        self._next.start()

    @SET_UP.handler
    def set_up(self, game: str) -> None:
        NextGame(self.app, self._standings, game).set_up()

    @OTHER_GAME.handler
    def choose_another_game(self) -> None:
        def content() -> tuple[str, Node]:
            games = [button(title, SET_UP(game)) for game, title in game_choices()]
            return _("Another game"), h.div(".tiles")[games]

        self.app.show(Explanation(content))

    @EARLIER.handler
    def add_earlier(self) -> None:
        self.app.show(EarlierGames(self.app, self._standings.contest, self._change))

    @PAPER.handler
    def add_paper(self) -> None:
        self.correct("")

    @CORRECT.handler
    def correct(self, key: str) -> None:
        self.app.show(PaperForm(self.app, self._standings, key, self._change))

    @TAKE_OUT.handler
    def take_out(self, key: str) -> None:
        def hold(*, held: bool) -> None:
            self._change(lambda contest: contest.with_result(key, held=held))

        hold(held=False)
        told = _("It no longer counts in this contest.")
        self.app.notify(Notice(told, _("Undo"), lambda: hold(held=True)))
        self.app.pause_taps()

    @MORE.handler
    def show_more(self) -> None:
        self._shown *= 3

    @END.handler
    def end(self) -> None:
        def ended() -> None:
            now = self.app.device.now()
            self._change(lambda contest: contest.edited(now, ended=now))
            if self._standings.champions:
                self.app.go(f"#/diploma/{self._id}")

        detail = " ".join([wording.state_of(self._standings), _("You can open it again later.")])
        self.app.ask(_("End the contest?"), detail, _("End it"), ended)

    @REOPEN.handler
    def play_on(self) -> None:
        self._change(lambda contest: contest.edited(self.app.device.now(), ended=""))
        self.app.pause_taps()

    @DELETE.handler
    def delete(self) -> None:
        app, now = self.app, self.app.device.now()
        Contests(app.store).change(self._id, lambda each: each.edited(now, deleted=now))
        told = _("The contest is deleted. Its games are still in History.")
        undo = Notice(told, _("Undo"), lambda: restore(app, self._id))
        app.go("#/contests", replace=True, notice=undo)

    def _change(self, edit: Callable[[Contest], Contest]) -> None:
        Contests(self.app.store).change(self._id, edit)
        self.storage_changed()
        self.app.device.announce(wording.state_of(self._standings))

    def _headline(self) -> Node:
        standings = self._standings
        diploma = link(_("Diploma"), f"#/diploma/{self._id}", "trophy", "main big")
        return h.section(".felt.contest-head", aria_labelledby="state")[
            h.p[wording.in_a_line(standings)],
            h.h2("#state")[
                bool(standings.champions) and icon("crown"), wording.state_of(standings)
            ],
            (bool(standings.champions) and diploma) if standings.over else self._playing_on(),
        ]

    def _playing_on(self) -> Node:
        standings, line_up = self._standings, self._next.line_up
        label, details = _("Next game"), [wording.next_in_words(standings)]
        if under_way := self._next.under_way:
            label = _("Continue {game}", game=title_of(under_way.game))
            details = [listed(under_way.players)]
        elif line_up:
            details.append(_("{name} starts", name=line_up.names[line_up.starter]))
        elif not standings.results:
            label = _("First game")
        change = _("Start a new game") if under_way else _("Change the players")
        return [
            button(label, NEXT(), "die", "main big"),
            h.p[" · ".join(details)],
            row(
                line_up and button(change, SET_UP(standings.next_game), "people"),
                standings.terms.counting != "scores"
                and button(_("Another game"), OTHER_GAME(), "redo"),
            ),
        ]

    def _games(self) -> Node:
        standings = self._standings
        to_play = standings.to_play if standings.terms.kind == "evening" else []
        return card(
            _("Games"),
            bool(to_play)
            and h.p[_("Still to play: {games}", games=listed(map(title_of, to_play)))],
            result_list(standings, self._shown, self.app.device.local_date),
            len(standings.results) > self._shown
            and row(button(_("Show more"), MORE(), "down", "quiet")),
            h.div(".tiles")[
                button(_("Add an earlier game"), EARLIER(), "history"),
                button(_("Add a result from paper"), PAPER(), "pad"),
            ],
        )

    def _managing(self) -> Node:
        standings = self._standings
        return h.div(".tiles")[
            link(_("Change the contest"), f"#/contest-terms/{self._id}", "settings"),
            not standings.over and button(_("End the contest"), END(), "flag"),
            bool(standings.contest.ended) and button(_("Open it again"), REOPEN(), "undo"),
            link(_("History"), f"#/history?contest={self._id}", "history"),
            button(_("Delete the contest"), DELETE(), "bin"),
        ]
