"""Solid dice in flight. browser/flight.py moves them."""

from collections.abc import Sequence

from terning.engine.dice import Dice
from terning.ui import tags as h
from terning.ui.actions import CLOSE
from terning.ui.drawing import cached_html
from terning.ui.tags import Node, trusted

# It covers the page, so that a tap anywhere ends the wait.
SHIELD = h.render(h.div(".shield", data_do=CLOSE()))
# For each face on top, the faces to the right and in front, as on a real die.
_BESIDE = {1: (3, 2), 2: (1, 3), 3: (2, 1), 4: (1, 2), 5: (3, 1), 6: (2, 3)}


@cached_html
def _cube(top: int) -> Node:
    faces = [each for face in (top, *_BESIDE[top]) for each in (face, 7 - face)]
    return h.div(".mover")[h.div(".cube")[[h.b(class_=f"pips-{face}") for face in faces]]]


def in_flight(dice: Dice, held: Sequence[str]) -> str:
    """Cubes that end with these faces up. `held` is the HTML of the dice that stay aside."""
    aside = h.div(".held")[trusted("".join(held))]
    return h.render([h.div(".throw")[aside, h.div(".cubes")[list(map(_cube, dice))]], SHIELD])
