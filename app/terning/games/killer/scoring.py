"""Killer's ten categories, and the ways that dice can be written into them.

A set of categories is a bit mask: bit 0 is `ones`, bit 9 is `sequences`.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from terning.engine.dice import FACES, Dice, read_dice, selections, without
from terning.engine.errors import IllegalMove, Translatable, excerpt

TITLES = {
    "ones": Translatable("Ones"),
    "twos": Translatable("Twos"),
    "threes": Translatable("Threes"),
    "fours": Translatable("Fours"),
    "fives": Translatable("Fives"),
    "sixes": Translatable("Sixes"),
    "triple": Translatable("Triple"),
    "bulls-eye": Translatable("Bull's eye"),
    "doubles": Translatable("Doubles"),
    "sequences": Translatable("Sequences"),
}
CATEGORIES = tuple(TITLES)
TRIPLE, BULLS_EYE, DOUBLES, SEQUENCES = range(6, 10)
ALL = (1 << len(CATEGORIES)) - 1
NUMBERS = (1 << 6) - 1
TO_OPEN = 3

_TAKES = {
    TRIPLE: Translatable("three alike"),
    BULLS_EYE: Translatable("two different pairs"),
    DOUBLES: Translatable("one pair or two"),
    SEQUENCES: Translatable("four in a row"),
}
# Dice that fit, for each category.
EXAMPLES = (*((face,) * TO_OPEN for face in FACES), (5, 5, 5), (3, 3, 6, 6), (4, 4), (1, 2, 3, 4))


class Entry(NamedTuple):
    category: int
    dice: Dice


# One turn's entries, in sheet order.
Writing = tuple[Entry, ...]


class Access(NamedTuple):
    """Where a player may write: the closed categories, and the numbers open to them."""

    closed: int
    opened: int

    def admits(self, entry: Entry) -> bool:
        return not self.closed >> entry.category & 1 and not self.too_few(entry)

    def too_few(self, entry: Entry) -> bool:
        unopened = NUMBERS & ~self.opened
        return bool(unopened >> entry.category & 1) and len(entry.dice) < TO_OPEN


def takes(category: int) -> Translatable:
    return _TAKES.get(category, Translatable("only dice of that number"))


def points(writing: Writing) -> int:
    return sum(sum(entry.dice) for entry in writing)


def mask(writing: Writing) -> int:
    return sum(1 << entry.category for entry in writing)


def members(categories: int) -> list[int]:
    return [category for category in range(len(CATEGORIES)) if categories >> category & 1]


def fits(category: int, dice: Dice) -> bool:
    size, faces = len(dice), len(set(dice))
    pairs = dice[::2] == dice[1::2]
    if category == TRIPLE:
        return size == 3 and faces == 1
    if category == BULLS_EYE:
        return size == 4 and pairs and faces == 2
    if category == DOUBLES:
        return size in (2, 4) and pairs
    if category == SEQUENCES:
        return size == faces == 4 and dice[-1] - dice[0] == 3
    return faces == 1 and dice[0] == category + 1


@cache
def _categories_for(dice: Dice) -> tuple[int, ...]:
    return tuple(category for category in range(len(CATEGORIES)) if fits(category, dice))


@cache
def entries(dice: Dice) -> tuple[Entry, ...]:
    """Every entry that some of these dice could make on an open sheet, in sheet order."""
    picks = selections(dice)
    return tuple(sorted(Entry(each, pick) for pick in picks for each in _categories_for(pick)))


def missed(access: Access, writing: Writing, spare: Dice) -> Entry | None:
    """An entry that the spare dice could still make or enlarge."""
    used = mask(writing)
    for entry in entries(spare):
        if used >> entry.category & 1:
            written = next(each.dice for each in writing if each.category == entry.category)
            if fits(entry.category, tuple(sorted(written + entry.dice))):
                return entry
        elif access.admits(entry):
            return entry
    return None


def _splits(access: Access, dice: Dice, first: int) -> Iterator[tuple[Writing, Dice]]:
    yield (), dice
    for entry in entries(dice):
        if entry.category >= first and access.admits(entry):
            for rest, spare in _splits(access, without(dice, entry.dice), entry.category + 1):
                yield (entry, *rest), spare


@lru_cache(maxsize=256)
def writings(access: Access, dice: Dice, must_score: bool) -> tuple[Writing, ...]:
    """Every legal way to write the dice, the highest first."""
    legal = [
        writing
        for writing, spare in _splits(access, dice, 0)
        if not (must_score and missed(access, writing, spare))
    ]
    return tuple(sorted(legal, key=lambda writing: (-points(writing), len(writing))))


def spell_writing(writing: Writing) -> str:
    words = (f"{CATEGORIES[category]}={''.join(map(str, dice))}" for category, dice in writing)
    return " ".join(["write", *words])


def read_writing(words: list[str]) -> Writing:
    found: dict[int, Dice] = {}
    for word in words:
        name, _, faces = word.partition("=")
        if name not in TITLES or not faces:
            raise IllegalMove("“{word}” is not an entry such as fives=555.", word=excerpt(word))
        if CATEGORIES.index(name) in found:
            raise IllegalMove("{category} takes one entry a turn.", category=TITLES[name])
        found[CATEGORIES.index(name)] = read_dice(faces)
    return tuple(sorted(Entry(*each) for each in found.items()))


def check_writing(access: Access, dice: Dice, writing: Writing, must_score: bool) -> None:
    spare = dice
    for entry in writing:
        title = TITLES[CATEGORIES[entry.category]]
        without(dice, entry.dice)
        if access.closed >> entry.category & 1:
            raise IllegalMove("The category {category} is closed.", category=title)
        if not fits(entry.category, entry.dice):
            raise IllegalMove(
                "{category} takes {what}, not {dice}.",
                category=title,
                what=takes(entry.category),
                dice=entry.dice,
            )
        if access.too_few(entry):
            raise IllegalMove("It takes at least three dice to open {category}.", category=title)
        if entry.dice not in selections(spare):
            raise IllegalMove("Each die can be used only once.")
        spare = without(spare, entry.dice)
    if must_score and (more := missed(access, writing, spare)):
        raise IllegalMove(
            "Dice that can score must be written: {dice} still fits {category}.",
            dice=more.dice,
            category=TITLES[CATEGORIES[more.category]],
        )
