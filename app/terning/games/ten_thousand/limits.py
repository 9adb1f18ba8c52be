"""The house rules of 10 000, and what they ask of the player to move."""

from collections.abc import Mapping
from itertools import combinations
from typing import Literal

from terning.engine.dice import Dice
from terning.engine.errors import IllegalMove, Translatable
from terning.engine.game import Game, Measure
from terning.engine.options import YES_NO, Option
from terning.games.ten_thousand.position import STEP, Offer, Position
from terning.games.ten_thousand.scoring import Scoring, scoring_selections

HotDice = Literal["may-roll", "must-roll", "safe"]

# The highest multiple of a triple.
MOST_TIMES = 20
_AMOUNTS = range(0, 5001, STEP)
_MULTIPLES = (f"{a}-{b}-{c}" for a, b, c in combinations(range(2, MOST_TIMES + 1), 3))


class Limits(Game[Position]):
    entry = Option(1000, range(0, 2001, 50), (0, 500, 750, 1000, 1500), common=True)
    target = Option(10000, range(2000, 20001, 500), common=True)
    exact = Option(False, YES_NO, common=True)
    last_round = Option(False, YES_NO, common=True)
    straight = Option(1500, _AMOUNTS, (0, 1000, 1200, 1500, 2000, 2500))
    low_straight = Option(0, _AMOUNTS, (0, 500, 750, 1000))
    high_straight = Option(0, _AMOUNTS, (0, 500, 750, 1000))
    three_pairs = Option(1500, _AMOUNTS, (0, 500, 600, 750, 1000, 1500))
    four_and_pair = Option(False, YES_NO)
    four_and_pair_points = Option(0, _AMOUNTS, (0, 1000, 1500, 2000))
    six_as_pairs = Option(False, YES_NO)
    full_house = Option(0, _AMOUNTS, (0, 750, 1000, 1500))
    two_triples = Option(0, _AMOUNTS, (0, 1500, 2000, 2500))
    three_ones = Option(1000, (300, 1000))
    many_alike = Option(
        "2-3-5",
        ("flat", "none", *_MULTIPLES),
        ("2-3-5", "2-3-4", "2-4-8", "2-4-10", "flat", "none"),
        takes=Translatable("three rising numbers from 2 to 20 such as '2-4-8', 'flat' or 'none'"),
    )
    six_ones = Option(0, range(0, 20001, STEP), (0, 8000, 10000))
    six_ones_win = Option(False, YES_NO)
    hot_dice: Option[HotDice] = Option("may-roll", ("may-roll", "must-roll", "safe"))
    min_bank = Option(0, range(0, 1001, 50))
    third_bust = Option(0, (0, 500, 1000))
    piggyback = Option(False, YES_NO)

    def __init__(self, given: Mapping[str, object]) -> None:
        super().__init__(given)
        self.scoring = Scoring(
            self.straight,
            self.low_straight,
            self.high_straight,
            self.three_pairs,
            self.four_and_pair,
            self.four_and_pair_points,
            self.six_as_pairs,
            self.full_house,
            self.two_triples,
            self.three_ones,
            self.many_alike,
            self.six_ones,
            self.six_ones_win,
        )

    @property
    def measures(self) -> tuple[Measure, ...]:
        return "turn", "fewest turns", "average", "margin", "streak"

    def played_out(self, score: int, turns: int) -> bool:
        return score >= self.target

    def may_inherit(self, state: Position, seat: int) -> bool:
        return self.piggyback and (state.entered[seat] or not self.entry)

    def offer(self, state: Position) -> Offer | None:
        """What the player to move must take or turn down before rolling."""
        offer, status = state.left_behind, state.status
        if offer and offer.banker != status.seat and not status.over:
            return offer if self.may_inherit(state, status.seat) else None
        return None

    def overshoots(self, state: Position, points: int) -> bool:
        return self.exact and points > self.short_of_target(state)

    def sum_to_beat(self, state: Position) -> int | None:
        """The best sum so far in a last round that the highest sum wins, or else None."""
        if self.exact or not state.reached:
            return None
        return max(state.status.scores[seat] for seat in state.reached)

    def needed_to_win(self, state: Position) -> int | None:
        """The least bank that takes or shares the lead in a last round, or else None."""
        if not state.reached:
            return None
        best = self.sum_to_beat(state)
        own = state.status.scores[state.status.seat]
        return self.short_of_target(state) if best is None else best + STEP - own

    def entry_due(self, state: Position) -> int:
        """The entry, if the player to move has yet to make it, else 0."""
        return 0 if state.entered[state.status.seat] else self.entry

    def short_of_target(self, state: Position) -> int:
        return self.target - state.status.scores[state.status.seat]

    def suggested_bank(self, state: Position) -> Dice:
        """The dice to bank when none are chosen: a win, else the most points that count."""
        choices = [
            (points, dice)
            for dice, points in scoring_selections(self.scoring, state.dice)
            if not self._bank_refusal(state, dice, points)
            and not self.overshoots(state, state.stake + points)
        ]
        # Points that count never pass an exact target, so a winning bank is also the highest.
        return max(choices, default=(0, ()))[1]

    def least_bank(self, state: Position) -> int:
        """The fewest points that the player to move may bank."""
        return max(min(self.min_bank, self.short_of_target(state)), self.entry_due(state))

    def too_few_to_bank(self, state: Position, points: int) -> bool:
        """Whether a turn can end on these points only as a bust."""
        return points % STEP == 0 and 0 < points < self.least_bank(state)

    def _amount_refusal(self, state: Position, points: int) -> IllegalMove | None:
        least = self.least_bank(state)
        if points >= least or not self.strict:
            return None
        if least == self.entry_due(state):
            return IllegalMove(
                "You need {entry} to get on the pad: {short} more.",
                entry=least,
                short=least - points,
            )
        return IllegalMove(
            "You need {short} more: the least you can bank is {minimum}.",
            minimum=self.min_bank,
            short=least - points,
        )

    def _bank_refusal(self, state: Position, dice: Dice, points: int) -> IllegalMove | None:
        if self.hot_dice == "must-roll" and dice == state.dice:
            return IllegalMove("Hot dice must be rolled again.")
        return self._amount_refusal(state, state.stake + points)
