"""Best play within one turn of Killer, given what each way to end it is worth."""

from collections.abc import Callable

from terning.analysis.rerolls import rerolls
from terning.engine.dice import selections, spell
from terning.engine.hand import Hand
from terning.games.killer import scoring
from terning.games.killer.analysis.choices import choices
from terning.games.killer.rules import DICE, Killer, Position

# The worth of a writing, from the player's mask of categories after it and from its points.
Worth = Callable[[int, int], float]


class TurnValues:
    """The worth of every hand and hold in one turn, under best play."""

    def __init__(self, game: Killer, start: Position, worth: Worth, *, must_score: bool) -> None:
        self._game, self._worth, self._must_score = game, worth, must_score
        self._scored = start.scored[start.status.seat]
        self._access = game.access(start, start.status.seat)
        final = [float("-inf")] * len(rerolls(DICE).hands)
        for mask, hands in choices(self._access, must_score).items():
            worths: dict[int, float] = {}
            for hand, points in hands:
                if points not in worths:
                    worths[points] = worth(self._scored | mask, points)
                if worths[points] > final[hand]:
                    final[hand] = worths[points]
        self._stages = rerolls(DICE).turn(final, game.rolls, may_hold=game.may_hold)

    def worth(self, hand: Hand) -> float:
        """The worth of the turn from here on, before a roll or at a decision."""
        rerolls_left = hand.rolls_left - bool(hand.to_roll)
        return self._stages[rerolls_left][rerolls(DICE).index[hand.dice]]

    def moves(self, hand: Hand) -> dict[str, float]:
        """The worth of every move at a decision, the highest writings first."""
        worths = {
            scoring.spell_writing(writing): self._worth(
                self._scored | scoring.mask(writing), scoring.points(writing)
            )
            for writing in scoring.writings(self._access, hand.dice, self._must_score)
        }
        if hand.rolls_left:
            stage, index = self._stages[hand.rolls_left - 1], rerolls(DICE).index
            holds = selections(hand.dice)[:-1] if self._game.may_hold else [()]
            worths |= {spell("keep", hold): stage[index[hold]] for hold in holds}
        return worths
