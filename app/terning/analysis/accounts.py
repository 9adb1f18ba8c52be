"""What a review finds: the outlook over time, the mistakes, and each player's account."""

from typing import Literal, NamedTuple

from terning.analysis.strategy import CHANCE, TURNS, Advice

Grade = Literal["right", "near", "wrong"]
# The relative cost from which a mistake is no near miss.
NEAR = 10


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


def grade_of(move: Advice, advice: list[Advice]) -> Grade:
    """A near miss is worse than the best by under 1%, 2.5 points or a tenth of a turn."""
    if is_best(move, advice):
        return "right"
    cost = relative_cost(advice[0].merit - move.merit, move.unit)
    chance = relative_cost((advice[0].chance or 0) - (move.chance or 0), CHANCE)
    return "wrong" if max(cost, chance) >= NEAR or passes_up_a_win(move, advice) else "near"


class Cost(NamedTuple):
    """What a decision cost, and `Strategy.worth_of_a_turn` where it was made."""

    lost: float
    turn: float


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
