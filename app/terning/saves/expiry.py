"""How long what is deleted has waited on this device.

It counts the days on which the app is opened, and not the time that the clock says has passed:
a clock that is wrong, or is put right, then takes at most one day off the wait.
"""

from contextlib import suppress

from terning.record.record import compact
from terning.saves.bin import DAYS
from terning.saves.contests import Contest, Contests
from terning.saves.plan import Plan
from terning.saves.store import Store
from terning.saves.texts import LOCAL, NoRoom

_KEY = LOCAL + "waited"


class Waiting:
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
        """For a game in the bin. It is at least so many."""
        return max(DAYS - self._days.get(name, 0), 1)

    def deleted_contests(self) -> list[Contest]:
        """Those that can still be restored. The others stay stored, as notes of their deletion."""
        deleted = Contests(self._store).all(deleted=True)
        return [each for each in deleted if self._days.get(_name(each), 0) <= DAYS]

    def count_today(self, now: str) -> None:
        """And let go of the games that have waited long enough."""
        store, today = self._store, now[:10]
        games, passed = store.bin.contents(), today != self._day
        names = [*games, *map(_name, Contests(store).all(deleted=True))]
        days = {name: self._days[name] + passed if name in self._days else 0 for name in names}
        if days == self._days:
            return
        self._day, self._days = today, days
        store.texts.cache(_KEY, compact([today, days]))
        for name, binned in games.items():
            if days[name] > DAYS:
                with suppress(NoRoom):
                    store.bin.let_go(name, binned)

    def offer_again(self, plan: Plan, contest: Contest) -> None:
        """Let a deleted contest wait anew, if its time is up."""
        if self._days.get(_name(contest), 0) > DAYS:
            del self._days[_name(contest)]
            plan.write(_KEY, compact([self._day, self._days]))
            plan.results["contest"] += 1


def _name(contest: Contest) -> str:
    return f"{contest.id} {contest.deleted}"
