"""A range coder: the likelier a choice is, the fewer bits it takes up.

A choice is an index into a list of weights, which both ends must know. The standard library has
no such coder, and deflate makes a game's dice more than twice as long.
"""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

_BYTES = 6
_NARROWEST = 1 << 8 * (_BYTES - 1)


class Encoder:
    def __init__(self) -> None:
        # One long number, so that a carry needs no care.
        self._low, self._width, self._length = 0, 1 << 8 * _BYTES, _BYTES

    def put(self, weights: Sequence[int], choice: int) -> None:
        unit = self._width // sum(weights)
        self._low += unit * sum(weights[:choice])
        self._width = unit * weights[choice]
        while self._width < _NARROWEST:
            self._low, self._width, self._length = (
                self._low << 8,
                self._width << 8,
                self._length + 1,
            )

    def finish(self) -> bytes:
        """The coded bytes: the first number in the range that ends in zeros, without those."""
        rounded_up = self._low + _NARROWEST - 1
        return rounded_up.to_bytes(self._length)[: 1 - _BYTES]


class Decoder:
    def __init__(self, data: bytes) -> None:
        self._rest = iter(data[_BYTES:])
        self._offset = int.from_bytes(data[:_BYTES].ljust(_BYTES, b"\0"))
        self._width = 1 << 8 * _BYTES

    def take(self, weights: Sequence[int]) -> int:
        """Decode the next choice. Raises `IndexError` if no encoder could have written it."""
        ends = list(accumulate(weights))
        unit = self._width // ends[-1]
        choice = bisect_right(ends, self._offset // unit)
        self._offset -= unit * (ends[choice] - weights[choice])
        self._width = unit * weights[choice]
        while self._width < _NARROWEST:
            self._offset, self._width = self._offset << 8 | next(self._rest, 0), self._width << 8
        return choice
