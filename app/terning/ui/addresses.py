"""Cleans addresses that were typed or sent in a chat, and reads and writes house rules in them."""

import re
from urllib.parse import urlencode

from terning.engine.game import Game, State
from terning.engine.options import Options, Value
from terning.games.registry import game_class
from terning.ui.screen import Query

# The keys that sites and apps add to count clicks.
_TRACKER = (
    r"(?:(?:utm|mc|mtm|pk|hsa|gad|fb)?_\w+|\w{0,20}(?:clid|clkid|braid|_source)"
    r"|ref(?:_\w+)?|referrer|source|si|igsh(?:id)?|mibextid|srsltid|mkt_tok|trk|feature)"
)
# An app that sees no query before the "#" adds its own, with "?" or "&" whatever is there.
_TRACKING = re.compile(rf"[?&#]{_TRACKER}(?:=[^?&]*|(?=[?&]|$))", re.IGNORECASE)
_STOPS = ".,;:!?& "
# Final punctuation, quotes and brackets, whether plain or as a browser escapes them.
_ANY_SIGN = re.compile(
    rf"""(?:[{_STOPS})\]}}>'"*…”’»“]|%2[02]|%3E|%C2%BB|%E2%80%(?:A6|9[9CD]))$""", re.IGNORECASE
)
# A name or a search that a player typed may end in punctuation of its own.
_TYPED = re.compile(r"[?&](?:name|q)=([^&]*)&?$")
_MOST_SIGNS = 20
# Any other key is taken for a rule, so that a misspelt one gets its message.
_NOT_A_RULE = ("", "name", "from")


def cleaned(address: str) -> str:
    """The address without tracking parameters, and without punctuation at the end."""
    address = _TRACKING.sub("", address)
    if "?" not in address:
        address = address.replace("&", "?", 1)
    if typed := _TYPED.search(address):
        return address.rstrip(_STOPS if "(" in typed[1] else _STOPS + ")")
    for _sign in range(_MOST_SIGNS):
        # Only the end is searched, since a link can be long.
        address = address[:-9] + _ANY_SIGN.sub("", address[-9:])
    return address


def with_query(path: str, query: str) -> str:
    """The path and its query. Final full stops are escaped, or they would pass for punctuation."""
    stem = query.rstrip(".")
    return f"{path}?{stem}{'%2E' * (len(query) - len(stem))}" if query else path


def spelled(value: Value) -> str:
    return str(value).lower()


def query_of(options: Options) -> str:
    return urlencode({name: spelled(value) for name, value in options.items()})


def query_from(options: Options, origin: str) -> str:
    """The rules page's query. Its back arrow leads to `origin`: "set-up", a game's id, or Home."""
    return query_of(options) + (f"&{urlencode({'from': origin})}" if origin else "")


def route_to(rules: Game[State], name: str = "") -> str:
    """The route to a new game under these rules. It names at least one, or the last used apply."""
    first = rules.declared[0]
    query = query_of(rules.house_rules or {first.name: first.default})
    named = f"&{urlencode({'name': name})}" if name else ""
    return with_query(f"#/new/{rules.key}", query + named)


def read_value(game: str, name: str, text: str) -> Value:
    """The option's value that this text spells. Anything else is left for the rules to refuse."""
    allowed = next((each.allowed for each in game_class(game).declared if each.name == name), ())
    text = text.strip()
    unknown = int(text) if text.isascii() and text.isdigit() and len(text) < 10 else text
    return next((value for value in allowed if spelled(value) == text.lower()), unknown)


def linked_options(game: str, query: Query) -> dict[str, Value]:
    given = {key.strip().lower(): text for key, text in query.items()}
    return {
        name: read_value(game, name, text)
        for name, text in given.items()
        if name not in _NOT_A_RULE
    }


def linked_name(query: Query) -> str:
    return query.get("name", "")
