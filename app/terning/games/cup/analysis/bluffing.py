"""A round of bluffing as a chain of exchanges, for two players and for more."""

from collections.abc import Iterator
from functools import lru_cache

from terning.games.cup.analysis.exchange import (
    BLIND_COLUMN,
    COLUMNS,
    Crowd,
    Duel,
    Exchange,
    exchange,
)
from terning.games.cup.analysis.lives import Chances, after_loss, blend, shared
from terning.games.cup.position import (
    ANSWER,
    BLIND,
    CHALLENGE,
    DECIDE,
    NO_CLAIM,
    PASS,
    ROLL_BLIND,
    Happened,
    Position,
)
from terning.games.cup.rules import CupGame


@lru_cache(maxsize=256)
def losers(game: CupGame, players: int, standing: int) -> tuple[float, ...]:
    """Each player's chance to lose a round of three or more, starting with the next to roll."""
    if not game.claimable(standing):
        return (1.0, *[0.0] * (players - 1))
    found = exchange(game.key, game.ranking, Crowd(2), standing)
    settled, repeated = [0.0] * players, 0.0
    for column in COLUMNS:
        often, honest, bluffs = found.challenges[column], found.honest[column], found.bluffs[column]
        settled[0] += often * bluffs
        settled[1] += often * honest
        believed = (1 - often) * (honest + bluffs)
        if column in (standing, BLIND_COLUMN):
            repeated += believed
        elif believed:
            for place, chance in enumerate(losers(game, players, column)):
                settled[(place + 1) % players] += believed * chance
    # Each time the same claim is handed on, the same exchange follows one seat further round.
    return tuple(
        sum(repeated**times * settled[place - times] for times in range(players))
        / (1 - repeated**players)
        for place in range(players)
    )


class Round:
    """Works out each seat's chance to win in a position, whether or not the dice are visible."""

    def __init__(self, game: CupGame, state: Position) -> None:
        self.game, self.state, self.alive = game, state, state.alive
        self._lost: dict[tuple[int, int], Chances] = {}

    def prepare(self) -> Iterator[None]:
        """Load the exchanges that may follow, in short steps, from the highest claim down."""
        state, players = self.state, len(self.alive)
        for claim in reversed(self.game.claimable(state.standing)):
            if players > 2:
                losers(self.game, players, claim)
            elif state.phase == DECIDE:
                self._exchange(state.next_in, state.status.seat, claim)
            yield

    def worths(self) -> dict[str, Chances]:
        """Each seat's chance to win after each legal move."""
        return {move: self._after(move) for move in self.game.decisions(self.state)}

    def chances(self) -> Chances:
        state = self.state
        if state.phase == ANSWER:
            return self._answered(state)
        if state.phase == ROLL_BLIND:
            return self._after(BLIND)
        if state.dice:
            return max(self.worths().values(), key=lambda chances: chances[state.status.seat])
        return self._rolling(state.status.seat, state.standing)

    def claims(self) -> list[float]:
        """How often the solution chooses each column with these dice."""
        state = self.state
        found = self._exchange(state.status.seat, state.next_in, state.standing)
        return found.claims[self.game.ranking.rank_of(state.dice)]

    def doubt(self, state: Position) -> tuple[float, float]:
        """How often the solution challenges the waiting claim, and the chance that it is true."""
        ranking, calls, claim = self.game.ranking, state.calls, state.calls[-1]
        rolled = state.last_roll
        if calls[rolled].how is Happened.BLIND:
            found = self._exchange(claim.seat, state.status.seat, claim.rank)
            often, truth = found.challenges[BLIND_COLUMN], 1 - ranking.below[claim.rank]
        elif claim.how is Happened.PASS:
            # It is higher than the claim of someone who looked, and had no reason to understate.
            often, truth = 1.0, 0.0
        else:
            before = calls[-2].rank if len(calls) > 1 else NO_CLAIM
            found = self._exchange(claim.seat, state.status.seat, before)
            often, truth = found.challenges[claim.rank], found.truth(claim.rank)
        return often, ranking.rank_of(state.dice) >= claim.rank if state.dice else truth

    def lost(self, seat: int, lives: int = 1) -> Chances:
        if (seat, lives) not in self._lost:
            self._lost[seat, lives] = after_loss(self.game, self.state, self._leading, seat, lives)
        return self._lost[seat, lives]

    def _after(self, move: str) -> Chances:
        state = self.state
        if move == BLIND:
            return self._answered(state._replace(dice=()).handed_on(state.standing, Happened.BLIND))
        if state.phase == DECIDE or move.startswith(PASS):
            return self._answered(self.game.apply(state, move)[1])
        if move == CHALLENGE:
            return self._challenged(state, self.doubt(state)[1])
        return self._rolling(state.status.seat, state.standing)

    def _answered(self, state: Position) -> Chances:
        often, truth = self.doubt(state)
        believed = self._rolling(state.status.seat, state.standing)
        return blend([(often, self._challenged(state, truth)), (1 - often, believed)])

    def _challenged(self, state: Position, truth: float) -> Chances:
        claim, cost = state.calls[-1], self.game.cost
        doubted = self.lost(state.status.seat, cost(claim.rank, true=True))
        caught = self.lost(claim.seat, cost(claim.rank, true=False))
        return blend([(truth, doubted), (1 - truth, caught)])

    def _rolling(self, seat: int, standing: int) -> Chances:
        """The chances once this seat accepts a claim. If no claim can follow, it loses a life."""
        if not self.game.claimable(standing):
            return self.lost(seat)
        order = sorted(self.alive, key=lambda other: other < seat)
        if len(order) > 2:
            risks = losers(self.game, len(order), standing)
            return blend(zip(risks, map(self.lost, order), strict=True))
        return shared(self.state, seat, order[1], self._exchange(seat, order[1], standing).value)

    def _exchange(self, roller: int, answerer: int, standing: int) -> Exchange:
        lives, duel = self.state.status.scores, len(self.alive) == 2
        situation = Duel(lives[roller], lives[answerer]) if duel else Crowd(min(lives[answerer], 2))
        return exchange(self.game.key, self.game.ranking, situation, standing)

    def _leading(self, leader: int, other: int) -> float:
        return exchange(self.game.key, self.game.ranking, Duel(leader, other), NO_CLAIM).value
