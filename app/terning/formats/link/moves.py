"""Compresses packed moves, such as r111356k1115, to hardly more bits than the dice need.

No rule of any game is asked, so a link outlives any change to them. A roll is coded by its
chance, dice that are kept by what they were picked from, and all else by what came before.
Every number here is part of the link's format.
"""

import re
from collections import Counter
from collections.abc import Hashable
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod

from terning.formats.link.range_coder import Decoder, Encoder

_FACES, _MOST_DICE, _PICKING_VERBS = b"123456", 6, b"kb"
_PIECE = re.compile(rb"[rkb](?=[1-6]{1,6}(?![0-9]))1*2*3*4*5*6*(?![0-9])|.", re.DOTALL)
# What a piece is: one of the 256 bytes, or one of these.
_ROLL, _PICK = 256, 257
_KINDS = 258


@cache
def _rolls(count: int) -> tuple[list[bytes], list[int]]:
    """Every roll of this many dice, and in how many ways each can fall."""
    rolls = list(map(bytes, combinations_with_replacement(_FACES, count)))
    return rolls, [factorial(count) // prod(map(factorial, Counter(r).values())) for r in rolls]


class _Model:
    """What the writer and the reader have both learnt from the moves so far."""

    def __init__(self) -> None:
        self._weights: dict[Hashable, list[int]] = {}
        self.kind = 0
        self.roll = b""
        # The last move's letter, and how many dice it left.
        self.after = (0, 0)

    def weights(self, situation: Hashable, choices: int) -> list[int]:
        if situation not in self._weights:
            self._weights[situation] = [1] * choices
        return self._weights[situation]

    def situation_of(self, face: int, picked: bytes) -> tuple[Hashable, int]:
        """The situation for coding how many dice of a face are picked, and its choice count."""
        count = self.roll.count(face)
        return ("pick", face if face in b"15" else 0, count, bool(picked)), count + 1

    def note(self, kind: int, piece: bytes) -> None:
        self.kind = kind
        if kind == _ROLL:
            self.roll = piece[1:]
        self.after = piece[0], len(self.roll) - len(piece[1:]) if kind == _PICK else 0


class _Writer(_Model):
    def __init__(self) -> None:
        super().__init__()
        self.encoder = Encoder()

    def write(self, piece: bytes) -> None:
        letter, dice = piece[0], piece[1:]
        if dice and letter not in _PICKING_VERBS:
            self._put(self.kind, _KINDS, _ROLL)
            self._put(("dice", self.after), _MOST_DICE, len(dice) - 1)
            rolls, ways = _rolls(len(dice))
            self.encoder.put(ways, rolls.index(dice))
            self.note(_ROLL, piece)
        elif dice and Counter(dice) <= Counter(self.roll):
            self._put(self.kind, _KINDS, _PICK)
            picked = b""
            for face in sorted(set(self.roll)):
                self._put(*self.situation_of(face, picked), dice.count(face))
                picked += bytes([face]) * dice.count(face)
            self._put(("verb", len(self.roll) - len(dice)), 2, _PICKING_VERBS.index(letter))
            self.note(_PICK, piece)
        else:
            for byte in piece:
                self._put(self.kind, _KINDS, byte)
                self.note(byte, bytes([byte]))

    def _put(self, situation: Hashable, choices: int, choice: int) -> None:
        weights = self.weights(situation, choices)
        self.encoder.put(weights, choice)
        weights[choice] += choices


class _Reader(_Model):
    def __init__(self, data: bytes) -> None:
        super().__init__()
        self._decoder = Decoder(data)

    def read(self) -> bytes:
        kind = self._take(self.kind, _KINDS)
        if kind == _ROLL:
            rolls, ways = _rolls(self._take(("dice", self.after), _MOST_DICE) + 1)
            piece = b"r" + rolls[self._decoder.take(ways)]
        elif kind == _PICK:
            picked = b""
            for face in sorted(set(self.roll)):
                picked += bytes([face]) * self._take(*self.situation_of(face, picked))
            verb = self._take(("verb", len(self.roll) - len(picked)), 2)
            piece = bytes([_PICKING_VERBS[verb]]) + picked
        else:
            piece = bytes([kind])
        self.note(kind, piece)
        return piece

    def _take(self, situation: Hashable, choices: int) -> int:
        weights = self.weights(situation, choices)
        choice = self._decoder.take(weights)
        weights[choice] += choices
        return choice


def compressed(packed: bytes) -> bytes:
    writer = _Writer()
    for piece in _PIECE.findall(packed):
        writer.write(piece)
    return writer.encoder.finish()


def decompressed(data: bytes, size: int) -> bytes:
    """The first `size` bytes of the packed moves. Raises `IndexError` for damaged data."""
    reader, packed = _Reader(data), bytearray()
    while len(packed) < size:
        packed += reader.read()
    return bytes(packed[:size])
