"""The last round, where each player has one turn left and no table is needed."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property

from terning.games.ten_thousand.analysis import STEP
from terning.games.ten_thousand.analysis.throws import throws_for
from terning.games.ten_thousand.analysis.turn import Payoff, TurnValues
from terning.games.ten_thousand.limits import HotDice
from terning.games.ten_thousand.position import DICE, Position
from terning.games.ten_thousand.rules import TenThousand

# Beyond this many steps the chance of one turn is tiny, and falls by a steady factor.
_FURTHEST = 200
_SPAN, _FAR = 60, 600
_HOPELESS = 1e-300
# A change in the worth of failing that is too small to change any choice.
NUDGE = 1e-8
# A sum that is passed less often than this gains nothing from more points.
_AS_GOOD_AS_WON = 1e-5


class LastRound:
    def __init__(self, game: TenThousand) -> None:
        self._game = game
        self._target = game.target // STEP
        self.reach = cache(self._reach)
        self._adds = cache(lambda lacking, left: self._chase.rolling(left, _FURTHEST - lacking))

    @cached_property
    def _chase(self) -> TurnValues:
        game = self._game

        def bank(stake: int) -> float:
            return float(stake == _FURTHEST or not game.exact)

        # Hot dice that fall short are no use to keep safe, and those that do not are banked.
        hot_dice: HotDice = "may-roll" if game.hot_dice == "safe" else game.hot_dice
        return TurnValues(game.scoring, hot_dice, Payoff(bank, 0.0, _FURTHEST, _FURTHEST + 1))

    def prepare(self) -> Iterator[None]:
        return self._chase.solving(0)

    def _reach(self, need: int) -> float:
        """The best chance to bank this many steps in one turn: just so many, under `exact`."""
        if need <= _FURTHEST:
            return self._chase.rolling(DICE, _FURTHEST - need)
        fall = self.reach(_FURTHEST) / self.reach(_FURTHEST - _SPAN)
        return max(self.reach(_FURTHEST) * float(fall ** ((need - _FURTHEST) / _SPAN)), _HOPELESS)

    def adds(self, lacking: int, left: int) -> float:
        """The best chance that so many inherited dice make up for the steps that are lacking."""
        if lacking > _FURTHEST or (self._game.exact and lacking <= 0):
            return 0.0
        return self._adds(max(lacking, 0), left)

    def reach_inheriting(self, need: int, stake: int, left: int) -> float:
        """The best chance to bank `need` steps for one who may take over this stake and dice."""
        return max(self.reach(need), self.adds(need - stake, left))

    def left_by_an_heir(self, score: int, ahead: int, heir: int, stake: int) -> list[float]:
        """By the dice left: the share of `holds` that remains if a chaser may inherit the stake."""
        game, total = self._game, score + stake
        goal = self._target if game.exact else total + 1
        if not game.last_round or (game.exact and total > goal):
            return [1.0] * DICE
        # One who hits an exact target too only shares the win.
        takes = 1 / (ahead + 2) if game.exact else 1
        need = goal - heir
        return [
            (1 - takes * self.reach_inheriting(need, stake, left)) / (1 - takes * self.reach(need))
            for left in range(1, DICE + 1)
        ]

    def goal(self, state: Position) -> int:
        """The lowest sum that can still win."""
        best = self._game.sum_to_beat(state)
        return self._target if best is None else best // STEP + 1

    def holds(self, total: int, ahead: int, chasers: Sequence[int]) -> float:
        """The share of the win for a sum that players on these scores have yet to attack.

        `ahead` is how many have reached the target before, which counts only under `exact`.
        Otherwise all are taken to do their best to pass it, which is a lower bound: see `Chasers`.
        """
        if not self._game.last_round:
            return 1.0
        if not self._game.exact:
            chance = 1.0
            for score in chasers:
                chance *= 1 - self.reach(total + 1 - score)
            return chance
        # How likely it is that none of them hit the target too, that one does, and so on.
        hits = [1.0]
        for score in chasers:
            hit = self.reach(self._target - score)
            hits = [a * (1 - hit) + b * hit for a, b in zip([*hits, 0], [0, *hits], strict=True)]
        return sum(chance / (ahead + 1 + others) for others, chance in enumerate(hits))

    def safe_sum(self, lowest: int, chasers: Sequence[int]) -> int:
        """A sum from which rolling on does not pay."""
        game = self._game
        # Hot dice that are safe or must be rolled are rolled from any sum.
        free = game.hot_dice == "may-roll"
        risk = throws_for(game.scoring).by_count[DICE].bust if free else _AS_GOOD_AS_WON
        totals = range(lowest, lowest + _FAR)
        return next((t for t in totals if self.holds(t, 0, chasers) >= 1 - risk), totals.stop)

    def shares(
        self, state: Position, mover: float, stays_ahead: Callable[[], float]
    ) -> dict[int, float]:
        """Each seat's chance, given the mover's and the leader's. Later chasers split the rest."""
        status = state.status
        chasers = {
            seat: status.scores[seat] // STEP for seat in state.waiting if seat != status.seat
        }
        if self._game.exact:
            return {status.seat: mover} | self._shared(state, mover, chasers)
        goal, leader = self.goal(state), 1 - mover
        if chasers:
            leader = min(leader, stays_ahead())
        hopes = {seat: self.reach(goal - score) for seat, score in chasers.items()}
        scale = (1 - mover - leader) / (sum(hopes.values()) or 1)
        shares = {seat: hope * scale for seat, hope in hopes.items()}
        return {status.seat: mover, self._game.leaders(state)[0]: leader} | shares

    def _shared(self, state: Position, mover: float, chasers: dict[int, int]) -> dict[int, float]:
        """The others' chances under `exact`, where everyone just tries to hit the target."""
        target, ahead = self._target, len(state.reached)
        hits = mover / self.holds(target, ahead, list(chasers.values()))
        shares = {}
        for seat, score in chasers.items():
            others = [chasers[other] for other in chasers if other != seat]
            share = hits * self.holds(target, ahead + 1, others)
            share += (1 - hits) * self.holds(target, ahead, others)
            shares[seat] = self.reach(target - score) * share
        return shares | dict.fromkeys(state.reached, (1 - mover - sum(shares.values())) / ahead)
