"""Playing with someone at another device: sending them the game, and showing what they did."""

from terning.session.computer import MOVE_SECONDS, time_to_see
from terning.session.session import Session
from terning.storage.away import seats_away
from terning.ui.actions import Action, Tappable
from terning.ui.shell import Shell
from terning.ui.table.tray import BigButton, actions
from terning.ui.tags import Node
from terning.ui.words import _

SEND = Action("send_game")
PLAY_HERE = Action("play_here")


class FarTurn(Tappable):
    def __init__(self, app: Shell, session: Session) -> None:
        self._app, self._session = app, session
        self._away = seats_away(app.store, session.id) or []
        self._played_here: tuple[int, int] | None = None
        # The value of `Session.changes` when the game was last sent.
        self._sent_at = -1
        if self._away:
            # Loaded now, since a browser opens its share sheet only during a tap.
            from terning.features.sharing.turn import send_turn

            self._send_turn = send_turn

    @property
    def waits(self) -> bool:
        match = self._session.match
        if match.seat not in self._away or match.winners or self._session.correction:
            return False
        return self._played_here != self._turn()

    def actions(self) -> Node:
        match = self._session.match
        name, sent = match.players[match.seat], self._sent_at == self._session.changes
        note = _("Sent. Tap the link that comes back.") if sent else ""
        return actions(
            BigButton(_("Send to {name}", name=name), SEND(), "L", note, main=not sent),
            BigButton(_("Play it here"), PLAY_HERE(), "P"),
        )

    def replay(self, since: str) -> None:
        """Play the moves from this one on out on the felt, or at most the last round of them."""
        match = self._session.match
        if since.isascii() and since.isdigit() and len(since) < 10:
            last_round = [turn.start for turn in match.turns[-len(match.players) :]]
            self._session.replay_from(max(int(since), min(last_round, default=0)))
            self._app.change_address(f"#/game/{self._session.id}")
            self._app.later(MOVE_SECONDS, self._replay_next)

    def end_replay(self) -> None:
        if self._session.replayed:
            self._session.replay_from(len(self._session.match.steps))

    @SEND.handler
    def send(self) -> None:
        def sent() -> None:
            self._sent_at = self._session.changes

        self._send_turn(self._app, self._session.match, self._away, sent)
        self._app.pause_taps()

    @PLAY_HERE.handler
    def play_here(self) -> None:
        self._played_here = self._turn()
        self._app.pause_taps()
        self._session.show_anew()

    def _replay_next(self) -> None:
        if self._session.replayed:
            self._session.replay_next()
        if self._session.replayed:
            self._app.later(MOVE_SECONDS * time_to_see(self._session.shown), self._replay_next)

    def _turn(self) -> tuple[int, int]:
        match = self._session.match
        return match.seat, len(match.turns)
