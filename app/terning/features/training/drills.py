"""How far each person has come with each drill; see docs/reference/formats.md."""

from collections.abc import Iterable
from datetime import date, timedelta
from functools import reduce
from typing import NamedTuple

from terning.engine.errors import Translatable
from terning.formats.fields import check_format, damaged, numbers, parse, read_date, typed
from terning.formats.record import MOST_MOVES, compact
from terning.storage.kind import MergedKind, Result
from terning.storage.people import Person
from terning.storage.stamps import later_than
from terning.storage.store import Store
from terning.ui.words import ngettext

DRILL = "drill:"
FORMAT, VERSION = "terning-drill", 1

# The days until a drill comes back, after so many right answers in a row. One more masters it.
PAUSES = (0, 1, 3)
MASTERED = len(PAUSES)


class Drill(NamedTuple):
    """A mistake: the move at this place in the log of a saved game, or of a day's game."""

    source: str
    place: int
    # The right answers in a row, and when the last answer of any kind was given.
    run: int = 0
    answered: str = ""
    # The day of that answer, where the person was.
    day: date = date.min

    @staticmethod
    def read(text: str) -> "Drill":
        """Read a drill from its stored text. Raises `BadSave`."""
        fields = parse(text)
        check_format(fields, FORMAT, VERSION)
        try:
            day = date.fromisoformat(typed(fields.get("day"), str, "day"))
        except ValueError:
            raise damaged("day") from None
        return Drill(
            typed(fields.get("source"), str, "source"),
            numbers([fields.get("place")], range(MOST_MOVES), "place")[0],
            numbers([fields.get("run")], range(MASTERED + 1), "run")[0],
            read_date(fields, "answered"),
            day,
        )

    @property
    def text(self) -> str:
        fields = self._asdict() | {"day": str(self.day)}
        return compact({"format": FORMAT, "version": VERSION, **fields})

    @property
    def mastered(self) -> bool:
        return self.run == MASTERED

    def days_left(self, today: date) -> int:
        """The days until the drill is due again. Do not call it for one that is mastered."""
        since = today - self.day
        # Travel moves the date back by a day at most, so an answer further ahead had a wrong clock.
        return 0 if since < -timedelta(days=1) else max(PAUSES[self.run] - since.days, 0)

    def after(self, right: bool, now: str, today: date) -> "Drill":
        """The drill after an answer. A right one counts only when due, so mastery takes days."""
        if right and (self.mastered or self.days_left(today)):
            return self
        answered = later_than(self.answered, now)
        return self._replace(run=self.run + 1 if right else 0, answered=answered, day=today)


def _later(one: Drill, other: Drill) -> Drill:
    return max(one, other, key=lambda drill: (drill.answered, drill.run, drill))


class Drills:
    """The drills that a person has answered, with those of anyone merged into that person."""

    def __init__(self, store: Store, person: Person) -> None:
        self._texts = store.texts
        self._prefixes = [f"{DRILL}{each}:" for each in store.people.ids_of(person)]

    def all(self) -> dict[str, Drill]:
        keys = {key for prefix in self._prefixes for key in self._texts.names(prefix)}
        return {key: drill for key in sorted(keys) if (drill := self.get(key))}

    def get(self, key: str) -> Drill | None:
        found = [drill for each in self._prefixes if (drill := DRILLS.get(self._texts, each + key))]
        return reduce(_later, found) if found else None

    def save(self, key: str, drill: Drill) -> None:
        DRILLS.save(self._texts, self._prefixes[0] + key, drill)

    def remove(self, key: str) -> None:
        with self._texts.together():
            for prefix in self._prefixes:
                self._texts.put(prefix + key, None)


def drills_changed(count: int) -> str:
    return ngettext(
        "Progress on {count} drill will be updated.",
        "Progress on {count} drills will be updated.",
        count,
    )


class DrillKind(MergedKind[Drill]):
    key = DRILL
    title = Translatable("Progress on a drill")

    def news(self, ours: object, merged: object) -> Iterable[Result]:
        return [drills_changed]

    def read(self, key: str, text: str) -> Drill:
        return Drill.read(text)

    def people(self, key: str, value: Drill) -> Iterable[str]:
        return key.split(":")[1:2]

    def text(self, value: Drill) -> str:
        return value.text

    def merged(self, ours: Drill, theirs: Drill) -> Drill:
        return _later(ours, theirs)


DRILLS = DrillKind()
