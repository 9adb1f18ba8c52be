"""Rolls, sorted into kinds by the choices that they offer.

A choice is what it scores and how many dice it leaves to roll. It is written as one number,
the distance between two places in a list that holds six values for each stake.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import comb
from typing import NamedTuple

from terning.engine.dice import Dice, outcomes
from terning.games.ten_thousand.analysis import STEP
from terning.games.ten_thousand.position import DICE
from terning.games.ten_thousand.scoring import SIX_ONES, Scoring, best_split, worth

# The number of different rolls of up to six dice, ignoring order and counting the empty roll.
_EVERY_ROLL = comb(DICE + 6, 6)

# The number of dice in a selection, and its steps.
Pick = tuple[int, int]
# Its chance; an earlier kind (from 1; 0 is none) whose choices it shares; its other choices.
Kind = tuple[float, int, tuple[int, ...]]
# A kind with just one choice more than the earlier kind, as a plain tuple for the innermost loop.
Link = tuple[float, int, int]


class Throw(NamedTuple):
    """All that can come of rolling some number of dice."""

    bust: float
    kinds: tuple[Kind, ...]
    # The chance of a roll that wins the game by itself.
    wins: float
    links: tuple[Link, ...]


class Throws(NamedTuple):
    by_count: dict[int, Throw]
    # Where a turn can be between two hot dice: the dice left, fewest first, and the steps gained.
    stops: tuple[tuple[int, int], ...]
    # The most steps that six dice can give.
    most: int
    # The chance that six dice bust before they offer anything but hot dice.
    forced_risk: float


def place(count: int, stake: int) -> int:
    """The index in the list of values for this stake with this many dice to roll."""
    return stake * DICE + count - 1


def dice_left(count: int, taken: int) -> int:
    return count - taken or DICE


def _might_score(dice: Dice) -> bool:
    """Whether all the dice might score. Scoring all 923 rolls would delay the first advice."""
    strays = [times for face in (2, 3, 4, 6) if 0 < (times := dice.count(face)) < 3]
    return not strays or (len(dice) >= 5 and (1 not in strays or len(set(dice)) >= 5))


def _throw(count: int, chances: dict[frozenset[Pick], float], wins: float) -> Throw:
    bust = chances.pop(frozenset(), 0.0)
    earlier: list[frozenset[Pick]] = [frozenset()]
    kinds = []
    for picks in sorted(chances, key=len):
        parent = len(earlier) - 1
        while not earlier[parent] < picks:
            parent -= 1
        own = sorted(picks - earlier[parent])
        choices = tuple(place(dice_left(count, taken), steps) for taken, steps in own)
        kinds.append((chances[picks], parent, choices))
        earlier.append(picks)
    return Throw(bust, tuple(kinds), wins, _links(kinds))


def _links(kinds: list[Kind]) -> tuple[Link, ...]:
    """The kinds as links of one choice each. Links that only lead to others have chance 0."""
    chances: dict[tuple[int, int], float] = {}
    places: dict[tuple[int, int], int] = {}
    ends = [0]
    for chance, parent, choices in kinds:
        end = ends[parent]
        for choice in choices:
            link = end, choice
            end = places.setdefault(link, len(places) + 1)
        chances[link] = chance
        ends.append(end)
    return tuple((chances.get(link, 0.0), *link) for link in places)


@lru_cache(maxsize=4)
def _offers(scoring: Scoring) -> dict[Dice, frozenset[Pick]]:
    """The cache of the picks that each roll offers, which `_finding_offers` fills."""
    return {(): frozenset()}


def _finding_offers(scoring: Scoring) -> Iterator[None]:
    """Fill `_offers` in steps. A roll offers what it would with a die fewer, and maybe itself."""
    offers = _offers(scoring)
    if len(offers) == _EVERY_ROLL:
        return
    for count in range(1, DICE + 1):
        for dice, _chance in outcomes(count):
            picks: frozenset[Pick] = frozenset()
            for at in map(dice.index, set(dice)):
                picks |= offers[dice[:at] + dice[at + 1 :]]
            if _might_score(dice) and (points := worth(best_split(scoring, dice))):
                picks |= {(count, points // STEP)}
            offers[dice] = picks
            yield


def prepare_throws(scoring: Scoring) -> Iterator[None]:
    """Fill the cache of `throws_for` in short steps."""
    yield from _finding_offers(scoring)
    throws_for(scoring)
    yield


@lru_cache(maxsize=4)
def throws_for(scoring: Scoring) -> Throws:
    for _step in _finding_offers(scoring):
        pass
    offers, by_count = _offers(scoring), {}
    for count in range(1, DICE + 1):
        chances: dict[frozenset[Pick], float] = {}
        wins = 0.0
        for dice, chance in outcomes(count):
            if scoring.six_ones_win and dice == SIX_ONES:
                wins = chance
            else:
                chances[offers[dice]] = chances.get(offers[dice], 0.0) + chance
        by_count[count] = _throw(count, chances, wins)
    every_pick = {pick for picks in set(offers.values()) for pick in picks}
    most = max(steps for _, steps in every_pick)
    return Throws(by_count, _stops(every_pick), most, _forced_risk(by_count[DICE]))


def _forced_risk(throw: Throw) -> float:
    only_hot = sum(
        chance
        for chance, parent, choices in throw.kinds
        if not parent and all(choice % DICE == place(DICE, 0) for choice in choices)
    )
    return throw.bust / (1 - only_hot)


def _stops(picks: set[Pick]) -> tuple[tuple[int, int], ...]:
    stops = {(DICE, 0)}
    for left in range(DICE, 1, -1):
        gains = [gained for count, gained in stops if count == left]
        stops |= {
            (left - taken, gained + steps)
            for taken, steps in picks
            if taken < left
            for gained in gains
        }
    return tuple(sorted(stops))[:-1]
