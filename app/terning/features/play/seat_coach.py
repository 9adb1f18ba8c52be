"""The coach of a seat that has it always on: it marks the likely move at every decision."""

from terning.analysis.strategy import Advice
from terning.engine.dice import Dice
from terning.engine.events import Common, first_of
from terning.engine.game import State
from terning.engine.notes import PERSON
from terning.session.coach import ask_for_hint
from terning.session.session import Change, Session
from terning.session.undo import can_peek
from terning.ui import tags as h
from terning.ui.icons import icon
from terning.ui.shell import Shell
from terning.ui.table.view import MOVE, Scene, View
from terning.ui.tags import Node
from terning.ui.words import _


class SeatCoach:
    def __init__(self, app: Shell, session: Session) -> None:
        self._app, self._session = app, session
        self._advised: tuple[State, str] | None = None
        session.subscribe(self._follow)
        self._follow(Change())

    @property
    def is_on(self) -> bool:
        """Whether the player to move has the coach always on."""
        match = self._session.match
        return match.seat in match.notes.coached and match.rules.has_advice

    @property
    def dice(self) -> Dice:
        """The dice that the likely move keeps."""
        match, move = self._session.match, self._move
        kept = move and first_of(Common.KEEP, match.rules.apply(match.state, move)[2])
        return kept.dice if kept else ()

    def draw(self, view: View[State], scene: Scene[State]) -> Node:
        """A button that makes the likely move. Its room is kept all turn, so the dice stay put."""
        if not self.is_on or self._session.new_turn or (scene.real_dice and scene.to_roll):
            return None
        if not (move := self._move):
            return h.div(".likely")
        words = view.move_words(Scene(self._session.match, onlooker=scene.seat), move)
        return h.button(".likely", type="button", data_do=MOVE(move))[
            icon("hint"), h.span(".unseen")[_("The coach says"), ": "], h.span[words]
        ]

    @property
    def _move(self) -> str:
        advised, session = self._advised, self._session
        return advised[1] if advised and advised[0] is session.shown.state else ""

    def _follow(self, change: Change) -> None:
        match = self._session.match
        if not (change.saved and self.is_on and match.legal_moves()):
            return
        # The move would tell the others what is under the cup. Hint shows it in private.
        if can_peek(match, len(match.steps)) and match.player_types.count(PERSON) > 1:
            return
        state = match.state

        def note(advice: list[Advice]) -> None:
            self._advised = state, advice[0].move

        def ask() -> None:
            if self._session.match.state is state:
                ask_for_hint(self._session, self._app, note, lambda: None)

        self._app.later(0, ask)
