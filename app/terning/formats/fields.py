"""Reading untrusted JSON. Every fault is a `BadSave` that names its cause."""

import json
import re
from collections.abc import Mapping
from datetime import UTC, datetime
from itertools import accumulate
from typing import NoReturn, TypeVar

from terning.engine.errors import BadSave

T = TypeVar("T")
Fields = dict[str, object]

MOST_MEGABYTES = 20
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
ANY_SCORE = range(-(10**12), 10**12)
PERSON_ID = re.compile(r"[a-z0-9]{1,32}")

_DEEPEST = 50
# Parsing takes memory for each list, object and value. A full storage has under half as many.
_MOST_BRACKETS, _MOST_COMMAS = 1_000_000, 3_000_000
_DEPTH_CHANGE = dict(zip(b"[{]}", (1, 1, -1, -1), strict=True))
_NO_STRUCTURE = bytes(byte for byte in range(256) if byte not in b'[{]}"')
_ID = re.compile(r"[A-Za-z0-9_-]{0,64}")
_DATE = re.compile(
    r"[12]\d{3}-\d\d-\d\d[T ]\d\d:\d\d(?P<seconds>:\d\d(\.\d{1,9})?)?(Z|[+-]\d\d(:?\d\d)?)",
    re.ASCII,
)


class Newer(BadSave):
    """A newer version saved this text. It may be undamaged, but this version cannot tell."""


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise BadSave("The file is larger than {limit} MB.", limit=MOST_MEGABYTES)


def too_much() -> BadSave:
    return BadSave("The file holds more than any backup from Terning can.")


def foreign() -> BadSave:
    return BadSave("This is not a saved game from Terning.")


def damaged(field: str) -> BadSave:
    return BadSave("The saved game is damaged: “{field}” is missing or wrong.", field=field)


def parse(text: str | bytes) -> Fields:
    """The JSON object in a text, however an editor has saved it."""
    if not isinstance(text, str | bytes | bytearray):
        raise foreign()
    check_size(len(text))
    text = (text if isinstance(text, str) else _decoded(text)).lstrip("\ufeff").rstrip()
    if not text:
        raise BadSave("The file is empty.")
    if not text.lstrip().startswith("{"):
        raise foreign()
    brackets = text.count("[") + text.count("{")
    if brackets > _MOST_BRACKETS or text.count(",") > _MOST_COMMAS:
        raise too_much()
    if brackets > _DEEPEST and _too_deep(text):
        raise foreign()
    try:
        fields: Fields = _DECODER.decode(text)
    except json.JSONDecodeError as fault:
        raise _broken(fault) from fault
    except ValueError:
        raise BadSave("The saved text holds an impossible number.") from None
    return fields


def parse_value(text: str) -> object:
    """Any JSON value in a text, with the same checks as `parse`."""
    return parse(f'{{"value":{text}}}')["value"]


def check_writable(value: object, field: str) -> None:
    """Refuse what JSON can spell but a backup could not hold, such as 1e999 or half an emoji."""
    try:
        # With these brackets it lies as deep as a record does in a backup.
        parse_value(json.dumps([value], ensure_ascii=False).encode().decode())
    except ValueError:
        raise damaged(field) from None


def _too_deep(text: str) -> bool:
    """Whether JSON nests too deeply to parse: that kills Pyodide instead of raising an error."""
    unescaped = text.encode(errors="replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = unescaped.translate(None, _NO_STRUCTURE).replace(b'""', b"")
    outside_strings = b"".join(marks.split(b'"')[::2])
    depths = accumulate(map(_DEPTH_CHANGE.__getitem__, outside_strings))
    return _DEEPEST + 1 in depths


def _decoded(raw: bytes | bytearray) -> str:
    encoding = json.detect_encoding(raw)
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError as fault:
        text = raw.decode(encoding, "replace")
        # A foreign file, or one cut in the middle of a letter, gets a better message from `parse`.
        if text.lstrip().startswith("{") and fault.end < len(fault.object):
            raise BadSave("The file must be saved as UTF-8 or UTF-16 text.") from None
        return text


def _broken(fault: json.JSONDecodeError) -> BadSave:
    at_the_end = fault.msg != "Extra data" and not re.search(r"[,\]}]", fault.doc[fault.pos :])
    if at_the_end or fault.msg.startswith("Unterminated"):
        return BadSave("The saved text is cut short: its end is missing.")
    return BadSave(
        "The saved text is damaged at line {line}, column {column}.",
        line=fault.lineno,
        column=fault.colno,
    )


def _no_number(spelling: str) -> NoReturn:
    raise ValueError(spelling)


# One shared decoder: `json.loads` would make one for each of a thousand saved games.
_DECODER = json.JSONDecoder(parse_constant=_no_number)


def check_format(fields: Fields, name: str, newest: int) -> None:
    if fields.get("format") != name:
        raise foreign()
    check_version(fields, newest)


def check_version(fields: Fields, newest: int) -> None:
    version = typed(fields.get("version"), int, "version")
    if version < 1:
        raise damaged("version")
    if version > newest:
        raise Newer("This was saved by a newer version of Terning. Update the app to open it.")


def typed(value: object, kind: type[T], field: str) -> T:
    # Not isinstance, to which True is an int.
    if type(value) is not kind:
        raise damaged(field)
    return value


def list_of(value: object, kind: type[T], field: str) -> list[T]:
    if type(value) is not list:
        raise damaged(field)
    for each in value:
        if type(each) is not kind:
            raise damaged(field)
    return value


def numbers(value: object, allowed: range, field: str, count: int | None = None) -> tuple[int, ...]:
    if type(value) is not list or (count is not None and count != len(value)):
        raise damaged(field)
    # A plain loop is the quickest for such short lists, of which each summary has a dozen.
    least, too_much = allowed.start, allowed.stop
    for each in value:
        if type(each) is not int or not least <= each < too_much:
            raise damaged(field)
    return tuple(value)


def read_id(fields: Fields) -> str:
    found = typed(fields.get("id", ""), str, "id")
    if not _ID.fullmatch(found):
        raise damaged("id")
    return found


def read_date(fields: Mapping[str, object], field: str) -> str:
    """The date in a field, in UTC so that dates sort as text. Empty if there is none."""
    date = typed(fields.get(field, ""), str, field)
    if not date:
        return date
    if not (spelled := _DATE.fullmatch(date := date.strip().upper())):
        raise damaged(field)
    try:
        moment = datetime.fromisoformat(date)
    except ValueError:
        raise damaged(field) from None
    if date[10] == "T" and spelled["seconds"] and date.endswith(("Z", "+00:00")):
        return date
    return moment.astimezone(UTC).isoformat().replace("+00:00", "Z")
