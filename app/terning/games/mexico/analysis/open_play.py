"""Open Mexico, solved backwards from the last player of the round."""

from functools import cache
from operator import mul

from terning.games.mexico.analysis.lives import BELOW, ODDS, Chances, after_loss, blend
from terning.games.mexico.rules import DECIDE, MOST_ROLLS, Position
from terning.games.mexico.scoring import RANKS, rank_of


@cache
def risk(to_come: int, low: int, tied: int, limit: int) -> float:
    """The chance to lose the round for each of `tied` players who stand on the lowest throw.

    The players to come have `limit` rolls each and make their own risk as small as they can.
    """
    if not to_come:
        return 1 / tied
    alone, joined = risk(to_come - 1, low, tied, limit), risk(to_come - 1, low, tied + 1, limit)
    # The next player stands on anything higher. Work back from their last roll.
    beats, ties = 1 - BELOW[low + 1], ODDS[low]
    higher, equal = beats, ties
    risks = [*_risks_alone(to_come - 1, limit)[:low], joined] if limit > 1 else []
    again = 1.0
    for _ in range(limit - 1):
        again = sum(map(mul, ODDS, [each if each < again else again for each in risks]))
        rerolls = sum([odds for odds, each in zip(ODDS, risks, strict=False) if each > again])
        higher = beats + rerolls * higher
        equal = ties * (joined <= again) + rerolls * equal
    return higher * alone + equal * joined


@cache
def _risks_alone(to_come: int, limit: int) -> tuple[float, ...]:
    return tuple(risk(to_come, rank, 1, limit) for rank in RANKS)


@cache
def leaders_risk() -> float:
    """The chance that the leader loses a round of two."""
    again = 1.0
    for rolls in range(MOST_ROLLS, 0, -1):
        again = sum(map(mul, ODDS, [min(each, again) for each in _risks_alone(1, rolls)]))
    return again


@cache
def duel(leader: int, other: int) -> float:
    if not (leader and other):
        return float(bool(leader))
    lost = leaders_risk()
    return lost * duel(leader - 1, other) + (1 - lost) * (1 - duel(other - 1, leader))


class Round:
    """The chances for the choices of the player to move."""

    def __init__(self, state: Position) -> None:
        self.state, self.seat = state, state.table.seat
        self.to_come = state.waiting[1:]
        self.lost = {seat: after_loss(state, duel, seat) for seat in state.alive}
        # Which of the players to come loses, if one does, is taken to be even.
        self.passed_on = blend((1 / len(self.to_come), self.lost[seat]) for seat in self.to_come)

    def worths(self) -> dict[str, Chances]:
        """At a decision: the chances after each move."""
        state = self.state
        worths = {"stand": self._standing(rank_of(state.dice), state.rolls)}
        if state.rolls < state.limit:
            worths["keep"] = self._rolling(state.rolls + 1)
        return worths

    def chances(self) -> Chances:
        if self.state.phase == DECIDE:
            return self._best(*self.worths().values())
        return self._rolling(self.state.rolls + 1)

    def _best(self, *choices: Chances) -> Chances:
        return max(choices, key=lambda chances: chances[self.seat])

    def _rolling(self, number: int) -> Chances:
        """Before this roll of the player's go."""
        again = [self._rolling(number + 1)] if number < self.state.limit else []
        return blend(
            (ODDS[rank], self._best(self._standing(rank, number), *again)) for rank in RANKS
        )

    def _standing(self, rank: int, rolls: int) -> Chances:
        calls = (*self.state.calls, (self.seat, rank))
        low = min(each for _, each in calls)
        lowest = [seat for seat, each in calls if each == low]
        limit = self.state.limit if self.state.calls else rolls
        each = risk(len(self.to_come), low, len(lowest), limit)
        later = [(1 - each * len(lowest), self.passed_on)] if self.to_come else []
        return blend([*((each, self.lost[seat]) for seat in lowest), *later])
