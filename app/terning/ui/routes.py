"""The page's addresses. They are public: none may be removed or change its meaning."""

from importlib import import_module
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl, unquote

from terning.engine.errors import Refusal
from terning.ui.screen import Screen

if TYPE_CHECKING:
    from terning.ui.app import App

# A "*" stands for a game's key or a saved game's id. Each module exports SCREEN.
SCREENS = {
    "": "home",
    "new/*": "set_up",
    "game/*": "play.screen",
    "rules/*": "rules",
    "print/*": "printout",
    "blank/*": "blank",
    "history": "history",
    "history/*": "replay",
    "review/*": "review",
    "players": "players",
    "dice": "dice",
    "saves": "saves",
}


def screen_at(app: "App", route: str) -> Screen:
    path, _, query = route.removeprefix("#").partition("?")
    place, _, name = path.strip("/").partition("/")
    module = SCREENS.get(f"{place}/*" if name else place)
    if module is None:
        raise Refusal("There is no page at this address.")
    kind = import_module(f"terning.ui.screens.{module}").SCREEN
    screen: Screen = kind(app, unquote(name), dict(parse_qsl(query, keep_blank_values=True)))
    return screen
