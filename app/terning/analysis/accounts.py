"""What a review finds: the outlook over time, the mistakes, and each player's account."""

from typing import NamedTuple

from terning.analysis.strategy import CHANCE, TURNS, Advice


def relative_cost(cost: float, unit: str) -> float:
    """A cost in multiples of the least that is a mistake, so that all games can be compared."""
    return cost / {CHANCE: 0.001, TURNS: 0.01}.get(unit, 0.25)


def is_slight(cost: float, unit: str) -> bool:
    """Whether a cost is too near the tables' precision to call the move a mistake."""
    return relative_cost(cost, unit) < 1


def passes_up_a_win(move: Advice, advice: list[Advice]) -> bool:
    """Whether a move is worth more than the first advised, which is then the likelier to win."""
    return move.merit > advice[0].merit + 1e-6


def is_best(move: Advice, advice: list[Advice]) -> bool:
    """Whether no move is clearly better."""
    return not passes_up_a_win(move, advice) and is_slight(advice[0].merit - move.merit, move.unit)


class Point(NamedTuple):
    """The outlook after a number of moves, for the seats then at the table."""

    moves: int
    values: dict[int, float]


class Mistake(NamedTuple):
    """The move at this index of the log, and the advice that it went against."""

    place: int
    seat: int
    played: Advice
    advice: list[Advice]

    @property
    def cost(self) -> float:
        return self.advice[0].merit - self.played.merit


class Account:
    """What took one player from the first outlook to the result, in the strategy's unit."""

    def __init__(self, start: float) -> None:
        self.start = start
        self.luck = 0.0
        # What this player's own decisions cost, as a negative, and what the others' gave away.
        self.decisions = 0.0
        self.gifts = 0.0
        # What results that were typed in gave beyond the expected: this player's, and the others'.
        self.typed = 0.0
        self.typed_by_others = 0.0
        # What came of the table's own moves, and of excused ones.
        self.unjudged = 0.0

    @property
    def result(self) -> float:
        typed = self.typed + self.typed_by_others
        return self.start + self.luck + self.decisions + self.gifts + typed + self.unjudged
