"""A QR code. Only segno's encoder is shipped: its writers would bring XML and HTTP along."""

from itertools import groupby

from htpy import Node
from segno.encoder import encode

from terning.ui import tags as h

# The empty margin that a reader needs, in modules.
_QUIET = 4


def qr_code(text: str, label: str) -> Node:
    code = encode(text, error="m", micro=False)  # type: ignore[no-untyped-call]
    matrix: list[bytearray] = code.matrix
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
