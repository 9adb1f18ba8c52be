"""House rules in an address, as people type it and as apps pass it on."""

from urllib.parse import urlencode

from terning.engine.game import Game, State
from terning.engine.options import Options, Value
from terning.games.registry import game_class
from terning.ui.addresses import with_query
from terning.ui.screen import Query

# Any other key is taken for a rule, so that a misspelt one gets its message.
_NOT_A_RULE = ("", "name", "from")


def spelled(value: Value) -> str:
    return str(value).lower()


def query_of(options: Options) -> str:
    return urlencode({name: spelled(value) for name, value in options.items()})


def query_from(options: Options, origin: str) -> str:
    """For the rules page, whose back arrow leads to `origin`: "set-up", a game's id, or Home."""
    return query_of(options) + (f"&{urlencode({'from': origin})}" if origin else "")


def route_to(rules: Game[State], name: str = "") -> str:
    """A new game under these rules. With no rule at all, the link would mean those used last."""
    first = rules.declared[0]
    query = query_of(rules.house_rules or {first.name: first.default})
    named = f"&{urlencode({'name': name})}" if name else ""
    return with_query(f"#/new/{rules.key}", query + named)


def read_value(game: str, name: str, text: str) -> Value:
    """The option's value that is spelled so. Anything else stays text, for the rules to refuse."""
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
