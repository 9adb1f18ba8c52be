"""A round as one seat can judge it with no table: from its own cup, and from what was bid."""

from collections.abc import Iterable
from functools import cache, reduce
from itertools import accumulate
from math import exp

from terning.engine.dice import outcomes
from terning.engine.jokers import Counting
from terning.games.liars_dice.rules import LIFT, LiarsDice, Position
from terning.games.liars_dice.scoring import Bid

# The chance of each count, from 0 up.
Spread = tuple[float, ...]

# How much likelier a bid on a face is taken to be, for each such die in the bidder's cup.
TRUST = 0.5
# The next player is as likely as not to lift a bid that seems this likely, give or take.
_DOUBTED, _GIVE_OR_TAKE = 0.52, 0.1
# A bid that is raised leaves its bidder this much of an even share of the risk.
_LATER = 0.5


@cache
def in_one_cup(counting: Counting, dice: int, face: int, trust: float = 0) -> Spread:
    """What a cup counts towards a face. With `trust`, its owner has bid on that face."""
    weights = [0.0] * (dice + 2)
    for cup, chance in outcomes(dice):
        count = counting.in_cup(cup, face)
        weights[count] += chance * (1 + trust * count)
    return tuple(weight / sum(weights) for weight in weights)


def _added(one: Spread, other: Spread) -> Spread:
    total = [0.0] * (len(one) + len(other) - 1)
    for count, chance in enumerate(one):
        for more, its_chance in enumerate(other, count):
            total[more] += chance * its_chance
    return tuple(total)


class _Total:
    """What some cups count together."""

    def __init__(self, cups: Iterable[Spread]) -> None:
        self.spread: Spread = reduce(_added, cups, (1.0,))
        self._tails = [*accumulate(reversed(self.spread), initial=0.0)][::-1]

    def at_least(self, count: int) -> float:
        return 1.0 if count <= 0 else self._tails[min(count, len(self.spread))]


def plain_odds(game: LiarsDice, state: Position, bid: Bid) -> float:
    """The chance that a bid is true, to someone who has seen no cup and believes no bid."""
    cups = (in_one_cup(game.counting, state.status.scores[s], bid.face) for s in state.playing)
    return _Total(cups).at_least(bid.dice)


class Reading:
    """The mover's view of a round. With no trust, the bids tell nothing."""

    def __init__(self, game: LiarsDice, state: Position, trust: float = TRUST) -> None:
        self._game, self._state, self._trust = game, state, trust
        self._seat = state.status.seat
        others = [seat for seat in state.playing if seat != self._seat]
        self._others = {
            face: _Total(self._cup(seat, face) for seat in others) for face in game.counting.faces
        }

    def truth(self, bid: Bid) -> float:
        """The chance that this bid is true."""
        return self._others[bid.face].at_least(bid.dice - self._own(bid.face))

    def risks(self) -> dict[str, float]:
        """For each legal move, the chance that the mover then loses the round."""
        state, raises = self._state, self._game.raises(self._state)
        risks: dict[Bid, float] = {}
        for face in self._game.counting.faces:
            risks |= self._risks_of([bid for bid in raises if bid.face == face], face)
        lifting = {LIFT: self.truth(state.calls[-1].bid)} if state.calls else {}
        return {bid.move: risks[bid] for bid in raises} | lifting

    def _risks_of(self, bids: list[Bid], face: int) -> dict[Bid, float]:
        state, own = self._state, self._own(face)
        answerer = state.playing_from(self._seat + 1)
        rest = _Total(self._cup(s, face) for s in state.playing if s not in (self._seat, answerer))
        dice = state.status.scores[self._seat]
        as_seen = _Total([rest.spread, in_one_cup(self._game.counting, dice, face, self._trust)])
        risks = dict.fromkeys(bids, 0.0)
        for bid in bids:
            for theirs, chance in enumerate(self._cup(answerer, face)):
                seems = as_seen.at_least(bid.dice - theirs)
                lifted = 1 / (1 + exp((seems - _DOUBTED) / _GIVE_OR_TAKE))
                false = 1 - rest.at_least(bid.dice - theirs - own)
                risks[bid] += chance * (lifted * false + (1 - lifted) * _LATER / len(state.playing))
        return risks

    def _own(self, face: int) -> int:
        return self._game.counting.in_cup(self._state.cup_of(self._seat), face)

    def _cup(self, seat: int, face: int) -> Spread:
        bids = sum(call.seat == seat and call.bid.face == face for call in self._state.calls)
        dice = self._state.status.scores[seat]
        return in_one_cup(self._game.counting, dice, face, self._trust * min(bids, 2))
