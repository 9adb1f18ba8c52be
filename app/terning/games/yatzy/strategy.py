"""Yatzy and Maxi Yatzy, played for the highest expected score and, in the last turn, to win."""

from functools import cached_property, lru_cache, partial
from random import Random

from terning.advice.strategy import SCORE, Advice, Outlook, Strategy
from terning.engine.dice import selections, spell
from terning.games.yatzy.analysis import habits, last_turn
from terning.games.yatzy.analysis.tables import Prospects, SavedRolls, prospects_for
from terning.games.yatzy.analysis.turn import Entries, Plan, amounts
from terning.games.yatzy.rules import PadGame, Position
from terning.games.yatzy.scoring import UPPER, Scorecard, empty_boxes


class PadStrategy(Strategy[Position]):
    unit = SCORE
    baselines = ("most-points",)

    def __init__(self, game: PadGame) -> None:
        self.game = game
        # A turn asks for its plan at every roll, and the other seats' cards stand still.
        self._plan = lru_cache(maxsize=4)(self._new_plan)
        self._before_turn = lru_cache(maxsize=16)(self._rest_of_card)

    @cached_property
    def prospects(self) -> Prospects:
        return prospects_for(self.game)

    @cached_property
    def saving(self) -> SavedRolls:
        return SavedRolls(self.game)

    @property
    def exact(self) -> bool:
        return self.prospects.exact and not (self.game.saves_rolls or self.game.same_faces)

    def advise(self, state: Position) -> list[Advice]:
        written, exact = self._written(state, state.table.seat), self.exact
        advice = [
            Advice(move, written + worth, SCORE, exact)
            for move, worth in self._choices(state).items()
        ]
        # Writing is listed first, so a reroll must be better by more than rounding to pass it.
        return sorted(advice, key=lambda each: -round(each.value, 9))

    def recommend(self, state: Position) -> list[Advice]:
        chances = last_turn.chances(self.game, state)
        return sorted(self.advise(state), key=lambda each: -chances.get(each.move, 0))

    def outlook(self, state: Position) -> Outlook:
        table = state.table
        if table.over:
            return Outlook(tuple(map(float, table.scores)), exact=True)
        values = (self._expected(state, seat) for seat in range(len(table.scores)))
        return Outlook(tuple(values), self.exact)

    def choose(self, state: Position, level: str, chance: Random) -> str:
        if level == "gentle":
            return habits.gentle(self.game, state, chance)
        if level == "ordinary":
            return habits.ordinary(self.game, state)
        if level == "most-points":
            return habits.most_points(self.game, state)
        return self.recommend(state)[0].move

    def excuses(self, state: Position, move: str) -> bool:
        """Excuses a move of the last turn that is likelier to win than the richest one."""
        chances = last_turn.chances(self.game, state)
        if not chances:
            return False
        worths = self._choices(state)
        return chances[move] > chances[max(worths, key=worths.__getitem__)]

    def is_hopeless(self, state: Position, move: str) -> bool:
        return last_turn.chances(self.game, state).get(move) == 0

    def _written(self, state: Position, seat: int) -> int:
        """The score without the bonus, which the tables count as still to come."""
        return state.table.scores[seat] - self.game.bonus_on(state.cards[seat])

    def _expected(self, state: Position, seat: int) -> float:
        hand = state.hand
        if seat in state.table.gone:
            return state.table.scores[seat]
        if seat != state.table.seat or not hand.touched:
            rest = self._before_turn(state.cards[seat], state.saved[seat])
        elif hand.to_roll:
            rest = self._plan(state.card).hold(hand.held, hand.rolls_left)
        else:
            rest = max(self._choices(state).values())
        return self._written(state, seat) + rest

    def _choices(self, state: Position) -> dict[str, float]:
        hand, plan = state.hand, self._plan(state.card)
        entries = plan.entries(hand.dice, self.game.carried(state))
        worths = {self.game.pad.spell(box): worth for box, worth in entries.items()}
        for held in reversed(selections(hand.dice)[:-1]) if hand.rolls_left else ():
            worths[spell("keep", held)] = plan.hold(held, hand.rolls_left)
        return worths

    def _new_plan(self, card: Scorecard) -> Plan:
        if self.game.saves_rolls:
            return Plan(self.game.pad, partial(self._entries, card))
        entries = self._entries(card, 0)
        return Plan(self.game.pad, lambda _: entries)

    def _entries(self, card: Scorecard, saved: int) -> Entries:
        empty, short = _mask(card), self.game.short_of_bonus(card)
        entries = {}
        for box in self.game.writable(card):
            after, given = empty & ~(1 << box), amounts(self.game.pad, box)
            if box < UPPER:
                later = [self._rest(after, max(0, short - points), saved) for points in given]
            else:
                later = [self._rest(after, short, saved)] * len(given)
            entries[box] = {p: p + rest for p, rest in zip(given, later, strict=True)}
        return entries

    def _rest_of_card(self, card: Scorecard, saved: int) -> float:
        return self._rest(_mask(card), self.game.short_of_bonus(card), saved)

    def _rest(self, empty: int, short: int, saved: int) -> float:
        rest = self.prospects.rest(empty, short)
        if not self.game.saves_rolls:
            return rest
        return rest + self.saving.added(empty, self.prospects.rest(empty, 0) - rest, saved)


def _mask(card: Scorecard) -> int:
    return sum(1 << box for box in empty_boxes(card))
