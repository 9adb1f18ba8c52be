"""Draws QR codes. Only segno's encoder is shipped: its writers would bring XML and HTTP along."""

from itertools import groupby
from string import ascii_uppercase, digits

from segno.encoder import DataOverflowError, encode

from terning.ui import tags as h
from terning.ui.tags import Node

# The empty margin that a reader needs, in modules.
_QUIET = 4
# 117 modules a side. On a phone's screen, a denser code has modules too small for a camera.
DENSEST_VERSION = 25


def qr_code(text: str, label: str) -> Node:
    """A QR code for printing, with medium error correction since paper gets worn."""
    code = encode(text, error="m", micro=False)  # type: ignore[no-untyped-call]
    return _drawn(code.matrix, label)


def screen_code(address: str, label: str) -> Node:
    """A screen's QR code for a long address that ends in capitals and digits. None if too dense."""
    # Capitals and digits take 5.5 bits each, not 8, in a segment of their own.
    start = address.rstrip(ascii_uppercase + digits)
    segments = [start, address[len(start) :]]
    try:
        # Trying all eight masks takes most of the time, and does little for data that looks random.
        code = encode(segments, error="l", mask=0, micro=False)  # type: ignore[no-untyped-call]
    except DataOverflowError:
        return None
    return _drawn(code.matrix, label) if code.version <= DENSEST_VERSION else None


def _drawn(matrix: list[bytearray], label: str) -> Node:
    runs = []
    for y, modules in enumerate(matrix, _QUIET):
        x = _QUIET
        for dark, run in groupby(modules):
            length = len(list(run))
            if dark:
                runs.append(f"M{x} {y}h{length}v1h-{length}z")
            x += length
    size = len(matrix) + 2 * _QUIET
    return h.svg(".qr", viewBox=f"0 0 {size} {size}", role="img", aria_label=label)[
        h.rect(width=size, height=size, fill="#fff"), h.path(d="".join(runs), fill="#000")
    ]
