"""What one player can learn from a reviewed game, and the habit that several games show."""

from binascii import crc32
from collections import Counter
from collections.abc import Sequence
from math import sqrt
from typing import Literal, NamedTuple

from terning.analysis.accounts import relative_cost
from terning.analysis.rating import Losses, Rating, losses_of, rating_of
from terning.analysis.review import Review
from terning.analysis.strategy import merit
from terning.engine.match import Match
from terning.engine.notes import Mark
from terning.games.registry import GAMES

# A mean this many standard errors from zero comes by chance under one time in twenty, given
# at least so many games.
_STANDARD_ERRORS, _ENOUGH_GAMES = 2.4, 8

Fortune = Literal["too early", "lucky", "unlucky", "ordinary"]


class Luck(NamedTuple):
    """What luck, own decisions and others' mistakes gave in a review, signed so more is better."""

    unit: str
    exact: bool
    dice: float
    decisions: float
    gifts: float

    @property
    def skill(self) -> float:
        """What was gained on the table by choosing better than the others."""
        return self.decisions + self.gifts


def luck_of(review: Review, seat: int) -> Luck | None:
    """A player's luck in a game. None if nothing was judged or a turn was entered without rolls."""
    if not review.judged[seat] or (account := review.accounts[seat]).typed:
        return None
    lines = (account.luck, account.decisions, account.gifts)
    return Luck(review.unit, review.exact, *(round(merit(n, review.unit), 5) for n in lines))


def in_one_unit(games: Sequence[Luck]) -> list[Luck]:
    """The games in the most common unit. 10 000 is in turns when played alone, else in chances."""
    units = Counter(each.unit for each in games)
    return [each for each in games if each.unit == units.most_common(1)[0][0]]


def mean_luck(games: Sequence[Luck]) -> Luck:
    lines = zip(*((each.dice, each.decisions, each.gifts) for each in games), strict=True)
    exact = all(each.exact for each in games)
    return Luck(games[0].unit, exact, *(sum(line) / len(games) for line in lines))


def fortune(games: Sequence[Luck]) -> Fortune:
    """Whether the luck is further from even than fair dice tend to give."""
    if (count := len(games)) < _ENOUGH_GAMES:
        return "too early"
    mean = mean_luck(games).dice
    error = sqrt(sum((each.dice - mean) ** 2 for each in games) / (count - 1) / count)
    if abs(mean) <= _STANDARD_ERRORS * error:
        return "ordinary"
    return "lucky" if mean > 0 else "unlucky"


# A game gives this many drills at most, and none of a lesser cost.
_DRILLS, _WORTH_A_DRILL = 3, 3
# A habit is looked for in about this many of the latest decisions, and needs this many.
_LATEST, _ENOUGH = 300, 60
# It must show this often, in this share of the decisions, and in this many games.
_TIMES, _SHARE, _GAMES = 5, 0.02, 2


class Slip(NamedTuple):
    """A mistake that is worth a drill."""

    key: str
    place: int
    relative_cost: int


class Study(NamedTuple):
    decisions: int
    sound: int
    # For each habit that showed: how often, and the relative cost of those mistakes together.
    habits: dict[str, tuple[int, int]]
    slips: list[Slip]
    luck: Luck | None = None
    losses: Losses = Losses()


class Habit(NamedTuple):
    key: str
    times: int
    # In how many games it was looked for.
    games: int


def slip_key(match: Match, place: int) -> str:
    """A mistake's key: the same in every copy of a game, until a correction alters the position."""
    # A latecomer's name is part of the log, and changes when that person is renamed.
    moves = [step.verb if step.verb == "join" else step.move for step in match.steps[: place + 1]]
    return f"{crc32(' '.join([match.game, *moves]).encode()):08x}"


def study_of(review: Review, seat: int) -> Study:
    """Study one player's game. Turns with a hint are left out: they do not show how one plays."""
    match, trainer = review.match, GAMES[review.match.game].trainer(review.match.options)

    def is_own(place: int) -> bool:
        turns = sum(each.seat == seat and each.stop <= place for each in match.turns)
        hinted = seat in match.notes.coached or Mark(seat, turns) in match.notes.hints
        return match.steps[place].seat == seat and not hinted

    verdicts = [sound for place, sound in review.was_sound.items() if is_own(place)]
    habits: dict[str, tuple[int, int]] = {}
    slips: list[Slip] = []
    for mistake in review.costliest(seat):
        if not is_own(place := mistake.place):
            continue
        cost = round(relative_cost(mistake.cost, review.unit))
        if len(slips) < _DRILLS and cost >= _WORTH_A_DRILL:
            slips.append(Slip(slip_key(match, place), place, cost))
        seen = match.rules.seen_by(match.state_at(place), seat)
        if trainer and (habit := trainer.habit(seen, mistake.played.move, mistake.advice[0].move)):
            times, so_far = habits.get(habit, (0, 0))
            habits[habit] = times + 1, so_far + cost
    losses = losses_of(match, {at: cost for at, cost in review.costs.items() if is_own(at)})
    return Study(len(verdicts), sum(verdicts), habits, slips, luck_of(review, seat), losses)


def rating_from(oldest_first: Sequence[Study]) -> Rating | None:
    return rating_of([each.losses for each in oldest_first])


def is_enough(studies: Sequence[Study]) -> bool:
    """Whether these games could tell a habit from chance."""
    return len(studies) >= _GAMES and sum(each.decisions for each in studies) >= _ENOUGH


def costliest_habit(oldest_first: Sequence[Study]) -> Habit | None:
    """The costliest habit with enough evidence in the latest games, or None. Old ones drop out."""
    if not is_enough(oldest_first):
        return None
    times, games, cost = Counter[str](), Counter[str](), Counter[str]()
    decisions = count = 0
    for study in reversed(oldest_first):
        if decisions >= _LATEST:
            break
        decisions, count = decisions + study.decisions, count + 1
        for key, (often, lost) in study.habits.items():
            times[key] += often
            games[key] += 1
            cost[key] += lost
    least = max(_TIMES, _SHARE * decisions)
    shown = (key for key, _cost in cost.most_common() if times[key] >= least)
    return next((Habit(key, times[key], count) for key in shown if games[key] >= _GAMES), None)
