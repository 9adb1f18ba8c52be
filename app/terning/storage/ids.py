"""The ids of saved games, and of second games that grew out of one."""

from binascii import crc32
from contextlib import suppress

from terning.engine.errors import BadSave
from terning.formats.fields import parse
from terning.formats.record import compact


def family(game_id: str) -> str:
    """The part of an id that is shared by all games that began as one."""
    return game_id.partition("--")[0][:54]


def fingerprint(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"


def sibling_id(game_id: str, text: str) -> str:
    return f"{family(game_id)}--{fingerprint(text)}"


def as_sibling(game_id: str, text: str) -> tuple[str, str]:
    """A new id for a second game that has this id, and its text under the new id."""
    sibling = sibling_id(game_id, text)
    with suppress(BadSave):
        text = compact(parse(text) | {"id": sibling})
    return sibling, text
