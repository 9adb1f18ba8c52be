"""A tile for each game."""

from typing import Literal

from terning.games.registry import GAMES
from terning.ui import tags as h
from terning.ui.drawing import cached_html
from terning.ui.icons import die, icon
from terning.ui.tags import Node
from terning.ui.words import _, ngettext


@cached_html
def game_tiles(door: Literal["new", "score"]) -> Node:
    """The tiles lead to set-up at this address. Pads that only keep score are behind that door."""
    games = [_game(key, door) for key, each in GAMES.items() if each.minutes or door == "score"]
    return h.nav(".game-tiles", aria_label=_("New game"))[games]


def _game(key: str, door: str) -> Node:
    listing = GAMES[key]
    fewest, most = listing.players[0], listing.players[-1]
    players = ngettext(
        "{fewest} to {count} player", "{fewest} to {count} players", most, fewest=fewest
    )
    minutes = listing.minutes and h.span(
        role="img", aria_label=_("About {count} minutes", count=listing.minutes)
    )
    return h.a(".game-tile", href=f"#/{door}/{key}")[
        h.span(".tile-dice")[[die(face) for face in listing.dice] or icon("pad")],
        h.strong[_(listing.title)],
        h.span(".blurb")[_(listing.blurb)],
        h.span(".tile-facts")[
            h.span(role="img", aria_label=players)[icon("people"), f"{fewest}–{most}"],
            minutes and minutes[icon("history"), _("{count} min", count=listing.minutes)],
        ],
    ]
