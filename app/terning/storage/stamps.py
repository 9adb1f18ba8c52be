"""When each field of a person or a contest was last edited, so that two copies can be merged."""

from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta

from terning.formats.fields import read_date, typed

# Pairs of a field and a time, in order. A field that was never edited has none.
Stamps = tuple[tuple[str, str], ...]


def later_than(earlier: str, now: str) -> str:
    """`now`, or a second after `earlier` if the clock is behind, so that an edit looks newer."""
    if now > earlier:
        return now
    later = datetime.fromisoformat(earlier) + timedelta(seconds=1)
    return later.isoformat().replace("+00:00", "Z")


def read_stamps(fields: Mapping[str, object], edited: Iterable[str]) -> Stamps:
    """The stamps of the `edited` fields. An entry older than stamps has one time for them all."""
    given = fields.get("stamps", dict.fromkeys(edited, fields.get("changed", "")))
    times = ((field, read_date(typed(given, dict, "stamps"), field)) for field in sorted(edited))
    return tuple(each for each in times if each[1])


def restamped(
    stamps: Stamps, values: Mapping[str, object], edits: Mapping[str, object], now: str
) -> Stamps:
    """The stamps, with a new time for each field that the edits give another value."""
    times = dict(stamps)
    for field, value in edits.items():
        if value != values[field]:
            times[field] = later_than(times.get(field, ""), now)
    return tuple(sorted(times.items()))


def joined(ours: Stamps, theirs: Stamps) -> Stamps:
    """The later time for each field."""
    return tuple(dict(sorted(ours + theirs)).items())


def goes_before(ours: tuple[str, object], theirs: tuple[str, object]) -> bool:
    """Whether the first pair of a time and a value wins. Every device settles a tie alike."""
    return ours[0] > theirs[0] if ours[0] != theirs[0] else repr(ours[1]) < repr(theirs[1])


def newer_fields(
    ours: Mapping[str, object], theirs: Mapping[str, object], stamps: tuple[Stamps, Stamps]
) -> list[str]:
    """The fields in which their value wins."""
    our_times, their_times = map(dict, stamps)
    return [
        field
        for field, value in theirs.items()
        if goes_before((their_times.get(field, ""), value), (our_times.get(field, ""), ours[field]))
    ]
