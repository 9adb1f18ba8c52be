"""The coach's answer to a request for a hint."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from htpy import Node

from terning.advice.strategy import Advice
from terning.engine.errors import IllegalMove
from terning.engine.match import Match
from terning.ui.screen import Dialog
from terning.ui.words import _

if TYPE_CHECKING:
    from terning.ui.screens.play.screen import Play


class Hint(Dialog):
    def __init__(self, play: "Play", advice: Sequence[Advice]) -> None:
        super().__init__(play.app)
        self._play, self._advice = play, advice

    def title(self) -> str:
        return _("The coach says")

    def draw(self) -> Node:
        return self._play.view.hint(self._play.scene(), self._advice)


def loses_needlessly(match: Match, move: str) -> bool:
    """Whether this decision ends the game as a loss while another would not."""
    rules, state, seat = match.rules, match.state, match.seat
    if rules.seen_by(state, seat) != state:
        # A warning would give away the hidden dice.
        return False

    def loses(candidate: str) -> bool:
        try:
            winners = rules.apply(state, candidate)[1].table.winners
        except IllegalMove:
            return False
        return bool(winners) and seat not in winners

    return loses(move) and not all(map(loses, match.legal_moves() or [move]))
