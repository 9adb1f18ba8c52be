"""Archiving, to make room: a finished game's moves go to a file, and the rest is kept."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from terning.engine.errors import BadSave
from terning.features.backup.exporter import Export
from terning.formats import record
from terning.formats.fields import parse, read_date, typed
from terning.storage.buffered import GAME, NoRoom
from terning.storage.copies import OF_THE_LOG, log_mark
from terning.storage.damage import LogChecks
from terning.storage.migration import upgraded
from terning.storage.store import Store


def archivable(store: Store) -> dict[str, str]:
    """The date of each finished game that still has its moves."""
    heads, saves = store.texts.scan(GAME, ("updated", "archived")), store.overview()
    played_on = {each.id for each in saves.unfinished}
    return {
        game_id: str(head.get("updated", ""))
        for game_id in saves.finished_ids
        if isinstance(head := heads.get(game_id), dict) and "archived" not in head
        if game_id not in played_on
    }


def archived_on(store: Store, game_id: str) -> str:
    """The date on which a game was archived, or "" if its record does not say."""
    with suppress(BadSave):
        return read_date(typed(parse(store.text(game_id) or "").get("archived"), dict, ""), "on")
    return ""


class Archive:
    """Archives games. Run `write` to its end and save `export.content`; only `commit` stores."""

    def __init__(self, store: Store, ids: Sequence[str], now: str) -> None:
        self._store, self._ids, self._now = store, ids, now
        # For each game: its text as it goes into the file, and what is to stay of it.
        self._texts: dict[str, tuple[str, str]] = {}
        self.export = Export(store, now, [])

    @property
    def size(self) -> int:
        return len(self._texts)

    def write(self) -> Iterator[float]:
        checks = LogChecks(self._store)
        for index, game_id in enumerate(self._ids):
            yield (share := index / len(self._ids) / 2)
            text = self._store.text(game_id) or ""
            # A game that would be refused on its way back keeps its moves.
            with suppress(BadSave):
                rest = self._without_moves(text)
                yield from (share for _move in checks.of(game_id, text))
                if len(rest) < len(text):
                    self._texts[game_id] = text, rest
        checks.save()
        self.export = Export(self._store, self._now, list(self._texts))
        yield from (0.5 + share / 2 for share in self.export.write())

    def commit(self) -> int:
        """Remove the games' moves and return how many games. One that has changed keeps them."""
        store, count = self._store, 0
        for game_id, (text, rest) in self._texts.items():
            if store.text(game_id) == text:
                # One at a time, since each then needs no room and makes some.
                with suppress(NoRoom):
                    store.texts.change({GAME + game_id: rest})
                    count += 1
        return count

    def _without_moves(self, text: str) -> str:
        fields = upgraded(parse(text), self._store.people)
        archived = {"on": self._now, "log": log_mark(record.read_moves(fields))}
        kept = {name: value for name, value in fields.items() if name not in OF_THE_LOG}
        return record.compact(kept | {"archived": archived})
