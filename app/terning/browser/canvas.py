"""Draws a picture on a canvas, in the page's own typeface."""

from binascii import a2b_base64
from typing import Any

import js

from terning.ui.picture import Label, Picture, Shape


def png(picture: Picture) -> bytes:
    canvas = js.document.createElement("canvas")
    canvas.width, canvas.height = picture.width, picture.height
    pen = canvas.getContext("2d")
    pen.lineCap = pen.lineJoin = "round"
    pen.textBaseline = "middle"
    family = js.getComputedStyle(js.document.body).fontFamily
    for mark in picture.marks:
        pen.fillStyle = pen.strokeStyle = mark.colour
        if isinstance(mark, Shape):
            _trace(pen, mark)
        else:
            _write(pen, mark, family)
    return a2b_base64(canvas.toDataURL("image/png").partition(",")[2])


def _trace(pen: Any, shape: Shape) -> None:
    pen.setTransform(shape.scale, 0, 0, shape.scale, *shape.at)
    path = js.Path2D.new(shape.path)
    if shape.stroke:
        pen.lineWidth = shape.stroke
        pen.stroke(path)
    else:
        pen.fill(path)
    pen.resetTransform()


def _write(pen: Any, label: Label, family: str) -> None:
    pen.textAlign = label.align
    pen.font = f"{label.weight} {label.size}px {family}"
    if (width := pen.measureText(label.text).width) > label.room:
        pen.font = f"{label.weight} {label.size * label.room / width:.1f}px {family}"
    pen.fillText(label.text, *label.at)
