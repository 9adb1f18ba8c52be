"""Deleted games, and copies that an import set aside, kept for 30 days."""

from datetime import datetime, timedelta
from typing import NamedTuple

from terning.engine.errors import BadSave
from terning.record.fields import damaged, parse, read_date, typed
from terning.record.record import compact
from terning.saves.ids import sibling_id
from terning.saves.texts import BIN, GAME, Texts

DAYS = 30


class Binned(NamedTuple):
    id: str
    # The game's text, exactly as it was stored.
    text: str
    since: str
    # Set aside by an import, not deleted by a player.
    older_copy: bool = False

    @staticmethod
    def read(entry: str) -> "Binned":
        fields = parse(entry)
        if not (since := read_date(fields, "since")):
            raise damaged("since")
        game_id, text = (typed(fields.get(field), str, field) for field in ("id", "text"))
        return Binned(game_id, text, since, fields.get("older_copy") is True)

    @property
    def name(self) -> str:
        """Its key in the bin, which may hold several copies of one game."""
        return sibling_id(self.id, self.text)

    @property
    def entry(self) -> str:
        return compact(self._asdict())

    def days_left(self, now: str) -> int:
        waited = datetime.fromisoformat(now) - datetime.fromisoformat(self.since)
        return DAYS - max(waited, timedelta()).days


class Bin:
    def __init__(self, texts: Texts) -> None:
        self._texts = texts

    def put(self, game_id: str, now: str) -> str:
        """Delete a game, and tell the name by which to restore it."""
        if (text := self._texts.get(GAME + game_id)) is None:
            return ""
        binned = Binned(game_id, text, now)
        self._texts.remove(GAME + game_id)
        self._texts.put(BIN + binned.name, binned.entry)
        return binned.name

    def get(self, name: str) -> Binned | None:
        try:
            return Binned.read(self._texts.get(BIN + name) or "")
        except BadSave:
            return None

    def contents(self) -> dict[str, Binned]:
        """By name, the latest first."""
        found = [(name, binned) for name in self._texts.names(BIN) if (binned := self.get(name))]
        return dict(sorted(found, key=lambda item: item[1].since, reverse=True))

    def restore(self, name: str) -> None:
        """If another game has taken its id, it comes back beside that one."""
        if binned := self.get(name):
            self._texts.remove(BIN + name)
            self._texts.put(GAME + binned.id, binned.text)

    def empty(self) -> None:
        for name in self._texts.names(BIN):
            self._texts.remove(BIN + name)

    def drop_expired(self, now: str) -> None:
        for name, binned in self.contents().items():
            if binned.days_left(now) <= 0:
                self._texts.remove(BIN + name)
