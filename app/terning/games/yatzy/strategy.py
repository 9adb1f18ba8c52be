"""Advice and computer players for both Yatzy games: valued by expected score, played to win."""

from collections.abc import Iterator
from functools import cached_property, lru_cache, partial
from random import Random
from typing import final

from terning.analysis.rerolls import rerolls
from terning.analysis.strategy import SCORE, Advice, Chances, Outlook, Strategy, Traits
from terning.engine.hand import Hand
from terning.engine.status import replaced
from terning.games.yatzy.analysis import habits, last_turn
from terning.games.yatzy.analysis.rivals import Rivals
from terning.games.yatzy.analysis.saving import SavedRolls
from terning.games.yatzy.analysis.tables import Prospects, mask_of, prospects_for
from terning.games.yatzy.analysis.turn import Entries, Plan, column
from terning.games.yatzy.rules import ROLLS, PadGame, Position
from terning.games.yatzy.scoring import UPPER, Scorecard

# The least gain in the chance to win that is worth giving up points for: exact, and estimated.
_ROUNDING, _MARGIN = 1e-9, 1e-4


@final
class PadStrategy(Strategy[Position]):
    unit = SCORE
    baselines = ("most-points", "best-mean")

    def __init__(self, game: PadGame) -> None:
        self.game = game
        # A turn asks for its plans at every roll, and the other seats' cards do not change.
        self._plan = lru_cache(maxsize=4)(self._new_plan)
        self._plan_to_win = lru_cache(maxsize=2)(self._new_plan_to_win)
        self._hopes = lru_cache(maxsize=1)(self._hopes_of_moves)
        self._before_turn = lru_cache(maxsize=16)(self._rest_of_card)
        self._saving = lru_cache(maxsize=32)(lambda empty: SavedRolls(game, self.prospects, empty))

    @cached_property
    def prospects(self) -> Prospects:
        return prospects_for(self.game)

    @cached_property
    def rivals(self) -> Rivals:
        return Rivals(self.game, self.prospects)

    @property
    def exact(self) -> bool:
        return self.prospects.exact and not (self.game.saves_rolls or self.game.same_faces)

    def advise(self, state: Position) -> list[Advice]:
        written, exact = self._written(state, state.status.seat), self.exact
        advice = [
            Advice(move, written + worth, SCORE, exact)
            for move, worth in self._choices(state).items()
        ]
        # Writing is listed first, so a reroll must be better by more than rounding to pass it.
        return sorted(advice, key=lambda each: -round(each.value, 9))

    def win_chances(self, state: Position) -> Chances | None:
        if not (plan := self.plan_to_win(state)):
            return None
        exact = last_turn.is_solved(state)
        return Chances(plan.moves(state.hand, 0), exact, _ROUNDING if exact else _MARGIN)

    def plan_for_points(self, state: Position) -> Plan:
        return self._plan(state.card)

    def plan_to_win(self, state: Position) -> Plan | None:
        """The plan with the best chance to win, or None.

        There is none for one player alone, or where saved rolls make the spread of scores unknown.
        """
        return self._plan_to_win(self._start(state))

    def outlook(self, state: Position) -> Outlook:
        status = state.status
        if status.over:
            return Outlook(tuple(map(float, status.scores)), exact=True)
        values = (self._expected(state, seat) for seat in range(len(status.scores)))
        return Outlook(tuple(values), self.exact)

    def choose(self, state: Position, level: str, chance: Random) -> str:
        if level == "gentle":
            return habits.gentle(self.game, state, chance)
        if level == "ordinary":
            return habits.ordinary(self.game, state)
        if level == "most-points":
            return habits.most_points(self.game, state)
        if level == "best-mean":
            return self.advise(state)[0].move
        return self.recommend(state)[0].move

    def traits(self, state: Position, move: str) -> Traits:
        pad, dice, (verb, *words) = self.game.pad, state.hand.dice, move.split()
        if verb == "keep":
            return Traits(plays_on=1, grabs=len(words) / pad.dice)
        return Traits(grabs=min(pad.points(pad.read(words), dice) / sum(dice), 1))

    def is_hopeless(self, state: Position, move: str) -> bool:
        return self._hopes(state).get(move) == 0

    def prepare(self, state: Position) -> Iterator[None]:
        if state.status.over or not state.hand.touched:
            return
        rerolls(self.game.pad.dice)
        yield
        for box in self.game.writable(state.card):
            column(self.game.pad, box)
            yield
        yield from self._plan(state.card).solving(state.hand.rolls_left)
        if last_turn.is_solved(state):
            yield from (None for _amount in last_turn.chances(self.game, self._start(state)))
        elif self._is_estimated(state):
            yield from self.rivals.prepare(state)
        if plan := self.plan_to_win(state):
            yield
            yield from plan.solving(state.hand.rolls_left)

    def _start(self, state: Position) -> Position:
        """The position without its dice, so that a turn is solved once for all its decisions."""
        saved = replaced(state.saved, state.status.seat, 0)
        return state._replace(hand=Hand(self.game.pad.dice, ROLLS), saved=saved)

    def _is_estimated(self, state: Position) -> bool:
        return len(state.status.present) > 1 and not self.game.saves_rolls

    def _new_plan_to_win(self, start: Position) -> Plan | None:
        entries: Entries
        if last_turn.is_solved(start):
            entries = {start.card.index(None): dict(last_turn.chances(self.game, start))}
        elif self._is_estimated(start):
            entries = self.rivals.entries(start)
        else:
            return None
        return Plan(self.game.pad, lambda _: entries)

    def _hopes_of_moves(self, state: Position) -> dict[str, float]:
        entries = last_turn.hopes(self.game, state)
        # What three rolls cannot give, saved ones cannot either.
        hand = state.hand._replace(rolls_left=min(state.hand.rolls_left, ROLLS))
        return Plan(self.game.pad, lambda _: entries).moves(hand, 0) if entries else {}

    def _written(self, state: Position, seat: int) -> int:
        """The score without the bonus, which the tables count as still to come."""
        return state.status.scores[seat] - self.game.bonus_on(state.cards[seat])

    def _expected(self, state: Position, seat: int) -> float:
        hand = state.hand
        if seat in state.status.gone:
            return state.status.scores[seat]
        if seat != state.status.seat or not hand.touched:
            rest = self._before_turn(state.cards[seat], state.saved[seat])
        elif hand.to_roll:
            rest = self._plan(state.card).hold(hand.held, hand.rolls_left)
        else:
            rest = max(self._choices(state).values())
        return self._written(state, seat) + rest

    def _choices(self, state: Position) -> dict[str, float]:
        return self._plan(state.card).moves(state.hand, self.game.carried(state))

    def _new_plan(self, card: Scorecard) -> Plan:
        if self.game.saves_rolls:
            return Plan(self.game.pad, partial(self._entries, card))
        entries = self._entries(card, 0)
        return Plan(self.game.pad, lambda _: entries)

    def _entries(self, card: Scorecard, saved: int) -> Entries:
        empty, short = mask_of(card), self.game.short_of_bonus(card)
        entries = {}
        for box in self.game.writable(card):
            after, given = empty & ~(1 << box), self.game.pad.amounts(box)
            if box < UPPER:
                later = [self._rest(after, max(0, short - points), saved) for points in given]
            else:
                later = [self._rest(after, short, saved)] * len(given)
            entries[box] = {p: p + rest for p, rest in zip(given, later, strict=True)}
        return entries

    def _rest_of_card(self, card: Scorecard, saved: int) -> float:
        return self._rest(mask_of(card), self.game.short_of_bonus(card), saved)

    def _rest(self, empty: int, short: int, saved: int) -> float:
        rest = self.prospects.rest(empty, short)
        if not self.game.saves_rolls:
            return rest
        return rest + self._saving(empty).added(rest, short, saved)


STRATEGY = PadStrategy
