"""A line in a list of games to choose among."""

from terning.ui import tags as h
from terning.ui.actions import Input
from terning.ui.tags import Node


def game_switch(title: str, when: Node, players: str, field: Input, *, on: bool) -> Node:
    return h.label(".setting.game-switch")[
        h.span[h.b[title], " ", when, h.small[players]],
        h.input(type="checkbox", data_input=field, checked=on),
    ]
