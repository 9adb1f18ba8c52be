"""The app's icon, a die on felt, drawn as SVG and as the PNGs that home screens want."""

from io import BytesIO

from PIL import Image, ImageDraw

FELT, _SHADOW, _IVORY, _INK, _ACCENT = "#1f5c46", "#154232", "#fbf6ea", "#2a2420", "#c2471d"
_TILT = -12

# Rounded squares, bottom first, as (x, y, half a side, corner radius, colour). The icon runs from
# -50 to 50, and the die stays inside the circle of radius 40 that no mask may cut.
_PIPS = [(x, y, 5.2, 5.2, _INK) for x in (-14, 14) for y in (-14, 14)]
_DIE = [(0.5, 3, 28, 11, _SHADOW), (0, 0, 28, 11, _IVORY), *_PIPS, (0, 0, 5.2, 5.2, _ACCENT)]
_CORNER = 22
# Pillow draws hard edges, so the icon is drawn at this many pixels to a unit and then shrunk.
_SCALE = 15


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


def _die_on_felt() -> Image.Image:
    picture = Image.new("RGB", (100 * _SCALE, 100 * _SCALE), FELT)
    pen = ImageDraw.Draw(picture)
    for x, y, half, radius, colour in _DIE:
        box = [round((50 + edge) * _SCALE) for edge in (x - half, y - half, x + half, y + half)]
        pen.rounded_rectangle(box, round(radius * _SCALE), colour)
    return picture.rotate(-_TILT, Image.Resampling.BILINEAR, fillcolor=FELT)


def _with_round_corners(square: Image.Image) -> Image.Image:
    mask = Image.new("L", square.size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *square.size), _CORNER * _SCALE, "white")
    return Image.merge("RGBA", (*square.split(), mask))


def _png(picture: Image.Image, size: int) -> bytes:
    file = BytesIO()
    picture.resize((size, size), Image.Resampling.BOX).save(file, "PNG")
    return file.getvalue()


def icons() -> dict[str, bytes]:
    """The icon files, by path. Maskable and touch icons are square: the system cuts the corners."""
    square = _die_on_felt()
    rounded = _with_round_corners(square)
    return {
        "icons/icon.svg": _svg(),
        "icons/192.png": _png(rounded, 192),
        "icons/512.png": _png(rounded, 512),
        "icons/maskable.png": _png(square, 512),
        "icons/apple-touch.png": _png(square, 180),
    }
