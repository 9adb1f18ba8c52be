"""What the dice and the choices did for one player, in a game and over several."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from typing import Literal, NamedTuple

from terning.analysis.review import Review
from terning.analysis.strategy import merit

# A mean this many standard errors from zero comes by chance under one time in twenty, given
# at least so many games.
_STANDARD_ERRORS, _ENOUGH = 2.4, 8

Fortune = Literal["too early", "lucky", "unlucky", "ordinary"]


class Luck(NamedTuple):
    """Three lines of a review's sum, turned so that more is better."""

    unit: str
    exact: bool
    dice: float
    decisions: float
    gifts: float

    @property
    def skill(self) -> float:
        """What was gained on the table by choosing better than the others."""
        return self.decisions + self.gifts


def luck_of(review: Review, seat: int) -> Luck | None:
    """None if any of this player's turns was entered without its rolls."""
    if not review.judged[seat] or (account := review.accounts[seat]).typed:
        return None
    lines = (account.luck, account.decisions, account.gifts)
    return Luck(review.unit, review.exact, *(round(merit(n, review.unit), 5) for n in lines))


def in_one_unit(games: Sequence[Luck]) -> list[Luck]:
    """Those in the most common one: 10 000 is measured in turns alone, and else in chances."""
    units = Counter(each.unit for each in games)
    return [each for each in games if each.unit == units.most_common(1)[0][0]]


def mean_luck(games: Sequence[Luck]) -> Luck:
    lines = zip(*((each.dice, each.decisions, each.gifts) for each in games), strict=True)
    exact = all(each.exact for each in games)
    return Luck(games[0].unit, exact, *(sum(line) / len(games) for line in lines))


def fortune(games: Sequence[Luck]) -> Fortune:
    """Whether the luck is further from even than fair dice tend to give."""
    if (count := len(games)) < _ENOUGH:
        return "too early"
    mean = mean_luck(games).dice
    error = sqrt(sum((each.dice - mean) ** 2 for each in games) / (count - 1) / count)
    if abs(mean) <= _STANDARD_ERRORS * error:
        return "ordinary"
    return "lucky" if mean > 0 else "unlucky"
