"""Looks back over a match: how the outlook moved, and how much of that was luck.

A decision costs what the best move was worth beyond it, as seen from that seat. Whatever else
moves the outlook within a turn is luck: everyone's dice, and what hidden dice turn out to be.
Of a result that was typed in, only the two together are known.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile
from typing import Self

from terning.analysis.accounts import Account, Cost, Mistake, Point, is_slight, passes_up_a_win
from terning.analysis.asking import advice_in, strategy_for
from terning.analysis.preparation import Preparation
from terning.analysis.strategy import LEAD, SCORE, TURNS, Outlook, merit
from terning.engine.events import Common, first_of
from terning.engine.game import TABLE_VERBS, State
from terning.engine.match import Match


class Review:
    """A game's review, worked out in steps. After `SolverTableMissing`, supply it and go on."""

    def __init__(self, match: Match) -> None:
        # Playing on for the next places changes nobody's chance to win.
        match = match.until_won()
        self.match, self._rules = match, match.rules
        self._strategy = strategy_for(match.rules)
        self.unit = self._strategy.unit_in(match.state)
        # One who played alone until others joined had another aim, so the review starts there.
        self._count = match.first_move
        while self._strategy.unit_in(match.state_at(self._count)) != self.unit:
            self._count += 1
        self.exact = True
        self.course: list[Point] = []
        self.accounts: list[Account] = []
        self.mistakes: list[Mistake] = []
        # For each seat: its real choices, and how many of those were as good as the best.
        self.judged: Counter[int] = Counter()
        self.sound: Counter[int] = Counter()
        # Whether each choice was as good as the best, by place in the log.
        self.was_sound: dict[int, bool] = {}
        # What each of them cost, and what a turn was then worth.
        self.costs: dict[int, Cost] = {}
        # The places in the log of the results that were typed in, and of other moves not judged.
        self.typed: list[int] = []
        self.unjudged: list[int] = []
        # By the start of each such turn: the points expected of it, if the strategy knows.
        self.pars: dict[int, float] = {}
        # Who threw the latest dice, if those were not recorded.
        self._typed_by: tuple[int, ...] = ()
        self._ahead = Preparation(self._prepare)

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> float:
        # Not a generator, which would be finished for good by `SolverTableMissing`.
        if self.done:
            raise StopIteration
        if not self._ahead.step():
            self.advance()
        return self.progress

    @property
    def done(self) -> bool:
        return bool(self.course) and self._count == len(self.match.steps)

    @property
    def progress(self) -> float:
        return self._count / max(len(self.match.steps), 1)

    def costliest(self, seat: int | None = None) -> list[Mistake]:
        """The mistakes of one seat or of all, the costliest first."""
        mistakes = [each for each in self.mistakes if seat in (None, each.seat)]
        return sorted(mistakes, key=lambda mistake: -mistake.cost)

    def advance(self) -> None:
        """Review one more move. Each case asks the strategy first and only then records."""
        if not self.course:
            self._add_point(self._count, self._outlook(self._count))
            return
        place, steps = self._count, self.match.steps
        before, step = self.match.state_at(place), steps[place]
        if step.verb in TABLE_VERBS:
            self._leave_unjudged(place)
        elif self._is_typed(place):
            self._take_as_typed(place)
        else:
            settled = place + 1 == len(steps) or self._rules.between_turns(step.state)
            outlook = self._outlook(place + 1) if settled else None
            if len(self._rules.decisions(before)) > 1 and not self._rules.spoken:
                self._judge(place)
            if step.verb == "roll":
                self._typed_by = ()
            if outlook:
                self._add_point(place + 1, outlook)
        self._count += 1

    def _prepare(self) -> Iterator[None]:
        place = self._count
        yield from self._strategy.prepare(self._seen(place))
        if place < len(self.match.steps):
            yield from self._strategy.prepare(self._seen(place + 1))
            if self._is_typed(place) and self._rules.between_turns(self._seen(place)):
                yield from self._strategy.prepare_par(self._seen(place))

    def _is_typed(self, place: int) -> bool:
        step = self.match.steps[place]
        if step.verb in ("roll", *TABLE_VERBS):
            return False
        if self._rules.spoken:
            # Only the result of a spoken turn is known.
            return self._rules.between_turns(step.state)
        return step.move not in self._rules.decisions(self.match.state_at(place))

    def _seen(self, count: int) -> State:
        return self._rules.seen_by(self.match.state_at(count), None)

    def _outlook(self, count: int) -> Outlook:
        match, state = self.match, self._seen(count)
        outlook = self._strategy.outlook(state)
        if self.unit != TURNS:
            return outlook
        # With the turns so far, so that the course ends on what the game took.
        begun = sum(turn.stop <= count for turn in match.turns)
        begun += not self._rules.between_turns(state)
        return outlook._replace(values=tuple(begun + left for left in outlook.values))

    def _add_point(self, count: int, outlook: Outlook) -> None:
        """Add a point to the course, and count any unexplained change as luck or typed results."""
        self.exact &= outlook.exact
        for seat in self.course[-1].values if self.course else ():
            account = self.accounts[seat]
            change = outlook.values[seat] - account.result
            if not self._typed_by:
                account.luck += change
            elif seat in self._typed_by:
                account.typed += change
            else:
                account.typed_by_others += change
        self.accounts += map(Account, outlook.values[len(self.accounts) :])
        present = self.match.state_at(count).status.present
        self.course.append(Point(count, {seat: outlook.values[seat] for seat in present}))

    def _leave_unjudged(self, place: int) -> None:
        before, after = self._outlook(place), self._outlook(place + 1)
        if self.course[-1].moves < place:
            self._add_point(place, before)
        for seat in self.course[-1].values:
            self.accounts[seat].unjudged += after.values[seat] - before.values[seat]
        self._add_point(place + 1, after)
        self.unjudged.append(place)

    def _take_as_typed(self, place: int) -> None:
        state = self._seen(place)
        par = self._strategy.par(state) if self._rules.between_turns(state) else None
        before, after = self._outlook(place), self._outlook(place + 1)
        if self.course[-1].moves < place:
            self._add_point(place, before)
        self._typed_by = self._rules.players_in_turn(state)
        self._add_point(place + 1, after)
        self.typed.append(place)
        if par is not None:
            self.pars[place] = par

    def _judge(self, place: int) -> None:
        step = self.match.steps[place]
        seen = self._rules.seen_by(self.match.state_at(place), step.seat)
        advice = advice_in(self._rules, self.match.state_at(place))
        played = next(each for each in advice if each.move == step.move)
        cost = max(each.merit for each in advice) - played.merit
        excused = cost > 0 and self._strategy.excuses(seen, step.move)
        # Points taken over a likelier win are no best move, but have no cost in this unit.
        excused |= passes_up_a_win(played, advice)

        lost = self._strategy.merit_of_best_play(seen, advice) - played.merit
        turn = self._strategy.worth_of_a_turn(seen)
        self.exact &= played.exact
        for seat, change in self._shares(step.seat, cost).items():
            account = self.accounts[seat]
            if excused:
                account.unjudged += change
            elif seat == step.seat:
                account.decisions += change
            else:
                account.gifts += change
        if excused:
            self.unjudged.append(place)
            return
        self.judged[step.seat] += 1
        self.costs[place] = Cost(lost, turn)
        mistake = Mistake(place, step.seat, played, advice)
        self.was_sound[place] = is_slight(mistake.cost, self.unit)
        if self.was_sound[place]:
            self.sound[step.seat] += 1
        elif not self._stayed_hidden(place):
            self.mistakes.append(mistake)

    def _stayed_hidden(self, place: int) -> bool:
        """Whether a second try at this decision would show dice that the table never saw."""
        before, steps = self.match.state_at(place), self.match.steps
        secret = self._rules.seen_by(before, steps[place].seat) != self._rules.seen_by(before, None)
        same_dice = takewhile(lambda step: step.verb != "roll", steps[place:])
        return secret and not any(first_of(Common.REVEAL, step.events) for step in same_dice)

    def _shares(self, seat: int, cost: float) -> dict[int, float]:
        """How a decision's cost changes each seat's outlook. Nobody gains from a lower score."""
        others = {other: value for other, value in self.course[-1].values.items() if other != seat}
        if self.unit == SCORE:
            others = {}
        elif self.unit == LEAD or not any(others.values()):
            others = dict.fromkeys(others, 1.0)
        total = sum(others.values())
        gains = {other: cost * weight / total for other, weight in others.items()}
        return {seat: merit(-cost, self.unit)} | gains


def reviewed(match: Match) -> Review:
    review = Review(match)
    while not review.done:
        review.advance()
    return review
