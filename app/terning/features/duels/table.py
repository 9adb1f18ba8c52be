"""The table for a game with one try: no undo, no coach, and perhaps a rival's total beside it."""

from abc import abstractmethod

from terning.engine.game import State
from terning.features.duels.model import Try
from terning.ui import tags as h
from terning.ui.actions import SETTINGS, Action
from terning.ui.dialog import Explanation
from terning.ui.parts import button, link
from terning.ui.table import board
from terning.ui.table.screen import TableScreen
from terning.ui.table.tray import BigButton, actions
from terning.ui.table.view import Scene
from terning.ui.tags import Node
from terning.ui.words import _

DONE = Action("done")
RULES = Action("rules")


class OneTry(TableScreen):
    back: str
    ghost: Try | None = None

    @abstractmethod
    def leave(self) -> None:
        """Go on from the finished game."""

    def done_words(self) -> str:
        return _("See how you did")

    def totals(self, scene: Scene[State]) -> Node:
        # No further than this player has got, or it would hint at the dice to come.
        ghost = self.ghost and (self.ghost.name, self.ghost.after(len(scene.turns)))
        return board.totals(self.session.shown, self.view, scene, ghost)

    def bar(self, scene: Scene[State]) -> Node:
        return h.header("#bar.bar")[
            link(_("Back"), self.back, "back", "quiet bare"),
            h.h1(tabindex="-1")[self.title()],
            button(_("Why?"), board.WHY(), "question", "quiet", key="?"),
            button(_("How to play"), RULES(), "book", "quiet bare"),
            button(_("Settings"), SETTINGS(), "settings", "quiet bare"),
        ]

    def result(self, scene: Scene[State]) -> Node:
        heading = h.div("#turn.turn")[h.h2("#winner")[_("Well played!")]]
        done = actions(BigButton(self.done_words(), DONE(), "R", main=True))
        return board.felt(heading, self.view.tray(scene), done)

    @RULES.handler
    def show_rules(self) -> None:
        self.app.show(Explanation(lambda: (_("How to play"), self.view.rules_page())))

    @DONE.handler
    def go_on(self) -> None:
        self.leave()
