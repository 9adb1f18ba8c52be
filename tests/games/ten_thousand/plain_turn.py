"""One turn of 10 000 solved the slow and obvious way, sharing nothing with the strategy's own."""

from collections import Counter
from functools import cache
from itertools import product

from terning.engine.dice import FACES
from terning.engine.errors import IllegalMove
from terning.games.ten_thousand.scoring import SIX_ONES, scoring_selections


@cache
def rolls(count):
    return Counter(tuple(sorted(roll)) for roll in product(FACES, repeat=count))


@cache
def offers(scoring, count):
    """How many rolls offer each list of (dice taken, points)."""
    found = Counter()
    for roll, ways in rolls(count).items():
        if scoring.six_ones_win and roll == SIX_ONES:
            continue
        picks = {(len(dice), points) for dice, points in scoring_selections(scoring, roll)}
        found[tuple(sorted(picks))] += ways
    return found


def plain_turn(game, start, judge, limit):
    """The worth of rolling on, as a function of the dice, the stake and the safe points.

    The rules end the turn, and `judge` values the position that they give. Nobody rolls on
    with more than `limit` points.
    """

    @cache
    def ending(points):
        try:
            return judge(game.apply(start, f"total {points}")[1])
        except IllegalMove:
            return -1

    @cache
    def chosen(left, stake, safe):
        if stake > limit:
            return ending(stake)
        if left:
            return max(ending(stake), rolling(left, stake, safe))
        if game.hot_dice == "must-roll":
            return rolling(6, stake, safe)
        secured = game.hot_dice == "safe" and ending(stake) >= 0
        return max(ending(stake), rolling(6, stake, stake if secured else safe))

    @cache
    def rolling(count, stake=0, safe=0):
        total = 0
        for picks, ways in offers(game.scoring, count).items():
            worths = [chosen(count - taken, stake + points, safe) for taken, points in picks]
            total += ways * max(worths or [ending(safe)])
        return total / 6**count

    # From the top down, to stay within the recursion limit.
    for stake in range(limit, 0, -1000):
        chosen(0, stake, 0)
    return rolling
