"""A line in a list of games to choose among."""

from htpy import Node

from terning.ui import tags as h
from terning.ui.actions import Input
from terning.ui.titles import title_of


def game_switch(game: str, when: Node, players: str, field: Input, *, on: bool) -> Node:
    return h.label(".setting.game-switch")[
        h.span[h.b[title_of(game)], " ", when, h.small[players]],
        h.input(type="checkbox", data_input=field, checked=on),
    ]
