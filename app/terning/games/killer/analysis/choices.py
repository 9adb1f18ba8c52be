"""What each of the 252 hands can write into a Killer sheet, for all of them at once.

Asking the rules hand by hand takes ten times too long for the page. Here each writing is built
once and then joined with every set of spare dice that it may leave.
"""

from collections.abc import Iterator
from functools import cache, lru_cache

from terning.analysis.rerolls import rerolls
from terning.engine.dice import Dice
from terning.games.killer import scoring
from terning.games.killer.rules import DICE

# For each set of categories that a writing can score in: (hand, points) wherever it is legal.
Choices = dict[int, list[tuple[int, int]]]

_CATEGORIES = range(len(scoring.CATEGORIES))


def _code(dice: Dice) -> int:
    """The count of each face as an octal digit, so that adding codes puts dice together."""
    return sum([1 << 3 * (face - 1) for face in dice])


@cache
def _codes() -> dict[int, int]:
    return {_code(hold): place for place, hold in enumerate(rerolls(DICE).holds)}


@cache
def _entries(category: int) -> list[scoring.Entry]:
    holds = rerolls(DICE).holds[:-1]
    return [scoring.Entry(category, dice) for dice in holds if scoring.fits(category, dice)]


def _spares(admitted: list[scoring.Entry]) -> list[list[tuple[int, int]]]:
    """The sets of dice that can make no entry, by size, each as its code and a mask of faces."""
    dice = rerolls(DICE)
    scoring = {dice.index[entry.dice] for entry in admitted}
    spares: list[list[tuple[int, int]]] = [[] for _ in range(DICE + 1)]
    for code, place in reversed(_codes().items()):
        hold = dice.holds[place]
        if place not in scoring:
            spares[len(hold)].append((code, sum({1 << face - 1 for face in hold})))
        elif len(hold) < DICE:
            scoring.update(dice.larger[place - len(dice.hands)])
    return spares


def prepare_choices(access: scoring.Access, must_score: bool) -> Iterator[None]:
    """Fill the cache of `choices` in short steps."""
    rerolls(DICE)
    yield
    for category in _CATEGORIES:
        _entries(category)
        yield
    choices(access, must_score)
    yield


@lru_cache(maxsize=16)
def choices(access: scoring.Access, must_score: bool) -> Choices:
    admitted = [entry for each in _CATEGORIES for entry in _entries(each) if access.admits(entry)]
    # By the number of dice used: the code of those dice, the categories and the points.
    writings: list[list[tuple[int, int, int]]] = [[(0, 0, 0)], *([] for _ in range(DICE))]
    for category, dice in admitted:
        code, bit, points = _code(dice), 1 << category, sum(dice)
        for used in range(DICE - len(dice) + 1):
            writings[used + len(dice)] += [
                (c + code, m | bit, p + points) for c, m, p in writings[used] if not m & bit
            ]
    hand_of, spares = _codes(), _spares(admitted if must_score else [])
    found: Choices = {}
    for used, some in enumerate(writings):
        for code, mask, points in some:
            # A spare die of a number just opened would have to join that entry.
            barred = mask if must_score else 0
            for spare, faces in spares[DICE - used]:
                if not faces & barred:
                    found.setdefault(mask, []).append((hand_of[code + spare], points))
    return found
