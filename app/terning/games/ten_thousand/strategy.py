"""Advice and computer players for 10 000. Each turn is solved for the chance to win after it."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache, partial
from typing import TYPE_CHECKING, ClassVar, final

from terning.analysis.strategy import CHANCE, TURNS, Advice, Outlook, Strategy, Traits
from terning.engine.dice import read_dice
from terning.games.ten_thousand.analysis import STEP
from terning.games.ten_thousand.analysis.alone import Alone
from terning.games.ten_thousand.analysis.chasers import Chasers
from terning.games.ten_thousand.analysis.habits import Habits
from terning.games.ten_thousand.analysis.last_round import NUDGE, LastRound
from terning.games.ten_thousand.analysis.piggyback import Piggyback
from terning.games.ten_thousand.analysis.plan import floor_of, ranked
from terning.games.ten_thousand.analysis.race import Race
from terning.games.ten_thousand.analysis.throws import prepare_throws, throws_for
from terning.games.ten_thousand.analysis.turn import Payoff, TurnValues
from terning.games.ten_thousand.position import DICE, Offer, Position
from terning.games.ten_thousand.rules import TenThousand
from terning.games.ten_thousand.scoring import scoring_selections

if TYPE_CHECKING:
    from random import Random

# How many steps ahead a turn is followed: as far as can matter, or far enough for an estimate.
_FAR, _NEAR = 600, 120
# When even a bank that far ahead leaves a lower chance, the best hope may be to go all the way.
_SLIM = 0.1


@final
class TenThousandStrategy(Strategy[Position]):
    unit = CHANCE
    baselines: ClassVar[tuple[str, ...]] = ("bank-at-350", "most-points")

    def __init__(self, game: TenThousand) -> None:
        self._game = game
        self._last_round = LastRound(game)
        self._race = Race(game, self._last_round)
        self._habits = Habits(game)
        self._alone = Alone(game)
        self._piggyback = Piggyback(game, self._race, self._last_round)
        self._solved = lru_cache(maxsize=16)(self._solve)
        self._chasers = lru_cache(maxsize=16)(self._chasers_on)

    def unit_in(self, state: Position) -> str:
        return TURNS if state.alone else CHANCE

    def advise(self, state: Position) -> list[Advice]:
        exact = self._is_exact(state)
        if state.alone:
            return [Advice(move, abs(worth), TURNS, exact) for worth, move in self._ranked(state)]
        return [Advice(move, min(worth, 1.0), CHANCE, exact) for worth, move in self._ranked(state)]

    def outlook(self, state: Position) -> Outlook:
        status = state.status
        if state.alone:
            return Outlook((self._turns_left(state),), status.over or self._is_exact(state))
        if status.over:
            chances = dict.fromkeys(status.winners, 1 / len(status.winners))
        elif state.reached:
            stays_ahead = partial(self._stays_ahead, state)
            chances = self._last_round.shares(state, self._worth(state), stays_ahead)
        else:
            chances = self._race_chances(state)
        values = tuple(chances.get(seat, 0.0) for seat in range(len(status.scores)))
        # How two or more later chasers split what is left to them is an estimate.
        split = len(state.waiting) > 2 and not self._game.exact
        return Outlook(values, status.over or (self._is_exact(state) and not split))

    def choose(self, state: Position, level: str, chance: "Random") -> str:
        need = self._need(state) * STEP
        match level, self._game.offer(state):
            case "best", _:
                return self.advise(state)[0].move
            case "gentle", Offer():
                return chance.choice(self._game.decisions(state))
            case _, Offer() as offer:
                return self._habits.answer(state, offer)
            case "ordinary", _:
                return self._habits.ordinary(state, need, chance)
            case "gentle", _:
                return self._habits.gentle(state, need, chance)
            case "bank-at-350", _:
                return self._habits.bank_at(state, need, 350)
            case "most-points", _:
                return self._habits.most_points(state, need)
        raise ValueError(f"There is no level “{level}”.")

    def traits(self, state: Position, move: str) -> Traits:
        if not state.dice:
            return Traits(plays_on=move == "inherit", grabs=move == "inherit")
        verb, *words = move.split()
        most = max(points for _dice, points in scoring_selections(self._game.scoring, state.dice))
        return Traits(verb == "keep", self._game.points_for(state, read_dice(words)) / most)

    def worth_of_a_turn(self, state: Position) -> float:
        turn = self._turn(state.before_the_turn())
        return turn.rolling(DICE, 0) - turn.bust

    def par(self, state: Position) -> float:
        return self._for_points(state).rolling(DICE, 0) * STEP

    def prepare(self, state: Position) -> Iterator[None]:
        if state.status.over:
            return
        yield from prepare_throws(self._game.scoring)
        if self._game.last_round or self._game.piggyback:
            yield from self._last_round.prepare()
        if not (state.alone or state.reached):
            yield from self._race.prepare()
        if chasers := self._later_chasers(state):
            yield from chasers.prepare(self._last_round.goal(state) - 1)
        if state.dice or state.reached or self._game.offer(state):
            yield from self._turn(state).solving(state.stake // STEP)
        if len(state.waiting) > 1 and self._game.between_turns(state):
            yield from self._turn(state, NUDGE).solving(0)

    def prepare_par(self, state: Position) -> Iterator[None]:
        return self._for_points(state).solving(0)

    def _for_points(self, state: Position) -> TurnValues:
        # Without the sum to beat, for which a player gives up points.
        return self._habits.points_turn(state._replace(reached=()), self._need(state) * STEP)

    def _need(self, state: Position) -> int:
        """The steps from the mover's score to the target, or past the sum to beat."""
        return self._last_round.goal(state) - state.status.scores[state.status.seat] // STEP

    def _is_exact(self, state: Position) -> bool:
        game = self._game
        if state.alone:
            return self._alone.exact
        if game.piggyback or game.six_ones_win:
            return False
        return bool(state.reached) or (self._race.tabled and len(state.status.present) == 2)

    def _race_chances(self, state: Position) -> dict[int, float]:
        seat = state.status.seat
        order = [seat, *_following(state)]
        *sooner, last = [self._race.standing_of(state, each) for each in order]
        chances = dict(zip(order, self._race.against(sooner)(last), strict=True))
        if self._is_plain_start(state):
            return chances
        # The others keep their proportions while the turn goes on.
        mover = self._worth(state)
        del chances[seat]
        scale = (1 - mover) / sum(chances.values())
        return {seat: mover} | {other: chance * scale for other, chance in chances.items()}

    def _turns_left(self, state: Position) -> float:
        if state.status.over:
            return 0.0
        if self._game.between_turns(state):
            return self._alone.turns_before(state)
        return abs(self._worth(state))

    def _is_plain_start(self, state: Position) -> bool:
        return self._game.between_turns(state) and not self._game.offer(state)

    def _ranked(self, state: Position, consolation: float = 0.0) -> list[tuple[float, str]]:
        game = self._game
        if game.offer(state):
            answers = [(game.apply(state, move)[1], move) for move in game.decisions(state)]
            worths = [(self._worth(after, consolation), move) for after, move in answers]
            return sorted(worths, key=lambda each: (-each[0], each[1]))
        turn = self._turn(state, consolation)
        return [(worth, choice.move) for worth, choice in ranked(game, state, turn)]

    def _worth(self, state: Position, consolation: float = 0.0) -> float:
        if len(state.waiting) == 1 and not self._game.exact and self._is_plain_start(state):
            return self._last_round.reach(self._need(state))
        if not (count := self._game.to_roll(state)):
            return min(self._ranked(state, consolation)[0][0], 1.0)
        turn = self._turn(state, consolation)
        return min(turn.rolling(count, state.stake // STEP, inherited=state.answered), 1.0)

    def _stays_ahead(self, state: Position) -> float:
        """The leader's chance to win. How often the mover fails is measured with a consolation."""
        fails = (self._worth(state, NUDGE) - self._worth(state)) / NUDGE
        return fails * self._holding(state)(self._last_round.goal(state) - 1)

    def _turn(self, state: Position, consolation: float = 0.0) -> TurnValues:
        start = state.before_the_turn()._replace(safe=state.safe)
        return self._solved(start, floor_of(state), consolation)

    def _solve(self, state: Position, floor: int, consolation: float) -> TurnValues:
        """Solve the turn. `consolation` is the worth of failing in a last round."""
        if state.alone:
            return self._alone.turn(state, floor)
        game, need = self._game, self._need(state)
        short, bust = self._falling_short(state, consolation)
        own, holding = state.status.scores[state.status.seat] // STEP, self._holding(state)

        def bank(stake: int) -> float:
            if stake < need:
                return short(stake)
            return short(0) if game.overshoots(state, stake * STEP) else holding(own + stake)

        if state.safe:
            bust = bank(state.safe // STEP)
        top = self._top(state, floor, bank, bust)
        leaving = self._piggyback.bank_leaving(state, _following(state), need, cache(bank))
        payoff = Payoff(bank, bust, game.least_bank(state) // STEP, top, bank_leaving=leaving)
        return TurnValues(game.scoring, game.hot_dice, payoff, floor)

    def _top(self, state: Position, floor: int, bank: Callable[[int], float], bust: float) -> int:
        """The stake from which a turn is no longer followed."""
        game, need = self._game, self._need(state)
        if chasers := self._later_chasers(state):
            own = state.status.scores[state.status.seat] // STEP
            return self._last_round.safe_sum(own + max(need, floor), chasers.scores) - own
        horizon = floor + (_FAR if state.reached or self._is_exact(state) else _NEAR)
        if horizon <= need and bank(horizon) < _SLIM:
            horizon = floor + _FAR
        if game.piggyback and game.last_round and not game.exact and len(state.waiting) != 1:
            # No sum is safe from an heir, so it can always pay to leave fewer dice.
            return min(max(need, floor) + _NEAR, horizon)
        top = min(need + 1, horizon)
        if game.hot_dice == "safe" and (game.exact or game.last_round):
            # A roll that risks nothing pays even past the goal, if only in the hope of a bust.
            top = min(need + _NEAR, horizon)
        # From a sum that is likelier to hold than six dice are to score, nobody rolls on.
        risk = throws_for(game.scoring).by_count[DICE].bust
        while top < horizon and not game.exact and bank(top) < 1 - risk * (1 - bust):
            top += 1
        return top

    def _falling_short(
        self, state: Position, consolation: float
    ) -> tuple[Callable[[int], float], float]:
        """The worth of a bank that stays below the goal, by its steps, and that of a bust."""
        if state.reached:
            return lambda stake: consolation, consolation
        race, seat = self._race, state.status.seat
        score, entered = state.status.scores[seat], state.entered[seat]
        chances = race.against([race.standing_of(state, other) for other in _following(state)])

        def short(stake: int) -> float:
            return chances(race.standing(score + stake * STEP, entered or stake > 0))[-1]

        _, busted, _ = self._game.apply(state._replace(safe=0), "total 0")
        return short, chances(race.standing_of(busted, seat))[-1]

    def _holding(self, state: Position) -> Callable[[int], float]:
        """A function from a sum that reaches the goal, in steps, to its chance to win."""
        if chasers := self._later_chasers(state):
            return chasers.holds
        ahead, scores = len(state.reached), _scores_to_come(state)
        return lambda total: self._last_round.holds(total, ahead, scores)

    def _later_chasers(self, state: Position) -> Chasers | None:
        """Who follows the mover in a last round for the highest sum. None if they may inherit."""
        if not state.reached or self._game.exact or self._game.piggyback:
            return None
        return self._chasers(_scores_to_come(state))

    def _chasers_on(self, scores: tuple[int, ...]) -> Chasers | None:
        if not scores:
            return None
        return Chasers(self._game, self._last_round, scores[0], self._chasers(scores[1:]))


def _scores_to_come(state: Position) -> tuple[int, ...]:
    """The scores, in steps, of those who would have a last turn after the mover."""
    seats = (seat for seat in _following(state) if seat in state.waiting or not state.reached)
    return tuple(state.status.scores[seat] // STEP for seat in seats)


def _following(state: Position) -> list[int]:
    """The other seats at the table, in the order of their turns."""
    present = state.status.present
    at = present.index(state.status.seat)
    return [*present[at + 1 :], *present[:at]]


STRATEGY = TenThousandStrategy
