"""Changing the match from the screen: every change is saved, announced and heard."""

from collections.abc import Callable

from terning.engine.errors import BadSave, IllegalMove
from terning.engine.match import Turn
from terning.games.registry import view_for
from terning.saves.store import ChangedElsewhere
from terning.session.computer import Computer
from terning.session.session import Session
from terning.ui.dialog import Notice
from terning.ui.screens.play import board
from terning.ui.shell import Shell
from terning.ui.sounds import sound_of
from terning.ui.views.view import Scene
from terning.ui.words import _, reason


class Moves:
    def __init__(self, app: Shell, session: Session) -> None:
        self._app, self._session = app, session
        self.view = view_for(session.match.rules)
        self.refusal: IllegalMove | None = None
        # Counts the changes, so that what was drawn for an earlier position is not used.
        self.changes = 0
        self.computer = Computer(session, app, self)
        self.computer.plan(wait=self.computer.must_wait())

    def make(self, move: str) -> None:
        """A person's move, or the table's."""
        self._app.close_dialog()
        session, correction = self._session, self._session.correction
        try:
            if not correction:
                self._play(move, roll_on=True)
                return
            changed = self.change(lambda: session.correct_with(correction, move))
            if changed and not session.correction:
                self.announce(_("The turn was corrected."))
        except IllegalMove as refusal:
            if session.correction is not correction:
                self._refresh()
            self.refuse(refusal)

    def change(self, work: Callable[[], object], *, pause: bool = False) -> bool:
        """Change the match and show it afresh, unless another tab got there first."""
        try:
            work()
        except ChangedElsewhere:
            self.catch_up()
            self._app.notify(Notice(_("This game had moved on in another tab. Here it is now.")))
            return False
        self._refresh()
        self.computer.plan(wait=pause or self.computer.must_wait())
        return True

    def catch_up(self) -> None:
        self._app.dialog = None
        try:
            self.change(self._session.load)
        except BadSave:
            self._app.reopen()

    def begin_correction(self, turn: Turn) -> None:
        self._session.begin_correction(turn)
        self._refresh()
        self._app.pause_taps()
        self._app.device.announce(board.correction_words(self._session.match.players, turn))

    def cancel_correction(self) -> None:
        if self._session.correction:
            self._session.correction = None
            self._refresh()
            self._app.pause_taps()

    def announce(self, news: str, seat_before: int | None = None) -> None:
        match = self._session.match
        if not match.winners and match.seat != seat_before:
            news += " " + _("{name} to play", name=match.players[match.seat])
        self._app.device.announce(news)

    def refuse(self, refusal: IllegalMove) -> None:
        self.refusal = refusal
        self._app.device.announce(reason(refusal))

    # As the computer's audience.

    @property
    def wants_quick_moves(self) -> bool:
        return self._app.settings["quick_computers"]

    @property
    def is_busy(self) -> bool:
        return self._app.dialog is not None

    def computer_plays(self, move: str) -> None:
        # Without rolling on, so that the table sees which dice it kept.
        self._play(move, roll_on=False)
        if not self._session.level:
            # A tap meant for Skip must not roll for the person who is next.
            self._app.pause_taps()

    def computer_has_no_table(self) -> None:
        text = _("The computer's table could not be loaded, so it plays at the ordinary level.")
        self._app.notify(Notice(text))

    def _play(self, move: str, *, roll_on: bool) -> None:
        session, match = self._session, self._session.match
        start, seat = len(match.steps), match.seat
        skipping = self.computer.skipping
        if not self.change(lambda: session.play(move, roll_on=roll_on)):
            return
        if not (skipping and session.level):
            events = tuple(event for step in match.steps[start:] for event in step.events)
            self.announce(self.view.news(Scene(match), events=events), seat)
            if sound := sound_of(events):
                self._app.sound(sound)

    def _refresh(self) -> None:
        self.view.reset()
        self.refusal = None
        self.changes += 1
