"""The log as one short string, such as r111356k1115, so that a thousand games fit in storage."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from operator import itemgetter
from string import ascii_uppercase
from typing import cast

from terning.engine.errors import BadSave, excerpt
from terning.engine.match import Step

# These letters are part of the save format and can never change. A move that they cannot
# spell is kept whole in brackets, so a new game needs none.
_DICE_VERBS = {"r": "roll", "k": "keep", "b": "bank", "f": "final"}
_OTHER_VERBS = {
    "w": "write",
    "t": "total",
    "e": "end",
    "l": "leave",
    "s": "stand",
    "c": "claim",
    "a": "accept",
    "h": "challenge",
    "o": "concede",
    "x": "lose",
}
_BOXES = (
    *("ones", "twos", "threes", "fours", "fives", "sixes"),
    *("triple", "bulls-eye", "doubles", "sequences"),
    *("one-pair", "two-pairs", "three-pairs", "three-alike", "four-alike", "five-alike"),
    *("small-straight", "large-straight", "full-straight", "full-house"),
    *("villa", "tower", "chance", "yatzy"),
)
_WORD_OF = _DICE_VERBS | _OTHER_VERBS | dict(zip(ascii_uppercase, _BOXES, strict=False))
_LETTER_OF = {word: letter for letter, word in _WORD_OF.items()}

# The last alternative takes any stray character, so that damage is never skipped.
_PIECE = re.compile(r"[a-z][0-9A-Z]{0,40}|\([^()]{0,999}\)|.", re.DOTALL)
_IN_BRACKETS = re.compile(r"\([^()]{0,999}\)")
_ENTRY = re.compile(r"([A-Z]?)([0-9]*)")
_ESCAPES = (("%", "%25"), ("(", "%28"), (")", "%29"))


@lru_cache(maxsize=4096)
def _packed(move: str) -> str:
    piece = "".join(_LETTER_OF.get(word, word) for word in move.replace("=", " ").split())
    if _PIECE.fullmatch(piece) and _spelled(piece) == move:
        return piece
    for sign, escape in _ESCAPES:
        move = move.replace(sign, escape)
    return f"({move})"


@lru_cache(maxsize=4096)
def _spelled(piece: str) -> str | None:
    letter, rest = piece[0], piece[1:]
    if letter == "(" and rest:
        for sign, escape in reversed(_ESCAPES):
            rest = rest.replace(escape, sign)
        return rest[:-1]
    if letter in _DICE_VERBS:
        return " ".join([_DICE_VERBS[letter], *rest])
    if letter not in _OTHER_VERBS:
        return None
    entries = [(_WORD_OF.get(box, box), digits) for box, digits in _ENTRY.findall(rest)]
    words = ["=".join(filter(None, entry)) for entry in entries if any(entry)]
    return " ".join([_OTHER_VERBS[letter], *words])


def pack(moves: Iterable[str]) -> str:
    return "".join(map(_packed, moves))


def unpack(packed: str, most: int | None = None) -> list[str]:
    """The plain moves, stopping as soon as there are more than `most`."""
    found = islice(_PIECE.finditer(packed), None if most is None else most + 1)
    pieces = list(map(itemgetter(0), found))
    moves = list(map(_spelled, pieces))
    if None in moves:
        at = moves.index(None)
        raise BadSave(
            "Move {number} is damaged: “{move}”.", number=at + 1, move=excerpt(pieces[at])
        )
    return cast(list[str], moves)


def spelled_out(packed: str) -> Iterator[str]:
    """The moves that no letter stands for, such as `join Cai`, found without reading the rest."""
    return filter(None, (_spelled(found[0]) for found in _IN_BRACKETS.finditer(packed)))


def before_damage(packed: str) -> list[str]:
    """The plain moves up to any damage, less the one next to it, which may have lost its end."""
    moves = list(map(_spelled, _PIECE.findall(packed)))
    return cast(list[str], moves[: max(moves.index(None) - 1, 0)] if None in moves else moves)


class Packer:
    """Packs a growing log, redoing only what has changed since the last time."""

    def __init__(self) -> None:
        self._steps: list[Step] = []
        self._pieces: list[str] = []

    def pack(self, steps: list[Step]) -> str:
        kept = min(len(steps), len(self._steps))
        # Lists compare identical items without looking inside, so this takes microseconds.
        if steps[:kept] != self._steps[:kept]:
            kept = 0
        self._steps[kept:] = steps[kept:]
        self._pieces[kept:] = [_packed(step.move) for step in steps[kept:]]
        return "".join(self._pieces)
