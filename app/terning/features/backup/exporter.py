"""The exported file: some games, or everything that Terning has stored."""

from collections.abc import Iterator
from contextlib import suppress

from terning.engine.errors import BadSave
from terning.engine.hidden_dice import without_hidden_dice
from terning.formats import record
from terning.formats.fields import MOST_BYTES, Fields, parse
from terning.formats.packing import pack
from terning.storage.bin import BIN_ENTRIES, Binned
from terning.storage.buffered import BIN, GAME, LOCAL
from terning.storage.damage import LogChecks
from terning.storage.games import check_archived
from terning.storage.migration import upgraded
from terning.storage.people import People
from terning.storage.people_kind import PEOPLE
from terning.storage.store import BACKED_UP, CHECKED, DEVICE, Store, replay_save

# Plain moves take up to eight times the room. Past this size the rest stay packed, so that the
# file of a full storage is within what an import takes.
_PLAIN_BYTES = MOST_BYTES // 2


def is_backed_up(key: str) -> bool:
    """Whether a key goes into a backup's `stored`. Any new kind of key does by default."""
    return not key.startswith((GAME, LOCAL)) and key not in (BACKED_UP, CHECKED, DEVICE)


class Export:
    """An export of the games in `ids`, or else a whole backup. Run `write` to fill `content`.

    A round whose dice are still hidden is left out, since whoever has the file could read them.
    """

    def __init__(self, store: Store, now: str, ids: list[str] | None = None) -> None:
        self._store, self._now, self._ids = store, now, ids
        self.content = b""

    def write(self) -> Iterator[float]:
        store, entries, size = self._store, [], 0
        people, seated, checks = store.people, set[str](), LogChecks(store)
        ids = store.ids() if self._ids is None else self._ids
        for index, game_id in enumerate(ids):
            yield (share := index / len(ids))
            if (text := store.text(game_id)) is None:
                continue
            entry: Fields | str
            try:
                yield from (share for _move in checks.of(game_id, text))
                entry = _as_exported(game_id, _without_secrets(game_id, text), people, size)
                seated.update(record.read_person_ids(entry))
            except BadSave:
                # As a string, what an import would refuse is kept as it is instead.
                entry = text
            entries.append(_encoded(entry))
            size += len(entries[-1])
        checks.save()
        head: Fields = {"format": record.COLLECTION, "version": record.COLLECTION_VERSION}
        if self._ids is None:
            stored = {}
            for key in filter(is_backed_up, store.texts.names()):
                stored[key] = _stored_text(key, store.texts.get(key) or "")
                yield len(ids) / (len(ids) + 1)
            head |= {"exported": self._now, "stored": stored}
        elif (among := people.only(seated)).entries:
            head["stored"] = {PEOPLE: among.text}
        # One game to a line, so that the file can be read and compared.
        opening = _encoded(head).removesuffix(b"}")
        self.content = b'%s,"games":[\n%s\n]}\n' % (opening, b",\n".join(entries))


def _as_exported(game_id: str, text: str, people: People, size_so_far: int) -> Fields:
    """The record with plain moves and its people's ids. Raises `BadSave` as an import would."""
    fields = upgraded(parse(text) | {"id": game_id}, people)
    if record.is_archived(fields):
        check_archived(fields)
        return fields
    moves = record.read_moves(fields)
    return fields | {"moves": moves if size_so_far < _PLAIN_BYTES else pack(moves)}


def _without_secrets(game_id: str, text: str) -> str:
    """A saved game's text without any round whose dice are still hidden. Raises `BadSave`."""
    summary = parse(text).get("summary")
    if isinstance(summary, dict) and summary.get("winners"):
        return text
    *_, match = replay_save(game_id, text)
    shown = without_hidden_dice(match)
    return text if shown is match else record.write(shown, pack(shown.moves))


def _stored_text(key: str, text: str) -> str:
    with suppress(BadSave):
        if key.startswith(BIN) and isinstance(binned := BIN_ENTRIES.read(key, text), Binned):
            shown = _without_secrets(binned.id, binned.text)
            return text if shown == binned.text else binned._replace(text=shown).entry
    return text


def _encoded(value: object) -> bytes:
    # Half an emoji, which only damage leaves, would get the whole file refused.
    return record.compact(value).encode(errors="replace")
