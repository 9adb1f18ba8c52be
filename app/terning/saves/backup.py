"""The exported file: some games, or everything that Terning has stored."""

import json
from collections.abc import Iterator
from contextlib import suppress

from terning.engine.errors import BadSave
from terning.record import record
from terning.record.fields import Fields, parse
from terning.saves.migration import upgraded
from terning.saves.people import People
from terning.saves.store import BACKED_UP, CHECKED, DEVICE, LOCAL, PEOPLE, Store, replay_save
from terning.saves.texts import GAME


def is_backed_up(key: str) -> bool:
    """Whether a key goes into a backup's `stored`, as any that is added later will."""
    return not key.startswith((GAME, LOCAL)) and key not in (BACKED_UP, CHECKED, DEVICE)


class Export:
    """Run `write` to its end, and `content` is the file. Without `ids` it is a whole backup."""

    def __init__(self, store: Store, now: str, ids: list[str] | None = None) -> None:
        self._store, self._now, self._ids = store, now, ids
        self.content = b""
        self.holds_hidden_dice = False

    def write(self) -> Iterator[float]:
        store, entries = self._store, []
        people, seated = store.people, set[str]()
        ids = store.ids() if self._ids is None else self._ids
        for index, game_id in enumerate(ids):
            yield (share := index / len(ids))
            if (text := store.text(game_id)) is None:
                continue
            if fields := self._plain(game_id, text, people):
                seated.update(record.read_person_ids(fields))
            if fields and not _is_over(fields):
                yield from (share for _match in self._look_for_hidden_dice(game_id, text))
            # What cannot be read goes in as it is, as a string.
            entries.append(record.compact(fields or text).encode(errors="backslashreplace"))
        head: dict[str, object] = {"format": record.COLLECTION, "version": record.VERSION}
        if self._ids is None:
            keys = filter(is_backed_up, store.texts.names())
            head |= {"exported": self._now, "stored": {key: store.texts.get(key) for key in keys}}
        elif (among := people.only(seated)).entries:
            head["stored"] = {PEOPLE: among.text}
        # One game to a line, so that the file can be read and compared.
        opening = json.dumps(head).removesuffix("}").encode()
        self.content = b'%s, "games": [\n%s\n]}\n' % (opening, b",\n".join(entries))

    def _look_for_hidden_dice(self, game_id: str, text: str) -> Iterator[record.Match]:
        with suppress(BadSave):
            for match in replay_save(game_id, text):
                yield match
            self.holds_hidden_dice |= match.rules.seen_by(match.state, None) != match.state

    def _plain(self, game_id: str, text: str, people: People) -> Fields | None:
        """The record with plain moves and its people's ids, if it can be read."""
        if not self._store.is_faulty(game_id, text):
            with suppress(BadSave):
                fields = upgraded(parse(text) | {"id": game_id}, people)
                if record.is_archived(fields):
                    return fields
                return fields | {"moves": record.read_moves(fields, most=None)}
        return None


def _is_over(fields: Fields) -> bool:
    return isinstance(summary := fields.get("summary"), dict) and bool(summary.get("winners"))
