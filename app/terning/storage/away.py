"""Which seats play on another device. This differs by device, so no record or backup holds it."""

from collections.abc import Iterable

from terning.storage.buffered import LOCAL
from terning.storage.ids import family
from terning.storage.store import Store

_SETTING = LOCAL + "away"
_MOST_GAMES = 50


def seats_away(store: Store, game_id: str) -> list[int] | None:
    """The seats of a game that play on another device, or None if nobody has said."""
    seats = store.setting(_SETTING, dict[str, object]()).get(family(game_id))
    return [seat for seat in seats if type(seat) is int] if isinstance(seats, list) else None


def remember_away(store: Store, game_id: str, seats: Iterable[int]) -> None:
    games = store.setting(_SETTING, dict[str, object]())
    games.pop(family(game_id), None)
    games[family(game_id)] = sorted(seats)
    store.remember(_SETTING, dict(list(games.items())[-_MOST_GAMES:]))
