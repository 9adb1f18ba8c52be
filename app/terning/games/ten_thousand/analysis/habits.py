"""Ways to play that need no table: the two lower levels, and the baselines."""

from functools import lru_cache
from random import Random

from terning.games.ten_thousand.analysis import STEP
from terning.games.ten_thousand.analysis.plan import Choice, choices, floor_of, ranked
from terning.games.ten_thousand.analysis.turn import Payoff, TurnValues
from terning.games.ten_thousand.position import DICE, Offer, Position
from terning.games.ten_thousand.rules import TenThousand
from terning.games.ten_thousand.scoring import bust_chance

# By the dice left: what an ordinary player thinks they are worth, and the stake to stop at.
_DICE_WORTH = {1: 0, 2: 0, 3: 50, 4: 150, 5: 300, 6: 500}
_ENOUGH = {1: 250, 2: 250, 3: 400, 4: 700, 5: 1200, 6: 2000}
_FAR_BEHIND = 2500
# The gentle player ignores the dice left: it picks one of these stakes to bank at, at random.
_GENTLE_LIMITS = (0, 2000)
# What six fresh dice are thought to be worth, against an offer.
_FRESH_TURN = 500
# No scoring makes it pay to roll on with this many steps at stake.
_MOST_AT_RISK = 600


class Habits:
    """Rule-of-thumb players. All bank on reaching the goal, and avoid a bank that overshoots."""

    def __init__(self, game: TenThousand) -> None:
        self._game = game
        self._points_turn = lru_cache(maxsize=512)(self._solve_for_points)

    def answer(self, state: Position, offer: Offer) -> str:
        """Inherit if what is likely to survive the roll is more than an ordinary turn."""
        busts, rolls = bust_chance(self._game.scoring, offer.left)
        hoped = (offer.points + _DICE_WORTH[offer.left]) * (1 - busts / rolls)
        fits = not self._game.overshoots(state, offer.points + STEP)
        return "inherit" if fits and hoped > _FRESH_TURN else "fresh"

    def gentle(self, state: Position, need: int, chance: Random) -> str:
        keeps, banks = self.candidates(state, need)
        return _bank_or_keep(_most_dice(keeps), banks, chance.choice(_GENTLE_LIMITS))

    def bank_at(self, state: Position, need: int, enough: int) -> str:
        """Take every scoring die and bank once there is enough, but roll hot dice again."""
        keeps, banks = self.candidates(state, need)
        keep = _most_dice(keeps)
        return keep.move if keep and keep.left == DICE else _bank_or_keep(keep, banks, enough)

    def ordinary(self, state: Position, need: int, chance: Random) -> str:
        """Choose by rules of thumb, with a random appetite for risk that grows when far behind."""
        keeps, banks = self.candidates(state, need)
        keep = max(keeps, key=lambda choice: choice.stake + _DICE_WORTH[choice.left], default=None)
        status = state.status
        behind = max(status.scores[seat] for seat in status.present) - status.scores[status.seat]
        nerve = chance.uniform(0.6, 1.5) * (1.5 if behind >= _FAR_BEHIND else 1)
        return _bank_or_keep(keep, banks, nerve * _ENOUGH[keep.left if keep else DICE])

    def most_points(self, state: Position, need: int) -> str:
        """Choose the move with the most points in this turn on average, whatever the scores."""
        game = self._game
        keeps, banks = self.candidates(state, need)
        if not keeps:
            return _bank_or_keep(None, banks, 0)
        turn = self.points_turn(state, need)
        return next(each.move for _, each in ranked(game, state, turn) if each in keeps + banks)

    def points_turn(self, state: Position, need: int) -> TurnValues:
        game = self._game
        return self._points_turn(
            (need if state.reached else game.least_bank(state)) // STEP,
            need // STEP if game.exact else None,
            state.safe // STEP,
            game.third_bust // STEP if state.busts[state.status.seat] == 2 else 0,
            floor_of(state),
        )

    def _solve_for_points(
        self, least: int, most: int | None, safe: int, penalty: int, floor: int
    ) -> TurnValues:
        def bank(stake: int) -> float:
            return stake if most is None or stake <= most else 0

        top = _MOST_AT_RISK if most is None else min(most + 1, _MOST_AT_RISK)
        payoff = Payoff(bank, bank(safe) if safe else -penalty, min(least, top), top, win=top)
        return TurnValues(self._game.scoring, self._game.hot_dice, payoff, floor)

    def candidates(self, state: Position, need: int) -> tuple[list[Choice], list[Choice]]:
        """The keeps and the banks worth a thought, for a player `need` points from the goal."""
        every = list(choices(self._game, state))
        counting = [each for each in every if not self._game.overshoots(state, each.stake)]
        keeps = [each for each in counting or every if not each.banks]
        banks = [each for each in counting or every if each.banks]
        if finishing := [bank for bank in banks if bank.stake >= need]:
            return [], finishing
        return keeps, [] if state.reached else banks


def _most_dice(keeps: list[Choice]) -> Choice | None:
    return max(keeps, key=lambda choice: (len(choice.dice), choice.stake), default=None)


def _bank_or_keep(keep: Choice | None, banks: list[Choice], enough: float) -> str:
    bank = max(banks, key=lambda choice: choice.stake, default=None)
    if bank and (keep is None or bank.stake >= enough):
        return bank.move
    assert keep is not None
    return keep.move
