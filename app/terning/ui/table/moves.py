"""Plays the table's moves, and updates the view, announces and plays a sound after each change."""

from collections.abc import Callable

from terning.engine.errors import BadSave, IllegalMove
from terning.engine.events import Common, first_of
from terning.engine.game import TABLE_VERBS, State
from terning.engine.match import Match
from terning.games.registry import view_for
from terning.session.computer import Computer
from terning.session.session import Change, Session
from terning.ui import tags as h
from terning.ui.dialog import Notice
from terning.ui.shell import Shell
from terning.ui.table.moments import Moment, moment_of
from terning.ui.table.view import Scene
from terning.ui.words import _, possessive, reason


class Moves:
    def __init__(self, app: Shell, session: Session) -> None:
        self._app, self._session = app, session
        self.view = view_for(session.match.rules)
        self.refusal: IllegalMove | None = None
        # How the move that was just made looks and sounds.
        self.moment: Moment | None = None
        self._tapped_in = session.match, len(session.match.steps), session.match.state
        session.subscribe(self._follow)
        self.computer = Computer(session, app, self)

    def make(self, move: str) -> None:
        """Play a person's move, or the table's, or show why it is refused."""
        self._app.close_dialog()
        try:
            self._session.play(move)
        except IllegalMove as refusal:
            self.refuse(refusal)

    def take_back(self, match: Match, undo: Callable[[], object]) -> None:
        """Take back the last move, in the game or in a turn that is being corrected."""
        rolled = first_of(Common.ROLL, match.steps[-1].events)
        undo()
        self.view.faces.reopen(rolled.dice if rolled else ())
        self.announce(_("The move was taken back."))

    def catch_up(self) -> None:
        """Show the game as another tab has left it."""
        self._app.dialog = None
        try:
            self._session.load()
        except BadSave:
            self._app.reopen()

    def announce(self, news: str, seat_before: int | None = None) -> None:
        match = self._session.shown
        if not match.winners and match.seat != seat_before:
            news += " " + _("{whose} turn", whose=possessive(match.players[match.seat]))
        self._app.device.announce(news)

    def refuse(self, refusal: IllegalMove) -> None:
        self.refusal = refusal
        self._app.device.announce(reason(refusal))

    # What `Computer` asks of its audience.

    @property
    def wants_quick_moves(self) -> bool:
        return self._app.settings["quick_computers"]

    @property
    def is_busy(self) -> bool:
        return self._app.dialog is not None

    def computer_has_no_table(self) -> None:
        text = _("The computer's table could not be loaded, so it plays by rule of thumb.")
        self._app.notify(Notice(text))

    def _follow(self, change: Change) -> None:
        session, match = self._session, self._session.shown
        if match.options != self.view.game.options:
            self.view = view_for(match.rules)
        if not self._same_decision(*self._tapped_in):
            self.view.reset()
        self._tapped_in = match, len(match.steps), match.state
        self.refusal = self.moment = None
        self._app.device.end_suspense()
        if change.seat is None or (self.computer.skipping and session.level):
            return
        scene = Scene(match)
        if not (change.real_dice or (change.automatic and self.wants_quick_moves)):
            self._build_suspense(scene, change)
        self.announce(self.view.news(scene, events=change.events), change.seat)
        if effect := self.view.effect(change.events):
            self.moment = moment_of(match, change.seat, change.events, effect)
            self._app.sound(self.moment.effect)
        if change.automatic and change.saved and not session.level:
            # A tap meant for Skip must not roll for the person who is next.
            self._app.pause_taps()

    def _build_suspense(self, scene: Scene[State], change: Change) -> None:
        """Throw the dice or lift the cup. The move is saved already."""
        device, aloud = self._app.device, self._app.settings["sound"]
        if (roll := first_of(Common.ROLL, change.events)) and roll.dice:
            device.throw(roll.dice, aloud=aloud, brisk=change.automatic)
        elif cups := sum(event.kind is Common.REVEAL for event in change.events):
            device.lift_cups(h.render(self.view.tray(scene)), cups, aloud=aloud)

    def _same_decision(self, match: Match, count: int, state: State) -> bool:
        """Whether taps made in that position still apply, as they do after someone joins."""
        if match is not self._session.shown or count > len(match.steps):
            return False
        return (
            all(step.verb in TABLE_VERBS for step in match.steps[count:])
            and match.seat == state.status.seat
            and match.legal_moves() == match.rules.decisions(state)
        )
