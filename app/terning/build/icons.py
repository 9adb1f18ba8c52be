"""The app's icon, a die on felt, drawn as SVG and as the PNGs that home screens want."""

import struct
import zlib
from functools import partial
from math import cos, hypot, radians, sin
from pathlib import Path

from terning.build import cache

FELT, _SHADOW, _IVORY, _INK, _ACCENT = "#1f5c46", "#154232", "#fbf6ea", "#2a2420", "#c2471d"
_TILT = -12

# Rounded squares, bottom first, as (x, y, half a side, corner radius, colour). The icon runs from
# -50 to 50, and the die stays inside the circle of radius 40 that no mask may cut.
_PIPS = [(x, y, 5.2, 5.2, _INK) for x in (-14, 14) for y in (-14, 14)]
_DIE = [(0.5, 3, 28, 11, _SHADOW), (0, 0, 28, 11, _IVORY), *_PIPS, (0, 0, 5.2, 5.2, _ACCENT)]
_CORNER = 22


def _svg() -> bytes:
    shapes = "".join(
        f'<rect x="{x - half:g}" y="{y - half:g}" width="{2 * half:g}" height="{2 * half:g}" '
        f'rx="{radius:g}" fill="{colour}"/>'
        for x, y, half, radius, colour in _DIE
    )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">'
        f'<rect x="-50" y="-50" width="100" height="100" rx="{_CORNER}" fill="{FELT}"/>'
        f'<g transform="rotate({_TILT}) scale(1.2)">{shapes}</g></svg>'
    ).encode()


def _cover(x: float, y: float, half: float, radius: float, pixel: float) -> float:
    """How much of the pixel at (x, y) lies inside a rounded square about the origin."""
    if abs(x) > half + pixel or abs(y) > half + pixel:
        return 0
    across, down = abs(x) - half + radius, abs(y) - half + radius
    distance = hypot(max(across, 0), max(down, 0)) + min(max(across, down), 0) - radius
    return min(1, max(0, 0.5 - distance / pixel))


def _png(size: int, corner: float) -> bytes:
    pixel, turn_x, turn_y = 100 / size, cos(radians(_TILT)), sin(radians(_TILT))
    centres = [(index + 0.5) * pixel - 50 for index in range(size)]
    felt = list(bytes.fromhex(FELT[1:]))
    rows = bytearray()
    for y in centres:
        rows.append(0)  # This row is not filtered.
        for x in centres:
            across, down = x * turn_x + y * turn_y, y * turn_x - x * turn_y
            colour = felt
            for left, top, half, radius, paint in _DIE:
                if share := _cover(across - left, down - top, half, radius, pixel):
                    pairs = zip(colour, bytes.fromhex(paint[1:]), strict=True)
                    colour = [round(under + (over - under) * share) for under, over in pairs]
            rows.extend([*colour, round(255 * _cover(x, y, 50, corner, pixel))])
    rgba_header = struct.pack(">2I5B", size, size, 8, 6, 0, 0, 0)
    chunks = (b"IHDR" + rgba_header, b"IDAT" + zlib.compress(rows, 9), b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


def icons() -> dict[str, bytes]:
    """Android and iOS cut their own corners, so the maskable and touch icons are square."""
    shapes = {
        "192": (192, _CORNER),
        "512": (512, _CORNER),
        "maskable": (512, 0),
        "apple-touch": (180, 0),
    }
    drawing = cache.digest(Path(__file__).read_bytes())
    return {"icons/icon.svg": _svg()} | {
        f"icons/{name}.png": cache.remembered(f"icons/{drawing}-{name}.png", partial(_png, *shape))
        for name, shape in shapes.items()
    }
