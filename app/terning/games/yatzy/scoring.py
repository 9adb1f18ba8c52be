"""The boxes of the Yatzy and Maxi Yatzy pads, and what dice are worth in them."""

from collections.abc import Iterable
from functools import cache
from itertools import permutations, product
from operator import mul
from typing import NamedTuple

from terning.engine.dice import FACES, Dice
from terning.engine.errors import IllegalMove, Translatable, excerpt

_TITLES = {
    "ones": Translatable("Ones"),
    "twos": Translatable("Twos"),
    "threes": Translatable("Threes"),
    "fours": Translatable("Fours"),
    "fives": Translatable("Fives"),
    "sixes": Translatable("Sixes"),
    "one-pair": Translatable("One pair"),
    "two-pairs": Translatable("Two pairs"),
    "three-pairs": Translatable("Three pairs"),
    "three-alike": Translatable("Three alike"),
    "four-alike": Translatable("Four alike"),
    "five-alike": Translatable("Five alike"),
    "small-straight": Translatable("Small straight"),
    "large-straight": Translatable("Large straight"),
    "full-straight": Translatable("Full straight"),
    "full-house": Translatable("Full house"),
    "villa": Translatable("Villa"),
    "tower": Translatable("Tower"),
    "chance": Translatable("Chance"),
    "yatzy": Translatable("Yatzy"),
}
# The upper section: box 0 takes the ones, box 5 the sixes.
UPPER = len(FACES)

_MAXI_ONLY = ("three-pairs", "five-alike", "full-straight", "villa", "tower")
_NUMBERS = dict(zip(_TITLES, FACES, strict=False))
_STRAIGHTS = {"small-straight": FACES[:5], "large-straight": FACES[1:], "full-straight": FACES}
# The sizes of a box's groups of like dice, largest first.
_GROUPS = {
    "one-pair": (2,),
    "two-pairs": (2, 2),
    "three-pairs": (2, 2, 2),
    "three-alike": (3,),
    "four-alike": (4,),
    "five-alike": (5,),
    "full-house": (3, 2),
    "villa": (3, 3),
    "tower": (4, 2),
}

# One player's column: the points in each box, or None while it is empty.
Scorecard = tuple[int | None, ...]


class Pad(NamedTuple):
    dice: int
    boxes: tuple[str, ...]
    titles: tuple[Translatable, ...]
    yatzy: int
    # Whether two groups in a box may show the same face.
    same_faces: bool = False

    def points(self, box: int, dice: Dice) -> int:
        name = self.boxes[box]
        counting = self.counted(name, dice)
        return self.yatzy if counting and name == "yatzy" else sum(counting)

    def counted(self, name: str, dice: Dice) -> Dice:
        """The dice that count in a box: none if they do not fit."""
        if name in _GROUPS:
            return _best_groups(_GROUPS[name], dice, self.same_faces)
        if name in _NUMBERS:
            return (_NUMBERS[name],) * dice.count(_NUMBERS[name])
        if name in _STRAIGHTS:
            return _STRAIGHTS[name] if set(dice).issuperset(_STRAIGHTS[name]) else ()
        return dice if name == "chance" or dice[0] == dice[-1] else ()

    def amounts(self, box: int) -> tuple[int, ...]:
        """Every score that some dice give in this box, and 0, lowest first."""
        return _amounts(self, self.boxes[box])

    def title(self, box: int) -> Translatable:
        return self.titles[box]

    def title_of(self, name: str) -> Translatable:
        return self.titles[self.boxes.index(name)]

    def spell(self, box: int) -> str:
        return f"write {self.boxes[box]}"

    def spell_entry(self, box: int, points: int) -> str:
        return f"enter {self.boxes[box]} {points}"

    def read(self, words: list[str]) -> int:
        name = " ".join(words)
        if not name:
            raise IllegalMove("Say which box to write in.")
        if name not in self.boxes:
            raise IllegalMove("This pad has no box called “{word}”.", word=excerpt(name))
        return self.boxes.index(name)


def _pad(dice: int, titles: dict[str, Translatable], yatzy: int) -> Pad:
    return Pad(dice, tuple(titles), tuple(titles.values()), yatzy)


YATZY = _pad(5, {name: title for name, title in _TITLES.items() if name not in _MAXI_ONLY}, 50)
# A title of its own, since Norwegian calls this box "hus" on one pad and "hytte" on the other.
MAXI = _pad(6, _TITLES | {"full-house": Translatable("House")}, 100)


@cache
def _amounts(pad: Pad, name: str) -> tuple[int, ...]:
    # Without going through every hand, which would show as a pause on a slow tablet.
    found: Iterable[int]
    if name in _GROUPS:
        sizes = _GROUPS[name]
        count = len(sizes)
        ways = product(FACES, repeat=count) if pad.same_faces else permutations(FACES, count)
        found = (sum(map(mul, sizes, faces)) for faces in ways)
    elif name in _NUMBERS:
        found = (_NUMBERS[name] * count for count in range(pad.dice + 1))
    elif name in _STRAIGHTS:
        found = [sum(_STRAIGHTS[name])]
    else:
        found = range(pad.dice, 6 * pad.dice + 1) if name == "chance" else [pad.yatzy]
    return tuple(sorted({0, *found}))


def _best_groups(sizes: tuple[int, ...], dice: Dice, same_faces: bool) -> Dice:
    taken: Dice = ()
    for size in sizes:
        for face in reversed(dice):
            if dice.count(face) - taken.count(face) >= size and (same_faces or face not in taken):
                taken += (face,) * size
                break
        else:
            return ()
    return tuple(sorted(taken))


def upper_sum(card: Scorecard) -> int:
    return sum(filter(None, card[:UPPER]))


def empty_boxes(card: Scorecard) -> list[int]:
    return [box for box, points in enumerate(card) if points is None]
