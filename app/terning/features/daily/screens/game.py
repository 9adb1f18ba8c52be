"""The day's game at the table, and its review."""

from functools import partial

from terning.engine.game import State
from terning.features.daily.challenge import FirstTry, new_game
from terning.features.daily.schedule import dice_of
from terning.features.daily.screens.opening import challenge_at
from terning.features.review.screen import Reviewing
from terning.session.practice import Practice
from terning.session.session import Session
from terning.ui import tags as h
from terning.ui.actions import SETTINGS, Action
from terning.ui.dialog import Explanation
from terning.ui.parts import button, link
from terning.ui.screen import Query
from terning.ui.shell import Shell
from terning.ui.table import board
from terning.ui.table.screen import TableScreen
from terning.ui.table.tray import BigButton, actions
from terning.ui.table.view import Scene
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.words import _

DONE = Action("done")
RULES = Action("rules")


class DailyGame(TableScreen):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        challenge, chance = challenge_at(app, name), app.device.chance
        day, self._back = challenge.day, f"#/daily/{challenge.day}"
        session: Session = FirstTry(challenge, chance)
        # Playing for fun is allowed only after the real try, or it would show the dice to come.
        self._for_fun = "again" in query and bool(session.match.winners)
        if self._for_fun:
            session = Practice(new_game(day, challenge.person), chance, partial(dice_of, day))
        self._challenge = challenge
        super().__init__(app, session)

    def title(self) -> str:
        game = title_of(self.session.match.game)
        return _("{game}, for fun", game=game) if self._for_fun else _("Daily {game}", game=game)

    def storage_changed(self) -> None:
        stored = self._challenge.attempts.readable(self._challenge.day)
        if not self._for_fun and stored and stored.moves != len(self.session.match.steps):
            self.moves.catch_up()

    def bar(self, scene: Scene[State]) -> Node:
        return h.header("#bar.bar")[
            link(_("Back"), self._back, "back", "quiet bare"),
            h.h1(tabindex="-1")[self.title()],
            button(_("Why?"), board.WHY(), "question", "quiet", key="?"),
            button(_("How to play"), RULES(), "book", "quiet bare"),
            button(_("Settings"), SETTINGS(), "settings", "quiet bare"),
        ]

    def result(self, scene: Scene[State]) -> Node:
        heading = h.div("#turn.turn")[h.h2("#winner")[_("Well played!")]]
        label = _("Back to the challenge") if self._for_fun else _("See how you did")
        done = actions(BigButton(label, DONE(), "R", main=True))
        return board.felt(heading, self.view.tray(scene), done)

    @RULES.handler
    def show_rules(self) -> None:
        self.app.show(Explanation(lambda: (_("How to play"), self.view.rules_page())))

    @DONE.handler
    def leave(self) -> None:
        self.app.go(self._back, replace=True)


class DailyReview(Reviewing):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        challenge = challenge_at(app, name)
        match = challenge.game()
        super().__init__(
            app, iter([match]), match.game, f"#/daily/{challenge.day}", over=bool(match.winners)
        )
