"""The turn of someone at another device, which waits until the game has been sent there."""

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

    @property
    def waits(self) -> bool:
        match = self._session.match
        if match.seat not in self._away or match.winners or self._session.correction:
            return False
        return self._played_here != self._turn()

    def actions(self) -> Node:
        match = self._session.match
        note = _("{name} plays on another device", name=match.players[match.seat])
        return actions(
            BigButton(_("Send the game"), SEND(), "L", note, main=True),
            BigButton(_("Play it here"), PLAY_HERE(), "P"),
        )

    @SEND.handler
    def send(self) -> None:
        self._app.go(f"#/send/{self._session.id}")

    @PLAY_HERE.handler
    def play_here(self) -> None:
        self._played_here = self._turn()
        self._app.pause_taps()
        self._session.show_anew()

    def _turn(self) -> tuple[int, int]:
        match = self._session.match
        return match.seat, len(match.turns)
