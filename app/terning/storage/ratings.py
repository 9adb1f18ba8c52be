"""Each person's latest ratings, kept so that set-up need not study any game to know them."""

from terning.formats.record import compact
from terning.storage.buffered import LOCAL
from terning.storage.store import Store

_RATINGS = LOCAL + "ratings:"


def known_weakness(store: Store, person_id: str, game: str) -> float | None:
    found = store.setting(_RATINGS + person_id, dict[str, object]()).get(game)
    return found if isinstance(found, float) and 0 <= found < 100 else None


def note_weakness(store: Store, person_id: str, game: str, weakness: float | None) -> None:
    known = store.setting(_RATINGS + person_id, dict[str, object]())
    if known.get(game) != (rounded := weakness and round(weakness, 3)):
        store.texts.cache(_RATINGS + person_id, compact(known | {game: rounded}))
