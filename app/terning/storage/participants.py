"""Who took part in each game, saved or from paper, found without reading the saved games whole."""

from collections.abc import Iterator
from contextlib import suppress

from terning.engine.errors import BadSave
from terning.formats.fields import read_date, typed
from terning.storage.buffered import GAME
from terning.storage.kind import HoldsResults
from terning.storage.kinds import KINDS
from terning.storage.seats import Participants, Seats
from terning.storage.store import Store

_HEAD = (
    *("format", "version", "game", "updated", "players", "kinds", "people"),
    *("summary", "joined", "winners"),
)


def all_participants(store: Store) -> Iterator[Participants]:
    """The participants of each readable saved game, newest first, then of the paper results."""
    scanned = store.texts.scan(GAME, _HEAD).items()
    heads = [(str(h.get("updated", "")), each, h) for each, h in scanned if isinstance(h, dict)]
    for _updated, game_id, head in sorted(heads, reverse=True):
        with suppress(BadSave):
            game, seats = typed(head.get("game"), str, "game"), Seats.read(head)
            over = bool(head.get("summary", {}).get("winners"))
            yield Participants(
                game_id, game, read_date(head, "updated"), seats, over, head["version"]
            )
    yield from from_paper(store)


def from_paper(store: Store) -> Iterator[Participants]:
    for kind in KINDS:
        if isinstance(kind, HoldsResults):
            for key, value in kind.every(store.texts).items():
                yield from kind.results(key, value)
