"""What a bank gives away, when the next player may inherit its points and the dice that it left."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from terning.games.ten_thousand.analysis import STEP
from terning.games.ten_thousand.analysis.last_round import LastRound
from terning.games.ten_thousand.analysis.race import Race
from terning.games.ten_thousand.analysis.throws import throws_for
from terning.games.ten_thousand.position import Position
from terning.games.ten_thousand.rules import TenThousand

# By the dice left: about how many steps an heir adds, given that the first roll scores.
_ADDED = {1: 8, 2: 3, 3: 3, 4: 4, 5: 6, 6: 10}
# Keeps the odds of a sure thing finite.
_UNSURE = 1e-9

# A function of a bank's steps and the dice that it leaves.
ByBank = Callable[[int, int], float]


class Piggyback:
    def __init__(self, game: TenThousand, race: Race, last_round: LastRound) -> None:
        self._game, self._race, self._last_round = game, race, last_round

    def bank_leaving(
        self, state: Position, following: Sequence[int], need: int, bank: Callable[[int], float]
    ) -> ByBank | None:
        """The worth of a bank less what it gives away. None if nobody could inherit it."""
        game = self._game
        due = [seat for seat in following if seat in game.due(state)]
        heir = state.status.passed_on(due).seat if due else None
        if heir is None or not game.may_inherit(state, heir):
            return None
        own, theirs = (state.status.scores[seat] // STEP for seat in (state.status.seat, heir))
        last = cache(partial(self._last_round.left_by_an_heir, own, len(state.reached), theirs))
        in_the_race = None if state.reached else self._in_the_race(state, following, heir)

        def worth(stake: int, left: int) -> float:
            if stake < need:
                return bank(stake) * (in_the_race(stake, left) if in_the_race else 1)
            return bank(stake) * last(stake)[left - 1]

        return worth

    def _in_the_race(self, state: Position, following: Sequence[int], heir: int) -> ByBank:
        """A function for the share of the banker's chance that remains if the heir may inherit."""
        if len(following) > 1:
            return self._at_a_larger_table(state, following, heir)
        race, score = self._race, state.status.scores[state.status.seat]
        theirs = race.standing_of(state, heir)

        @cache
        def shares(stake: int) -> list[float]:
            return race.heirs.shares(theirs, race.standing(score + stake * STEP), stake)

        return lambda stake, left: min(shares(stake)[left - 1], 1)

    def _at_a_larger_table(self, state: Position, following: Sequence[int], heir: int) -> ByBank:
        """The share when the heir rolls once and banks, or else goes all out for the target.

        `Heirs` would count on the banker getting the heir's bank back.
        """
        game, race, odds, last_round = self._game, self._race, self._race.odds, self._last_round
        throws = throws_for(game.scoring).by_count
        chances = race.against([race.standing_of(state, seat) for seat in following])
        score, theirs = state.status.scores[state.status.seat], race.standing_of(state, heir)
        lacking = (game.target - state.status.scores[heir]) // STEP

        @cache
        def without_it(stake: int) -> tuple[int, float, float, float]:
            own = race.standing(score + stake * STEP)
            busted = 1 / (1 + odds(own, theirs))
            return own, chances(own)[following.index(heir)], odds(theirs, own), busted

        def share(stake: int, left: int) -> float:
            if game.exact and stake >= lacking:
                return 1.0
            own, chance, fresh, busted = without_it(stake)
            added, bust = stake + _ADDED[left], throws[left].bust
            careful = bust * busted + (1 - bust) / (1 + odds(own, min(theirs + added, race.last)))
            reach = last_round.adds(lacking - stake, left)
            beyond = 0 if game.exact else max(added - lacking, 0)
            holds = last_round.holds(game.target // STEP + beyond, 0, [score // STEP + stake])
            wins = max(careful, reach * holds + (1 - reach) * busted)
            gain = max(wins / max(1 - wins, _UNSURE) / fresh, 1)
            return 1 / (1 - chance + chance * gain)

        return share
