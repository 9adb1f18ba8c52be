"""Who had which seat in a game, as it is stored."""

from collections.abc import Sequence
from typing import NamedTuple

from terning.engine.looks import OPPONENTS
from terning.engine.names import identity
from terning.engine.notes import PERSON
from terning.formats import record
from terning.formats.fields import Fields, check_format, list_of, typed


class Seats(NamedTuple):
    """Each seat's name, player type and person id as a record has them, latecomers included."""

    names: tuple[str, ...]
    kinds: tuple[str, ...]
    ids: tuple[str, ...]

    @staticmethod
    def read(fields: Fields) -> "Seats":
        check_format(fields, record.FORMAT, record.VERSION)
        first = list_of(fields.get("players"), str, "players")
        summary = typed(fields.get("summary", {}), dict, "summary")
        late = list_of(summary.get("joined", []), str, "summary")
        kinds = (*record.read_player_types(fields, len(first)), *[PERSON] * len(late))
        ids = (*record.read_person_ids(fields), *[""] * len(kinds))
        return Seats((*first, *late), kinds, ids[: len(kinds)])


class Participants(NamedTuple):
    """Those who took part in one game, with enough of the game to list it."""

    # A saved game's id, or the key of a result from paper.
    id: str
    game: str
    updated: str
    seats: Seats
    over: bool = True
    version: int = record.VERSION
    # The key of the stored text that holds it, if it is a result from paper.
    paper_in: str = ""


def key_of_nobody(names: Sequence[str], kinds: Sequence[str], seat: int) -> str:
    """What tells a seat with no person from others, across games and languages."""
    kind = kinds[seat]
    return f"{kind} {kinds[:seat].count(kind) if kind in OPPONENTS else identity(names[seat])}"
