"""Best play within one turn of Killer, given what it is worth to score in each category."""

from collections.abc import Callable

from terning.advice.rerolls import rerolls
from terning.engine.dice import selections, spell
from terning.engine.hand import Hand
from terning.games.killer import scoring
from terning.games.killer.analysis.choices import choices
from terning.games.killer.rules import DICE, Killer, Position

# The worth of a writing, from the mask of its categories and its points.
Worth = Callable[[int, int], float]


class Turn:
    """The worth of every hand and hold. A writing is worth its points plus its `prospect`.

    `prospect` is given the player's mask of categories as it would be after the turn.
    """

    def __init__(
        self, game: Killer, start: Position, prospect: Callable[[int], float], *, must_score: bool
    ) -> None:
        self._game, self._must_score = game, must_score
        self._scored = start.scored[start.table.seat]
        self._access = game.access(start, start.table.seat)
        self._choices = choices(self._access, must_score)
        afters = dict.fromkeys([self._scored | mask for mask in self._choices])
        self._prospects = {after: prospect(after) for after in afters}
        others = [seat for seat in start.table.present if seat != start.table.seat]
        self._last_missing = all(start.scored[seat] == scoring.ALL for seat in others)

        self._final = final = [float("-inf")] * len(rerolls(DICE).hands)
        for mask, hands in self._choices.items():
            later = self._prospects[self._scored | mask]
            for hand, points in hands:
                if points + later > final[hand]:
                    final[hand] = points + later
        self._stages = self._solved(final)

    def worth(self, hand: Hand) -> float:
        """The worth of the turn from here on, before a roll or at a decision."""
        rerolls_left = hand.rolls_left - bool(hand.to_roll)
        return self._stages[rerolls_left][rerolls(DICE).index[hand.dice]]

    def moves(self, hand: Hand) -> dict[str, float]:
        """The worth of every move at a decision, the highest writings first."""
        return self._valued(hand, self._stages, self._written)

    def endings(self, hand: Hand) -> dict[str, float]:
        """Each move's chance to win in this turn, less its chance to lose in it.

        Worths must be leads. A hand counts as lost when its best writing ends the game behind.
        """
        final = [0.0] * len(self._final)
        for mask in filter(self._ends_game, self._choices):
            for each, points in self._choices[mask]:
                lead = self._written(mask, points)
                if lead >= 0 or (lead == self._final[each] and not final[each]):
                    final[each] = self._ending(mask, points)
        return self._valued(hand, self._solved(final), self._ending)

    def _written(self, mask: int, points: int) -> float:
        return points + self._prospects[self._scored | mask]

    def _ends_game(self, mask: int) -> bool:
        return self._last_missing and self._scored | mask == scoring.ALL

    def _ending(self, mask: int, points: int) -> float:
        if not self._ends_game(mask):
            return 0
        return 1 if self._written(mask, points) >= 0 else -1

    def _solved(self, final: list[float]) -> list[list[float]]:
        return rerolls(DICE).turn(final, self._game.rolls, may_hold=self._game.may_hold)

    def _valued(self, hand: Hand, stages: list[list[float]], written: Worth) -> dict[str, float]:
        worths = {
            scoring.spell_writing(writing): written(scoring.mask(writing), scoring.points(writing))
            for writing in scoring.writings(self._access, hand.dice, self._must_score)
        }
        if hand.rolls_left:
            stage, index = stages[hand.rolls_left - 1], rerolls(DICE).index
            holds = selections(hand.dice)[:-1] if self._game.may_hold else [()]
            worths |= {spell("keep", hold): stage[index[hold]] for hold in holds}
        return worths
