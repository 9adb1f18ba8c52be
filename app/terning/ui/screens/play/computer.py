"""Computer players take their turns one visible move at a time."""

from typing import TYPE_CHECKING

from htpy import Node

from terning.advice.asking import computer_move
from terning.engine.notes import PERSON
from terning.ui.screen import Notice
from terning.ui.views.tray import Action, actions
from terning.ui.words import _

if TYPE_CHECKING:
    from terning.ui.screens.play.screen import Play

_SECONDS = {False: 1.1, True: 0.4}
# This level needs no table, so it can stand in when one will not load.
_STAND_IN = "ordinary"


class Computer:
    def __init__(self, play: "Play") -> None:
        self._play = play
        self.skipping = False
        self._without_tables = False
        # Counts the plans made, so that the timer of an outdated one does nothing.
        self._plan = 0
        self._waiting = False

    def plan(self, *, wait: bool = False) -> None:
        """Decide when to move next; with `wait`, not before someone has tapped."""
        self._plan += 1
        self._waiting = wait
        session, plan = self._play.session, self._plan
        if not session.level:
            self.skipping = False
        elif not wait:
            seconds = _SECONDS[self._play.app.settings.quick_computers]
            # The end of a turn has more to read.
            seconds *= 2 if self._turn_just_ended() else 1
            self._play.app.later(0 if self.skipping else seconds, lambda: self._think(plan))

    def must_wait(self) -> bool:
        """Whether a person's roll has just ended their turn, which they must be left to see."""
        match = self._play.session.match
        if not self._turn_just_ended():
            return False
        last = match.steps[-1]
        by_the_app = last.verb == "roll" and not match.notes.was_real(len(match.steps) - 1)
        return by_the_app and match.notes.player_type(last.seat) == PERSON

    def actions(self) -> Node:
        quick = self._play.app.settings.quick_computers
        pace = Action(_("Slower") if quick else _("Faster"), "pace", "F")
        if self._waiting:
            return actions(Action(_("Continue"), "carry_on", "R", main=True), pace)
        return actions(Action(_("Skip ahead"), "skip", "S"), pace)

    def _turn_just_ended(self) -> bool:
        match = self._play.session.match
        return bool(match.turns) and match.turns[-1].stop == len(match.steps)

    def _think(self, plan: int) -> None:
        app, session = self._play.app, self._play.session
        if plan != self._plan or not session.level:
            return
        if app.dialog or self._play.correction:
            app.later(0.5, lambda: self._think(plan))
        elif session.match.to_roll:
            self._play.computer_plays("roll")
        else:
            level = _STAND_IN if self._without_tables else session.level
            app.with_tables(
                lambda: (
                    plan == self._plan and computer_move(session.match, level, app.device.chance)
                ),
                lambda move: self._play.computer_plays(move) if move else None,
                self._do_without_tables,
            )

    def _do_without_tables(self) -> None:
        self._without_tables = True
        text = _("The computer's table could not be loaded, so it plays at the ordinary level.")
        self._play.app.notify(Notice(text))
        self.plan()
