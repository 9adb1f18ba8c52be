"""How long each deleted thing has been kept for restoring on this device.

It counts the days on which the app is opened, and not the time that the clock says has passed:
a clock that is wrong, or is put right, then takes at most one day off the wait.
"""

from contextlib import suppress
from typing import TypeVar

from terning.formats.record import compact
from terning.storage.bin import DAYS
from terning.storage.buffered import LOCAL, NoRoom
from terning.storage.kind import Restorable
from terning.storage.kinds import KINDS
from terning.storage.plan import Plan
from terning.storage.store import Store

_KEY = LOCAL + "waited"

T = TypeVar("T")


class BinDays:
    def __init__(self, store: Store) -> None:
        self._store = store
        stored: list[object] = store.setting(_KEY, [])
        # The latest day that was counted, and the days so far by the name of what waits.
        self._day, self._days = "", dict[str, int]()
        match stored:
            case [str(day), dict(days)]:
                self._day = day
                self._days = {name: each for name, each in days.items() if type(each) is int}

    def days_left(self, name: str) -> int:
        """The least number of days for which a game in the bin can still be restored."""
        return max(DAYS - self._days.get(name, 0), 1)

    def restorable(self, kind: Restorable[T]) -> list[T]:
        """The deleted values that can still be restored. The rest stay, as notes of deletion."""
        deleted = self._deleted(kind).items()
        return [value for name, value in deleted if self._days.get(name, 0) <= DAYS]

    def count_today(self, now: str) -> None:
        """Count today as a day of waiting, and delete for good the games whose time is up."""
        store, today = self._store, now[:10]
        games, passed = store.bin.contents(), today != self._day
        names = [
            *games,
            *(name for k in KINDS if isinstance(k, Restorable) for name in self._deleted(k)),
        ]
        days = {name: self._days[name] + passed if name in self._days else 0 for name in names}
        if days == self._days:
            return
        self._day, self._days = today, days
        store.texts.cache(_KEY, compact([today, days]))
        for name, binned in games.items():
            if days[name] > DAYS:
                with suppress(NoRoom):
                    store.bin.delete_for_good(name, binned)

    def offer_again(self, plan: Plan, kind: Restorable[T], key: str, arriving: str) -> None:
        """Restart a deleted value's expired wait if a file still has it. Raises `BadSave`."""
        name = f"{key} {kind.deleted_at(kind.read(key, plan.text(key) or ''))}"
        if self._days.get(name, 0) > DAYS and not kind.deleted_at(kind.read(key, arriving)):
            del self._days[name]
            plan.write(_KEY, compact([self._day, self._days]))
            plan.tell(kind.news(None, kind.read(key, arriving)))

    def _deleted(self, kind: Restorable[T]) -> dict[str, T]:
        stored = kind.every(self._store.texts).items()
        return {f"{key} {when}": value for key, value in stored if (when := kind.deleted_at(value))}
