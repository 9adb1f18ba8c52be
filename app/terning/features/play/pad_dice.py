"""The free dice beside a pad that only keeps score. They take turns with its keys on the felt."""

from typing import TYPE_CHECKING

from terning.session.session import Change, Session
from terning.storage.buffered import LOCAL
from terning.ui import tags as h
from terning.ui.actions import Action, Tappable
from terning.ui.shell import Shell
from terning.ui.table import board
from terning.ui.table.tray import BigButton
from terning.ui.tags import Node
from terning.ui.words import _

if TYPE_CHECKING:
    from terning.features.free_dice.felt import FreeDiceFelt

WRITE = Action("write_points")
_IN_USE = LOCAL + "dice-beside-pad"


class PadDice(Tappable):
    def __init__(self, app: Shell, session: Session) -> None:
        self._app, self._session = app, session
        self._felt: FreeDiceFelt | None = None
        self._writing = False
        if session.match.rules.only_keeps_score and app.store.setting(_IN_USE, False):
            self._take_out()
        session.subscribe(self._follow)

    @property
    def on_the_felt(self) -> bool:
        session = self._session
        return bool(self._felt) and not (
            self._writing or session.correction or session.match.winners
        )

    def parts(self) -> list[Tappable | None]:
        return [self._felt if self.on_the_felt else None]

    def draw(self) -> Node:
        write = BigButton(_("To the pad"), WRITE(), "W")
        return h.section(".felt.table", aria_label=_("Free dice"))[
            self._felt.draw(write) if self._felt else None
        ]

    @board.DICE.handler
    def take_out_or_put_away(self) -> None:
        if self.on_the_felt:
            self._felt = None
        else:
            self._take_out()
        self._app.store.remember(_IN_USE, self.on_the_felt)
        self._app.pause_taps()

    @WRITE.handler
    def write(self) -> None:
        self._writing = True
        self._app.pause_taps()

    def _take_out(self) -> None:
        from terning.features.free_dice.felt import FreeDiceFelt

        self._felt, self._writing = FreeDiceFelt(self._app), False

    def _follow(self, change: Change) -> None:
        if change.events and self._felt:
            self._writing = False
            self._felt.dice.release()
            self._app.pause_taps()
