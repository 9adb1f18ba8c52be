"""Saved games as a stored kind. merging.py merges all the copies of a game at once."""

from collections.abc import Iterable

from terning.engine.errors import BadRules, Translatable
from terning.engine.names import checked_names
from terning.formats import record
from terning.formats.fields import Fields, check_writable, damaged, parse, read_id
from terning.storage.buffered import GAME
from terning.storage.copies import Copy
from terning.storage.kind import StoredKind
from terning.storage.summaries import read_summary


class SavedGames(StoredKind[Copy]):
    key = GAME
    title = Translatable("A saved game")

    def read(self, key: str, text: str) -> Copy:
        """Read a saved game without replaying it."""
        if record.is_archived(fields := parse(text)):
            check_archived(fields)
        return Copy.read(fields)

    def people(self, key: str, value: Copy) -> Iterable[str]:
        return filter(None, value.people)


SAVED_GAMES = SavedGames()


def check_archived(fields: Fields) -> None:
    """Raise `BadSave` unless an archived record's summary is whole: no moves can rebuild it."""
    if not (game_id := read_id(fields)):
        raise damaged("id")
    try:
        checked_names(read_summary(game_id, fields).players)
    except BadRules:
        raise damaged("summary") from None
    check_writable(fields, "summary")
    Copy.read(fields)
