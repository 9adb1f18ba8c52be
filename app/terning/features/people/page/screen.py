"""A person's page: a heading, a choice of game, and the sections."""

from terning.engine.errors import Refusal
from terning.features.daily.attempts import Attempts
from terning.features.people.model import results_from_paper
from terning.features.people.page.bests import PersonalBests
from terning.features.people.page.form import ByGame, Form, Trend
from terning.features.people.page.rivals import Rivals
from terning.features.people.page.section import Section, Subject
from terning.features.people.page.skill import Skill
from terning.features.records.careers import Career
from terning.features.records.words import games_played
from terning.storage.people import Person
from terning.storage.summaries import GameSummary
from terning.ui import tags as h
from terning.ui.actions import Action, Tappable
from terning.ui.icons import portrait
from terning.ui.parts import flag, link, page
from terning.ui.past_games import nothing_yet
from terning.ui.screen import Query, Screen
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.words import _

# In the order shown.
SECTIONS: tuple[type[Section], ...] = (
    Skill,
    Form,
    Trend,
    ByGame,
    Rivals,
    PersonalBests,
)

GAME = Action("game", str)


class PersonPage(Screen):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        self._id, self._game = name, query.get("game", "")
        self._sections: list[Section] = []
        self._read()

    def storage_changed(self) -> None:
        try:
            self._read()
        except Refusal:
            self.app.reopen()

    def title(self) -> str:
        return self._person.label

    def draw(self) -> Node:
        sections = [each.draw() for each in self._sections]
        empty = not self._has_results and nothing_yet(
            _("{name} has not finished a game yet.", name=self._person.label)
        )
        return page(
            self.title(),
            self._heading(),
            empty,
            h.div(".sections")[sections],
            back=self.app.came_from("#/players"),
            kind=f"career seat-{self._person.colour}",
        )

    def parts(self) -> list[Tappable]:
        return [*self._sections]

    @GAME.handler
    def choose_game(self, game: str) -> None:
        self._game = game
        self.app.change_address(f"#/person/{self._id}" + f"?game={game}" * bool(game))
        self._arrange()

    def _read(self) -> None:
        self._finished = self.app.store.finished()
        person = self.app.store.people.get(self._id) or _seated(self._id, self._finished)
        if not person:
            raise Refusal("That person is not on this device.")
        self._person, self._career = person, Career.of(person, self._finished)
        self._by_game = self._career.by_game()
        self._from_paper = results_from_paper(self.app.store, person)
        daily = Attempts(self.app.store, person)
        self._has_results = self._career.played or self._from_paper or daily.with_an_outcome()
        self._arrange()

    def _arrange(self) -> None:
        self.app.games_list = self.app.route
        if self._game not in self._by_game:
            self._game = ""
        for section in self._sections:
            section.close()
        career = self._by_game.get(self._game, self._career)
        subject = Subject(self._person, self._game, career, self._finished)
        self._sections = [section(self.app, subject) for section in SECTIONS]

    def _heading(self) -> Node:
        person, results = self._person, self._career.results
        since = self.app.device.local_date(results[0].game.updated) if results else ""
        choices = [("", _("All games")), *((game, title_of(game)) for game in self._by_game)]
        chips = [
            h.button(type="button", data_do=GAME(game), aria_pressed=flag(game == self._game))[text]
            for game, text in choices
        ]
        history = f"#/history?person={person.id}" + f"&game={self._game}" * bool(self._game)
        return h.div(".card.introduction")[
            portrait(person.look),
            h.p[
                h.bdi[person.label],
                person.guest and h.span(".tag")[_("Guest")],
                h.small[games_played(len(results), self._from_paper, since=since)],
            ],
            h.div(".row")[
                link(
                    _("Edit {name}", name=person.label),
                    f"#/people/{person.id}",
                    "pencil",
                    "quiet bare",
                ),
                bool(results) and link(_("History"), history, "history"),
            ],
            len(self._by_game) > 1 and h.div(".chips", role="group", aria_label=_("Game"))[chips],
        ]


def _seated(person_id: str, games: list[GameSummary]) -> Person | None:
    """Someone who is known only from a game."""
    people = (person for game in games for person in game.people if person)
    return next((person for person in people if person.id == person_id), None)
