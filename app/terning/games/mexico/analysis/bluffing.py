"""Bluffing Mexico: the chain of exchanges, for two players and for more."""

from functools import cache

from terning.games.mexico.analysis.exchange import Exchange, Stakes, solve
from terning.games.mexico.analysis.lives import ODDS, Chances, after_loss, blend, shared
from terning.games.mexico.rules import ANSWER, DECIDE, Position, challenge_cost
from terning.games.mexico.scoring import MEXICO, RANKS, rank_of, spell_claim


def duel(leader: int, other: int) -> float:
    return _duel_exchange(leader, other, 0).value if leader > 0 < other else float(leader > 0)


@cache
def _duel_exchange(roller: int, other: int, least: int) -> Exchange:
    """With two players the stakes are the roller's chance to win the game."""
    caught, doubted = duel(roller - 1, other), 1 - duel(other - 1, roller)
    if least == MEXICO:
        twice = 1 - duel(other - 2, roller)
        stakes = Stakes(caught, [*[doubted] * MEXICO, twice], [*[caught] * MEXICO, doubted])
    else:
        stakes = _duel_exchange(roller, other, least + 1).stakes
        believed = list(stakes.believed)
        believed[least] = 1 - _duel_exchange(other, roller, least + 1).value
        stakes = stakes._replace(believed=believed)
    return solve(stakes, least)


@cache
def _table_exchange(players: int, last_life: bool, least: int) -> Exchange:
    """With more players the stakes are the lives that the next player can expect to lose."""
    doubted = [1 if last_life else challenge_cost(rank) for rank in RANKS]
    believed = [_losers(players, rank + 1)[0] if rank >= least else 0.0 for rank in RANKS[:-1]]
    return solve(Stakes(0.0, doubted, [*believed, 1.0]), least)


@cache
def _losers(players: int, least: int) -> tuple[float, ...]:
    """Each player's chance to lose the round, from the one who is about to roll."""
    exchange = _table_exchange(players, False, least)
    losers, bluffs = [0.0] * players, exchange.bluffs()
    for rank in RANKS[max(least, exchange.pivot) :]:
        honest = ODDS[rank] * (exchange.claims(rank)[rank] if rank == exchange.pivot else 1)
        challenge = exchange.challenge(rank)
        losers[0] += challenge * bluffs[rank]
        losers[1] += challenge * honest
        believed = (1 - challenge) * (honest + bluffs[rank])
        for place, chance in enumerate(_losers(players, rank + 1) if rank < MEXICO else [1.0]):
            losers[(place + 1) % players] += believed * chance
    return tuple(losers)


class Round:
    """The chances in the exchange that is under way, with or without sight of the dice."""

    def __init__(self, state: Position) -> None:
        self.state, self.alive = state, state.alive
        calls, lives = state.calls, state.table.scores
        if state.phase == ANSWER:
            self.roller, self.answerer, calls = calls[-1].seat, state.table.seat, calls[:-1]
        else:
            self.roller, self.answerer = state.table.seat, state.next_in
        self.least = calls[-1].rank + 1 if calls else 0
        self.lost = {seat: after_loss(state, duel, seat) for seat in self.alive}
        if len(self.alive) == 2:
            self.exchange = _duel_exchange(lives[self.roller], lives[self.answerer], self.least)
        else:
            self.exchange = _table_exchange(len(self.alive), lives[self.answerer] == 1, self.least)

    def worths(self) -> dict[str, Chances]:
        """At a decision: the chances after each move."""
        if self.state.phase == DECIDE:
            rolled, claims = rank_of(self.state.dice), self.state.claimable
            # Of equal claims the truth comes first, then the nearest to it.
            claims_by_boldness = sorted(claims, key=lambda rank: abs(rank - rolled))
            return {spell_claim(r): self._claimed(r, rolled >= r) for r in claims_by_boldness}
        rank = self.state.calls[-1].rank
        challenged, believed = self._challenged(rank, self.truth()), self._believed(rank)
        if rank == MEXICO:
            return {"challenge": challenged, "concede": believed}
        return {"accept": believed, "challenge": challenged}

    def chances(self) -> Chances:
        state = self.state
        if state.phase == ANSWER:
            return self._claimed(state.calls[-1].rank, self.truth())
        if state.dice:
            return max(self.worths().values(), key=lambda chances: chances[self.roller])
        return self._rolling(self.roller, self.least)

    def truth(self) -> float:
        """The chance that the claim to be answered is true."""
        rank, dice = self.state.calls[-1].rank, self.state.dice
        return rank_of(dice) >= rank if dice else self.exchange.truth(rank)

    def _claimed(self, rank: int, truth: float) -> Chances:
        often = self.exchange.challenge(rank)
        return blend([(often, self._challenged(rank, truth)), (1 - often, self._believed(rank))])

    def _challenged(self, rank: int, truth: float) -> Chances:
        doubted = self.lost[self.answerer]
        if (cost := challenge_cost(rank)) > 1:
            doubted = after_loss(self.state, duel, self.answerer, cost)
        return blend([(truth, doubted), (1 - truth, self.lost[self.roller])])

    def _believed(self, rank: int) -> Chances:
        return self._rolling(self.answerer, rank + 1) if rank < MEXICO else self.lost[self.answerer]

    def _rolling(self, seat: int, least: int) -> Chances:
        order = sorted(self.alive, key=lambda other: other < seat)
        if len(order) > 2:
            return blend(
                zip(_losers(len(order), least), map(self.lost.__getitem__, order), strict=True)
            )
        lives = self.state.table.scores
        return shared(
            self.state, seat, order[1], _duel_exchange(lives[seat], lives[order[1]], least).value
        )
