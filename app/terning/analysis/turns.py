"""What a finished review says of whole turns. It needs no dice, so totals alone will do."""

from typing import NamedTuple

from terning.analysis.accounts import is_slight
from terning.analysis.highlights import deciding
from terning.analysis.review import Review
from terning.analysis.strategy import merit
from terning.engine.match import Turn


class Swing(NamedTuple):
    """A turn, and its player's outlook on either side of it."""

    turn: Turn
    before: float
    after: float

    @property
    def change(self) -> float:
        return self.after - self.before


class Form(NamedTuple):
    """A summary of one player's turns that were typed in."""

    turns: int
    # How many of them left the player's outlook better than it was.
    better: int
    # Their average points, and what such turns are expected to give, if that is known.
    average: float
    par: float | None


def turning_points(review: Review, count: int = 3) -> list[Swing]:
    """The turns that moved their player's outlook most, in the order of play."""
    match = review.match
    turns = [deciding(match, stop) for stop in {turn.stop for turn in match.turns}]
    swings = [s for s in _swings(review, turns) if not is_slight(abs(s.change), review.unit)]
    largest = sorted(swings, key=lambda swing: (-abs(swing.change), swing.turn.stop))[:count]
    return sorted(largest, key=lambda swing: swing.turn.stop)


def form(review: Review, seat: int) -> Form | None:
    typed = set(review.typed)
    own = (turn for turn in review.match.turns if turn.seat == seat)
    turns = [turn for turn in own if typed.intersection(range(turn.start, turn.stop))]
    if not turns:
        return None
    pars = [review.pars[turn.start] for turn in turns if turn.start in review.pars]
    return Form(
        len(turns),
        sum(merit(swing.change, review.unit) > 0 for swing in _swings(review, turns)),
        sum(turn.points for turn in turns) / len(turns),
        sum(pars) / len(pars) if len(pars) == len(turns) else None,
    )


def luckiest(review: Review) -> int | None:
    """The seat that the dice helped most. None if results were typed in, or none stands out."""
    lucks = [account.luck for account in review.accounts]
    if review.typed or len(lucks) < 2 or is_slight(max(lucks) - sorted(lucks)[-2], review.unit):
        return None
    return lucks.index(max(lucks))


def _swings(review: Review, turns: list[Turn]) -> list[Swing]:
    outlooks = dict(review.course)
    return [
        Swing(turn, outlooks[turn.start][turn.seat], outlooks[turn.stop][turn.seat])
        for turn in turns
        if turn.seat in outlooks.get(turn.start, ()) and turn.seat in outlooks[turn.stop]
    ]
