"""Agreeing on a contest's name and terms, or changing them later."""

from terning.engine.errors import Refusal
from terning.engine.names import checked_name, visible
from terning.features.contests.model import KINDS, LENGTHS, LONGEST_NAME, Contest, Contests, Terms
from terning.features.contests.screens import wording
from terning.features.contests.screens.parts import game_choices, rules_card
from terning.features.contests.standings import countings_for
from terning.features.setup.line_up import new_id, stored_line_up
from terning.games.registry import GAMES
from terning.ui import tags as h
from terning.ui.actions import Action, Field
from terning.ui.parts import (
    button,
    card,
    menu,
    options,
    page,
    problem,
    row,
    segments,
    switch,
    text_field,
)
from terning.ui.screen import Query, Screen
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.words import _, number, reason

NAME = Field("contest_name")
KIND = Action("kind", str)
GAME = Field("game", int)
ADD_GAME = Action("add_game")
DROP_GAME = Action("drop_game", int)
COUNTING = Action("counting", str)
BEST_OF = Field("best_of")
AVERAGE = Field("average")
FEWEST = Field("fewest")
PLAY = Action("play")
SAVE = Action("save")

# An evening begins with this many games on its list.
_EVENING = 3


class TermsForm(Screen):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        self._id, self._name = name, ""
        self._refusal: Refusal | None = None
        if name:
            contest = Contests(app.store).open(name)
            self._terms = contest.terms
            # A name that only says what kind it is follows the terms.
            self._name = "" if contest.name == wording.kind_of(contest.terms) else contest.name
        else:
            last = stored_line_up(app.store)
            self._terms = Terms("best-of", (last.game if last else next(iter(GAMES)),), "wins")
            self.choose_kind(query.get("kind", "").strip().lower())

    def title(self) -> str:
        return _("Change the contest") if self._id else _("New contest")

    def draw(self) -> Node:
        terms = self._terms
        kinds = [(kind, _(wording.KIND_NAMES[kind])) for kind in KINDS]
        countings = countings_for(terms.kind, terms.programme[0])
        ways = [(each, _(wording.COUNTING_NAMES[each])) for each in countings]
        name = text_field(
            "contest-name", _("Name"), self._name, NAME(), None, example=wording.kind_of(terms)
        )
        form = card(
            _("What you play"),
            h.label(".labelled")[_("Name"), name],
            segments(_("Kind of contest"), KIND, kinds, terms.kind),
            h.p(".aside-note")[_(wording.KIND_BLURBS[terms.kind])],
            self._programme() if terms.kind == "evening" else self._series(),
            h.div(".labelled")[
                _("What counts"), segments(_("What counts"), COUNTING, ways, terms.counting)
            ],
            terms.kind == "league" and self._average(),
            not self._id and row(button(_("Save it, and play later"), SAVE(), "check", "quiet")),
        )
        label, do = (_("Save"), SAVE()) if self._id else (_("Choose the players"), PLAY())
        start = h.div(".start")[
            problem(reason(self._refusal) if self._refusal else ""),
            button(label, do, kind="main big"),
        ]
        back = f"#/contest/{self._id}" if self._id else "#/contests"
        return page(self.title(), form, rules_card(terms), start, back=back, kind="set-up terms")

    @NAME.handler
    def type_name(self, name: str) -> None:
        self._name, self._refusal = name, None

    @KIND.handler
    def choose_kind(self, chosen: str) -> None:
        terms = self._terms
        kind = next((each for each in KINDS if each == chosen), terms.kind)
        if kind == terms.kind:
            return
        if not self._id:
            terms = terms._replace(counting="wins" if kind == "best-of" else "places")
        self._set_terms(terms._replace(kind=kind, programme=terms.programme[:1]))
        while kind == "evening" and len(self._terms.programme) < _EVENING:
            self.add_game()

    @GAME.handler
    def choose_game(self, place: int, game: str) -> None:
        games = self._terms.programme
        self._set_terms(self._terms._replace(programme=(*games[:place], game, *games[place + 1 :])))

    @ADD_GAME.handler
    def add_game(self) -> None:
        games = self._terms.programme
        rarest = min((game for game in GAMES if GAMES[game].minutes), key=games.count)
        self._set_terms(self._terms._replace(programme=(*games, rarest)))

    @DROP_GAME.handler
    def drop_game(self, place: int) -> None:
        games = self._terms.programme
        self._set_terms(self._terms._replace(programme=games[:place] + games[place + 1 :]))
        self.app.pause_taps()

    @COUNTING.handler
    def choose_counting(self, chosen: str) -> None:
        for counting in countings_for(self._terms.kind, self._terms.programme[0]):
            if counting == chosen:
                self._set_terms(self._terms._replace(counting=counting))

    @BEST_OF.handler
    def choose_length(self, games: str) -> None:
        self._set_terms(self._terms._replace(best_of=int(games)))

    @AVERAGE.handler
    def choose_average(self, ticked: str) -> None:
        self._set_terms(self._terms._replace(average=bool(ticked)))

    @FEWEST.handler
    def choose_fewest(self, games: str) -> None:
        self._set_terms(self._terms._replace(fewest=int(games)))

    @PLAY.handler
    def play(self) -> None:
        self._save_and_open("contest-game")

    @SAVE.handler
    def save(self) -> None:
        self._save_and_open("contest")

    def _set_terms(self, terms: Terms) -> None:
        if len(terms.programme) in LENGTHS:
            possible = terms.counting in countings_for(terms.kind, terms.programme[0])
            self._terms = terms if possible else terms._replace(counting="places")

    def _save_and_open(self, screen: str) -> None:
        contests, now, terms = Contests(self.app.store), self.app.device.now(), self._terms
        try:
            name = checked_name(visible(self._name) or wording.kind_of(terms), (), LONGEST_NAME)
            fresh = Contest(new_id(self.app), name, terms, now, {}, {})
            contest = contests.open(self._id) if self._id else fresh
        except Refusal as refusal:
            self._refusal = refusal
            return
        contests.save(contest.edited(now, name=name, terms=terms))
        self.app.go(f"#/{screen}/{contest.id}", replace=True)

    def _series(self) -> Node:
        terms = self._terms
        return h.div[
            menu(_("Game"), GAME(0), game_choices(), terms.programme[0]),
            terms.kind == "best-of"
            and menu(_("Number of games"), BEST_OF(), _lengths(), str(terms.best_of)),
        ]

    def _average(self) -> Node:
        terms = self._terms
        return h.div[
            switch(_("Go by the average, not the sum"), AVERAGE(), terms.average),
            terms.average
            and menu(_("Games needed to be ranked"), FEWEST(), _lengths(), str(terms.fewest)),
        ]

    def _programme(self) -> Node:
        games = self._terms.programme
        lines = [
            h.li[
                h.b[number(place + 1)],
                h.select(aria_label=_("Game {number}", number=place + 1), data_input=GAME(place))[
                    options(game_choices(), game)
                ],
                button(
                    _("Remove {name}", name=title_of(game)),
                    DROP_GAME(place),
                    "cross",
                    "quiet bare",
                    off=len(games) == 1,
                ),
            ]
            for place, game in enumerate(games)
        ]
        more = button(_("Add a game"), ADD_GAME(), "plus", off=len(games) == LENGTHS[-1])
        return [h.ol(".programme")[lines], row(more)]


def _lengths() -> list[tuple[str, str]]:
    return [(str(count), number(count)) for count in LENGTHS]
