"""The text that follows `#/link/`: a version, a slash, and a checked frame in base 32."""

import re
import zlib
from base64 import b32decode, b32encode
from struct import Struct
from typing import NamedTuple

from terning.engine.errors import Refusal, excerpt
from terning.formats.fields import Fields, parse
from terning.formats.link.common_text import COMMON_TEXT
from terning.formats.link.moves import compressed, decompressed
from terning.formats.record import compact

VERSION = 1
MOST_KILOBYTES = 40
MOST_BYTES = MOST_KILOBYTES * 1000

# The CRC-32 of all that follows it, the length of the body, and the size of what that holds.
_CHECK, _SIZES = Struct(">I"), Struct(">HH")
_OPENING = _CHECK.size + _SIZES.size
# Some chats end a link at a run of about 300 letters and digits, so a hyphen breaks it sooner.
_LONGEST_RUN = 240
# Mail breaks long lines too, and some chats put in unseen places to break them.
_GAPS = re.compile(r"[-\u2010\u2011\s\xad\u200b-\u200f\u2060\ufeff]")
_PARTS = re.compile(r"([0-9]{1,6})(?:/|(?=[.…]*$))([A-Za-z2-7]*)(.*)")


class BadLink(Refusal):
    """The link holds no game that this version can open."""


class Contents(NamedTuple):
    head: Fields
    packed_moves: str
    # What followed the code's end, such as a full stop.
    stuck_on: str = ""


def encode(head: Fields, packed_moves: str) -> str:
    """The link code for a game. Raises `BadLink` if the game is too long."""
    text, moves = compact(head).encode(), packed_moves.encode()
    _check_size(size := len(text) + len(moves))
    deflate = zlib.compressobj(9, wbits=-15, zdict=COMMON_TEXT)
    body = deflate.compress(text) + deflate.flush() + compressed(moves)
    _check_size(len(body))
    checked = _SIZES.pack(len(body), size) + body
    frame = _CHECK.pack(zlib.crc32(checked)) + checked
    letters = b32encode(frame).decode().rstrip("=")
    runs = (letters[at : at + _LONGEST_RUN] for at in range(0, len(letters), _LONGEST_RUN))
    return f"{VERSION}/{'-'.join(runs)}"


def decode(code: str) -> Contents:
    """The contents of a link code. Raises `BadLink` with the cause if it cannot be read."""
    if not (parts := _PARTS.fullmatch(_GAPS.sub("", code))):
        raise _altered()
    if int(parts[1]) > VERSION:
        raise BadLink(
            "This link was made by a newer version of Terning. Update the app to open it."
        )
    if int(parts[1]) < 1:
        raise _altered()
    letters, rest = parts[2], parts[3]
    length, size = _SIZES.unpack_from(_first_bytes(_OPENING, letters, rest), _CHECK.size)
    frame = _first_bytes(_OPENING + length, letters, rest)
    if _CHECK.unpack_from(frame) != (zlib.crc32(frame[_CHECK.size :]),):
        raise _altered()
    _check_size(size)
    stuck_on = letters[_letters_for(len(frame)) :] + rest
    return Contents(*_unpacked(frame[_OPENING:], size), excerpt(stuck_on))


def _altered() -> BadLink:
    return BadLink("The link has been changed on its way here. Ask for it again.")


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise BadLink(
            "The game is too large for a link: unpacked, it is over {limit} kB.",
            limit=MOST_KILOBYTES,
        )


def _letters_for(count: int) -> int:
    return (8 * count + 4) // 5


def _first_bytes(count: int, letters: str, rest: str) -> bytes:
    needed = _letters_for(count)
    if len(letters) >= needed:
        return b32decode(letters[:needed] + "=" * (-needed % 8), casefold=True)
    # A stray sign in the middle, and not the dots with which a chat ends what it has cut.
    if re.search("[A-Z2-7]{4}", rest.upper()):
        raise _altered()
    raise BadLink("The link is cut short: its end is missing. Copy all of it, or ask for it again.")


def _unpacked(body: bytes, size: int) -> tuple[Fields, str]:
    """The head and packed moves in a body. Unpacking stops at the limit, whatever `size` says."""
    inflate = zlib.decompressobj(-15, zdict=COMMON_TEXT)
    try:
        text = inflate.decompress(body, MOST_BYTES + 1)
        _check_size(len(text))
        if not inflate.eof or len(text) > size:
            raise _altered()
        moves = decompressed(inflate.unused_data, size - len(text)).decode()
    except (zlib.error, IndexError, UnicodeDecodeError):
        raise _altered() from None
    return parse(text), moves
