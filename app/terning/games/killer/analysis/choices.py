"""What each hand of Killer can write, and best play within one turn."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache

from terning.analysis.rerolls import rerolls
from terning.engine.dice import Dice, selections, spell
from terning.engine.hand import Hand
from terning.games.killer import scoring
from terning.games.killer.rules import DICE, Killer, Position

# For each set of categories that a writing can score in: (hand, points) wherever it is legal.
Choices = dict[int, list[tuple[int, int]]]

_CATEGORIES = range(len(scoring.CATEGORIES))
# The worth of a writing, from the player's mask of categories after it and from its points.
Worth = Callable[[int, int], float]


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


class TurnValues:
    """The worth of every hand and hold in one turn, under best play."""

    def __init__(self, game: Killer, start: Position, worth: Worth, *, must_score: bool) -> None:
        self._game, self._worth, self._must_score = game, worth, must_score
        self._scored = start.scored[start.status.seat]
        self._access = game.access(start, start.status.seat)
        final = [float("-inf")] * len(rerolls(DICE).hands)
        for mask, hands in choices(self._access, must_score).items():
            worths: dict[int, float] = {}
            for hand, points in hands:
                if points not in worths:
                    worths[points] = worth(self._scored | mask, points)
                if worths[points] > final[hand]:
                    final[hand] = worths[points]
        self._stages = rerolls(DICE).turn(final, game.rolls, may_hold=game.may_hold)

    def worth(self, hand: Hand) -> float:
        """The worth of the turn from here on, before a roll or at a decision."""
        rerolls_left = hand.rolls_left - bool(hand.to_roll)
        return self._stages[rerolls_left][rerolls(DICE).index[hand.dice]]

    def moves(self, hand: Hand) -> dict[str, float]:
        """The worth of every move at a decision, the highest writings first."""
        worths = {
            scoring.spell_writing(writing): self._worth(
                self._scored | scoring.mask(writing), scoring.points(writing)
            )
            for writing in scoring.writings(self._access, hand.dice, self._must_score)
        }
        if hand.rolls_left:
            stage, index = self._stages[hand.rolls_left - 1], rerolls(DICE).index
            holds = selections(hand.dice)[:-1] if self._game.may_hold else [()]
            worths |= {spell("keep", hold): stage[index[hold]] for hold in holds}
        return worths
