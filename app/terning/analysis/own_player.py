"""A programmer's own function at a tournament's table."""

from collections.abc import Callable

from terning.engine.errors import IllegalMove, excerpt
from terning.engine.match import Step
from terning.formats.record import Match


def name_of(player: object) -> str:
    return player if isinstance(player, str) else getattr(player, "__name__", type(player).__name__)


class OwnPlayer:
    """One seat in one match. The function gets a copy to try moves on, without the hidden dice."""

    def __init__(self, choose: Callable[[Match], str], match: Match) -> None:
        self._choose = choose
        self._match = match
        self._unplayed = match.rewound(0)
        self._seen: list[Step] = []

    def move(self) -> None:
        """Only a decision will do: `total 10000` and `end` are moves too."""
        match = self._match
        seat, decisions = match.seat, match.legal_moves()
        move = self._choose(self._copy())
        try:
            match.play(move)
            if match.steps[-1].move not in decisions:
                raise IllegalMove("“{move}” is not among the choices.", move=excerpt(move))
        except IllegalMove as refusal:
            refusal.add_note(
                f"{name_of(self._choose)} returned {move!r} in seat {seat}. "
                f"Its legal moves were: {', '.join(decisions)}."
            )
            raise

    def _copy(self) -> Match:
        self._seen += map(self._as_seen, self._match.steps[len(self._seen) :])
        copy = self._unplayed.rewound(0)
        copy.steps, copy.turns = self._seen.copy(), self._match.turns.copy()
        return copy

    def _as_seen(self, step: Step) -> Step:
        seen = self._match.rules.seen_by(step.state, self._match.seat)
        hidden = step.verb == "roll" and seen != step.state
        return step._replace(move="roll" if hidden else step.move, state=seen)
