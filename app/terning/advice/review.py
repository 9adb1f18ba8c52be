"""Looks back over a match: how the outlook moved, and how much of that was luck.

A decision costs what the best move was worth beyond it, as seen from that seat. Whatever else
moves the outlook within a turn is luck: everyone's dice, and what hidden dice turn out to be.
"""

from collections import Counter
from typing import NamedTuple, Self

from terning.advice.asking import strategy_for
from terning.advice.strategy import CHANCE, LEAD, SCORE, Advice, Outlook
from terning.engine.events import Common
from terning.engine.match import Match


def is_slight(cost: float, unit: str) -> bool:
    """Whether a cost is too near the tables' precision to call the move a mistake."""
    return cost < (0.001 if unit == CHANCE else 0.25)


def passes_up_a_win(move: Advice, advice: list[Advice]) -> bool:
    """Whether a move is worth more than the best, which is then the likelier to win."""
    return move.value > advice[0].value + 1e-6


class Point(NamedTuple):
    """The outlook after a number of moves, for the seats then at the table."""

    moves: int
    values: dict[int, float]


class Mistake(NamedTuple):
    """The move at this index of the log, and the advice that it went against."""

    place: int
    seat: int
    played: Advice
    advice: list[Advice]

    @property
    def cost(self) -> float:
        return self.advice[0].value - self.played.value


class Account:
    """One player's way from the first outlook to the result, in the strategy's unit."""

    def __init__(self, start: float) -> None:
        self.start = start
        self.luck = 0.0
        # What this player's own decisions cost, as a negative, and what the others' gave away.
        self.decisions = 0.0
        self.gifts = 0.0
        # What came of moves that hide their dice, of the table's own moves, and of excused ones.
        self.unjudged = 0.0

    @property
    def result(self) -> float:
        return self.start + self.luck + self.decisions + self.gifts + self.unjudged


class Review:
    """Iterate, or `advance` until `done`. After `TableMissing`, provide the table and go on."""

    def __init__(self, match: Match) -> None:
        self._match, self._rules = match, match.rules
        self._strategy = strategy_for(match.rules)
        self._count = 0
        self.unit = self._strategy.unit
        self.exact = True
        self.course: list[Point] = []
        self.accounts: list[Account] = []
        self.mistakes: list[Mistake] = []
        # For each seat: its real choices, and how many of those were as good as the best.
        self.judged: Counter[int] = Counter()
        self.sound: Counter[int] = Counter()
        # The places in the log of the moves that were not judged.
        self.unjudged: list[int] = []

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> float:
        # Not a generator, which would be finished for good by `TableMissing`.
        if self.done:
            raise StopIteration
        self.advance()
        return self.progress

    @property
    def done(self) -> bool:
        return bool(self.course) and self._count == len(self._match.steps)

    @property
    def progress(self) -> float:
        return self._count / max(len(self._match.steps), 1)

    def costliest(self, seat: int | None = None) -> list[Mistake]:
        """The mistakes of one seat or of all, the costliest first."""
        mistakes = [each for each in self.mistakes if seat in (None, each.seat)]
        return sorted(mistakes, key=lambda mistake: -mistake.cost)

    def advance(self) -> None:
        """Review one more move. Each case asks the strategy first and only then records."""
        if not self.course:
            self._chart(0, self._outlook(0))
            return
        place, steps = self._count, self._match.steps
        before, step = self._match.state_at(place), steps[place]
        decisions = self._rules.decisions(before)
        if step.verb != "roll" and step.move not in decisions:
            self._pass_over(place)
        else:
            settled = place + 1 == len(steps) or self._rules.between_turns(step.state)
            outlook = self._outlook(place + 1) if settled else None
            if len(decisions) > 1:
                self._judge(place)
            if outlook:
                self._chart(place + 1, outlook)
        self._count += 1

    def _outlook(self, count: int) -> Outlook:
        return self._strategy.outlook(self._rules.seen_by(self._match.state_at(count), None))

    def _chart(self, count: int, outlook: Outlook) -> None:
        """Add a point to the course, and put down to luck what nothing else has explained."""
        self.exact &= outlook.exact
        for seat in self.course[-1].values if self.course else ():
            self.accounts[seat].luck += outlook.values[seat] - self.accounts[seat].result
        self.accounts += map(Account, outlook.values[len(self.accounts) :])
        present = self._match.state_at(count).table.present
        self.course.append(Point(count, {seat: outlook.values[seat] for seat in present}))

    def _pass_over(self, place: int) -> None:
        before, after = self._outlook(place), self._outlook(place + 1)
        if self.course[-1].moves < place:
            self._chart(place, before)
        for seat in self.course[-1].values:
            self.accounts[seat].unjudged += after.values[seat] - before.values[seat]
        self._chart(place + 1, after)
        self.unjudged.append(place)

    def _judge(self, place: int) -> None:
        step = self._match.steps[place]
        seen = self._rules.seen_by(self._match.state_at(place), step.seat)
        advice = self._strategy.recommend(seen)
        played = next(each for each in advice if each.move == step.move)
        cost = max(each.value for each in advice) - played.value
        excused = cost > 0 and self._strategy.excuses(seen, step.move)
        # Points taken over a likelier win are no best move, but have no cost in this unit.
        excused |= passes_up_a_win(played, advice)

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
        mistake = Mistake(place, step.seat, played, advice)
        if is_slight(mistake.cost, self.unit):
            self.sound[step.seat] += 1
        elif not self._stayed_hidden(place):
            self.mistakes.append(mistake)

    def _stayed_hidden(self, place: int) -> bool:
        """Whether a second try at this decision would show dice that the table never saw."""
        before, steps = self._match.state_at(place), self._match.steps
        secret = self._rules.seen_by(before, steps[place].seat) != self._rules.seen_by(before, None)
        answer = steps[place + 1].events if place + 1 < len(steps) else ()
        return secret and all(event.kind is not Common.REVEAL for event in answer)

    def _shares(self, seat: int, cost: float) -> dict[int, float]:
        """What one player's loss means to everyone. Nobody gains from a lower score."""
        others = {other: value for other, value in self.course[-1].values.items() if other != seat}
        if self.unit == SCORE:
            others = {}
        elif self.unit == LEAD or not any(others.values()):
            others = dict.fromkeys(others, 1.0)
        total = sum(others.values())
        return {seat: -cost} | {other: cost * weight / total for other, weight in others.items()}


def reviewed(match: Match) -> Review:
    review = Review(match)
    while not review.done:
        review.advance()
    return review
