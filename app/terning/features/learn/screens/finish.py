"""The list of lessons, and the screen that ends one."""

from terning.engine.errors import BadRules
from terning.engine.events import Common
from terning.engine.game import State
from terning.engine.looks import OPPONENTS
from terning.engine.match import Match
from terning.engine.names import checked_name, is_default, visible
from terning.engine.notes import PERSON
from terning.features.learn.progress import SOMEONE, done_by, note_done, people_among
from terning.features.setup.draft import Draft
from terning.features.setup.line_up import LineUp, start_game
from terning.features.setup.seats import Seat
from terning.games.registry import GAMES
from terning.storage.people import Person
from terning.storage.store import Store
from terning.ui import tags as h
from terning.ui.actions import Action, Tappable
from terning.ui.alphabet import by_name
from terning.ui.icons import icon, pictured
from terning.ui.opponents import CHARACTERS
from terning.ui.parts import link, page
from terning.ui.picker import Picker
from terning.ui.result.parts import headline
from terning.ui.screen import Screen
from terning.ui.shell import Shell
from terning.ui.table.view import Scene, View
from terning.ui.tags import Node
from terning.ui.words import _, listed

PLAY = Action("play_for_real")

_CONFETTI = 24


def known_learner(store: Store, room: range) -> Person | None:
    """The one person who is seated in set-up, or else the only one on this device."""
    people = store.people
    seats = [seat for seat in Draft(store, room).playing if seat.kind == PERSON]
    named = [seat for seat in seats if visible(seat.name) and not is_default(seat.name)]
    if len(named) == 1:
        try:
            name = checked_name(named[0].name, ())
        except BadRules:
            return None
        return people.get(named[0].person) or people.for_name(name)
    return people.everyone[0] if len(people.everyone) == 1 and not named else None


class Finish(Tappable):
    def __init__(self, app: Shell, match: Match, view: View[State], learner: Person | None) -> None:
        self._app, self._match, self._view = app, match, view
        store = app.store
        if learner and learner.id not in store.people.entries:
            store.save_people(learner)
        # Those who had done it before are not for this learner to untick.
        self._before = done_by(store, match.game)
        self._ticked = [learner.id] if learner else []
        self._picker = Picker(self._tick)
        self._note()

    def parts(self) -> list[Tappable]:
        return [self._picker]

    def draw(self, scene: Scene[State]) -> Node:
        game, only_scores = self._match.game, self._match.rules.only_keeps_score
        duel = h.button(".button.main", type="button", data_do=PLAY(), data_focus=True)
        against = _("Play {opponent}", opponent=CHARACTERS[OPPONENTS[0]].in_a_sentence)
        set_up = h.a(
            class_={"button": True, "main": only_scores},
            href=f"#/new/{game}",
            data_focus=only_scores,
        )
        return h.section("#result.felt.result", aria_label=_("Result"))[
            headline(self._match, self._view.news(scene, skip=(Common.OVER, Common.ROLL))),
            self._who(),
            h.div(".row")[
                not only_scores and duel[icon("ladder"), h.span[against]],
                set_up[icon("people"), h.span[_("Play with others")]],
                link(_("Rules"), f"#/rules/{game}", "book"),
            ],
            h.div(".confetti", aria_hidden="true")[[h.span] * _CONFETTI],
        ]

    @PLAY.handler
    def play(self) -> None:
        person = self._app.store.people.get(self._ticked[0]) if self._ticked else None
        learner = Seat(person.label, person=person.id) if person else Seat()
        line_up = LineUp(self._match.game, [learner, Seat(kind=OPPONENTS[0])], {})
        start_game(self._app, line_up, replace=True)

    def _tick(self, person: Person) -> None:
        if person.id in self._ticked:
            self._ticked.remove(person.id)
        else:
            self._ticked.append(person.id)
        self._note()

    def _note(self) -> None:
        note_done(self._app.store, self._match.game, self._before | set(self._ticked or [SOMEONE]))

    def _who(self) -> Node:
        people = by_name(self._app.store.people.everyone)
        question = _("Who learnt it?")
        chips = self._picker.draw(question, people, self._ticked)
        return len(people) > 1 and h.div(".learners")[h.p(aria_hidden="true")[question], chips]


class Lessons(Screen):
    def title(self) -> str:
        return _("Learn a game")

    def draw(self) -> Node:
        intro = h.p[_("A first game of a few minutes, with a guide. Leave whenever you like.")]
        return page(self.title(), intro, h.ul(".lessons")[map(self._lesson, GAMES)])

    def _lesson(self, game: str) -> Node:
        listing, ids = GAMES[game], done_by(self.app.store, game)
        names = [person.label for person in people_among(ids, self.app.store.people)]
        done = _("Done by {names}", names=listed(names)) if names else _("Done")
        return h.li[
            h.a(".card", href=f"#/learn/{game}")[
                h.span(aria_hidden="true")[pictured(listing.dice) if listing.dice else icon("pad")],
                h.strong[_(listing.title)],
                h.span[_(listing.blurb)],
                bool(ids) and h.span(".done")[icon("check"), done],
            ]
        ]
