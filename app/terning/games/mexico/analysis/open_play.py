"""Open Mexico, solved backwards from the last player of the round."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from operator import mul

from terning.games.cup.analysis.lives import Chances, after_loss, blend, shared
from terning.games.cup.position import DECIDE, MOST_ROLLS, Position
from terning.games.cup.scoring import RANKS
from terning.games.mexico.rules import KEEP, STAND, Mexico
from terning.games.mexico.scoring import MEXICO, RANKING

_ODDS = RANKING.odds
# The chance that someone stands on a Mexico before a roll-off is decided.
_MEXICO_IN_ROLL_OFF = (1 - (1 - _ODDS[MEXICO]) ** 2) / (1 - sum(o * o for o in _ODDS[:MEXICO]))
ODDS, BELOW = RANKING.odds, RANKING.below


class OpenDuel:
    def __init__(self, game: Mexico) -> None:
        self.game = game
        self.leading = cache(self._leading)
        self._outcomes = cache(self._outcomes_for)

    def standing_first(self, mine: int, theirs: int, rank: int, limit: int, stakes: int) -> float:
        """The chance to win after standing first on this throw, if the rival has `limit` rolls."""
        stakes = self.game.stakes_after(stakes, rank)
        won, tied, lost = self._outcomes(mine, theirs, stakes)
        answers = [won] * rank + [tied] + [lost] * (MEXICO - rank)
        answers[MEXICO] = self.standing_last(mine, theirs, rank, MEXICO, stakes)
        again = 1.0
        for _ in range(limit):
            again = sum(map(mul, _ODDS, [each if each < again else again for each in answers]))
        return again

    def standing_last(self, mine: int, theirs: int, rank: int, other: int, stakes: int) -> float:
        """The chance to win once both have stood, on `rank` and the rival on `other`."""
        stakes = self.game.stakes_after(stakes, max(rank, other))
        won, tied, lost = self._outcomes(mine, theirs, stakes)
        return won if rank > other else tied if rank == other else lost

    def _leading(self, mine: int, theirs: int) -> float:
        if mine <= 0:
            return 0.0
        again = 0.0
        for rolls in range(MOST_ROLLS, 0, -1):
            limits = (MOST_ROLLS if self.game.passes_lead(rank) else rolls for rank in RANKS)
            stood = (self.standing_first(mine, theirs, *each, 1) for each in enumerate(limits))
            again = sum(map(mul, _ODDS, [max(each, again) for each in stood]))
        return again

    def _outcomes_for(self, mine: int, theirs: int, stakes: int) -> tuple[float, float, float]:
        """The chance to win the game if the round is won, goes to a roll-off, or is lost."""
        won, lost = 1 - self.leading(theirs - stakes, mine), self.leading(mine - stakes, theirs)
        tied, raised = (won + lost) / 2, self.game.stakes_after(stakes, MEXICO)
        if raised > stakes:
            tied += _MEXICO_IN_ROLL_OFF * (self._outcomes(mine, theirs, raised)[1] - tied)
        return won, tied, lost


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


class Round:
    """Works out each seat's chance to win in a position of open play."""

    def __init__(self, duel: OpenDuel, state: Position) -> None:
        self.duel, self.game = duel, duel.game
        self.state, self.seat, self.alive = state, state.status.seat, state.alive
        self.to_come = state.waiting[1:]
        self._lost = cache(self._lost_by)

    def prepare(self) -> Iterator[None]:
        """Work out the risks of a round of three or more, from its last player back."""
        if len(self.alive) > 2:
            for to_come, limit in product(range(len(self.to_come) + 1), range(self.state.limit)):
                _risks_alone(to_come, limit + 1)
                yield

    def worths(self) -> dict[str, Chances]:
        """Each seat's chance to win after each legal move."""
        state = self.state
        worths = {STAND: self._standing(RANKING.rank_of(state.dice), state.rolls)}
        if state.rolls < state.limit:
            worths[KEEP] = self._rolling(state.rolls + 1)
        return worths

    def chances(self) -> Chances:
        if self.state.phase == DECIDE:
            return self._best(*self.worths().values())
        return self._rolling(self.state.rolls + 1)

    def _best(self, *choices: Chances) -> Chances:
        return max(choices, key=lambda chances: chances[self.seat])

    def _rolling(self, number: int) -> Chances:
        """The chances just before the player to move makes roll `number`."""
        again = [self._rolling(number + 1)] if number < self.state.limit else []
        return blend(
            (ODDS[rank], self._best(self._standing(rank, number), *again)) for rank in RANKS
        )

    def _standing(self, rank: int, rolls: int) -> Chances:
        state, limit = self.state, self.game.limit_after(self.state, rank, rolls)
        if len(self.alive) == 2:
            return self._standing_in_duel(rank, limit)
        ranks = {call.seat: call.rank for call in state.calls} | {self.seat: rank}
        low = min(ranks.values())
        lowest = [seat for seat, each in ranks.items() if each == low]
        each = risk(len(self.to_come), low, len(lowest), limit)
        stakes = self.game.stakes_after(state.stakes, rank)
        parts = [(each, self._lost((seat,), stakes)) for seat in lowest]
        if self.to_come:
            # Which of the players to come loses, if one does, is taken to be even.
            parts.append((1 - each * len(lowest), self._lost(self.to_come, stakes)))
        return blend(parts)

    def _standing_in_duel(self, rank: int, limit: int) -> Chances:
        state, rival = self.state, self.state.next_in
        lives = state.status.scores[self.seat], state.status.scores[rival]
        if state.calls:
            chance = self.duel.standing_last(*lives, rank, state.calls[0].rank, state.stakes)
        else:
            chance = self.duel.standing_first(*lives, rank, limit, state.stakes)
        return shared(state, self.seat, rival, chance)

    def _lost_by(self, seats: tuple[int, ...], stakes: int) -> Chances:
        """The chances once one of `seats` loses. Later players get one roll to raise the stakes."""
        unraised = (1 - ODDS[MEXICO]) ** len(self.to_come)
        costs = ((unraised, stakes), (1 - unraised, self.game.stakes_after(stakes, MEXICO)))
        return blend(
            (chance / len(seats), after_loss(self.game, self.state, self.duel.leading, seat, cost))
            for seat in seats
            for chance, cost in costs
        )
