"""The screen at an address."""

from urllib.parse import parse_qsl, unquote

from terning.engine.errors import Refusal
from terning.features.registry import FEATURES
from terning.ui.screen import Screen
from terning.ui.shell import Shell

SCREENS = {route: find for each in FEATURES for route, find in each.screens.items()}
_INSTEAD = {kind: find for each in FEATURES for kind, find in each.screens_for_refusals.items()}


def screen_at(app: Shell, address: str) -> Screen:
    """Raises a `Refusal` that says why there is none."""
    path, _, query = address.removeprefix("#").partition("?")
    place, _, name = path.strip("/").partition("/")
    if not (find := SCREENS.get(f"{place}/*" if name else place)):
        raise Refusal("There is no page at this address.")
    given = app, unquote(name), dict(parse_qsl(query, keep_blank_values=True))
    try:
        return find()(*given)
    except tuple(_INSTEAD) as refusal:
        return _INSTEAD[type(refusal)]()(*given)
