"""Home's tiles: one for each game, and the other ways to start playing."""

from terning.features.registry import FEATURES
from terning.games.registry import GAMES
from terning.ui import tags as h
from terning.ui.actions import Action
from terning.ui.drawing import cached_html
from terning.ui.icons import die, icon
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.words import _, ngettext

COMPUTER = Action("computer")


@cached_html
def game_tiles(computers_game: str) -> Node:
    games = [_game(key) for key, each in GAMES.items() if each.minutes]
    duel = _("{game}, at once", game=title_of(computers_game))
    first, *rest = (
        h.a(".tool", href=tool.address)[_tool(tool.symbol, _(tool.title), _(tool.blurb))]
        for tool in filter(None, (each.tool for each in FEATURES))
    )
    tools = [
        first,
        h.button(".tool", type="button", data_do=COMPUTER())[
            _tool("computer", _("Play the computer"), duel)
        ],
        [
            h.a(".tool", href=f"#/new/{key}")[_tool("pad", _(each.title), _(each.blurb))]
            for key, each in GAMES.items()
            if not each.minutes
        ],
        rest,
    ]
    return h.section[h.h2[_("New game")], h.div(".game-tiles")[games], h.div(".tools")[tools]]


def _game(key: str) -> Node:
    listing = GAMES[key]
    fewest, most = listing.players[0], listing.players[-1]
    players = ngettext(
        "{fewest} to {count} player", "{fewest} to {count} players", most, fewest=fewest
    )
    duration = _("About {count} minutes", count=listing.minutes)
    return h.a(".game-tile", href=f"#/new/{key}")[
        h.span(".tile-dice")[[die(face) for face in listing.dice]],
        h.strong[_(listing.title)],
        h.span(".blurb")[_(listing.blurb)],
        h.span(".tile-facts")[
            h.span(role="img", aria_label=players)[icon("people"), f"{fewest}–{most}"],
            h.span(role="img", aria_label=duration)[
                icon("history"), _("{count} min", count=listing.minutes)
            ],
        ],
    ]


def _tool(symbol: str, title: str, blurb: str) -> Node:
    return [icon(symbol), h.strong[title], h.span(".blurb")[blurb]]
