"""Importing what is not a game. What is here may be the newer, so it is only ever added to."""

from collections.abc import Callable
from contextlib import suppress

from terning.engine.errors import BadSave
from terning.engine.names import identity
from terning.record.fields import parse_value, typed
from terning.record.record import compact
from terning.saves.bin import Binned
from terning.saves.daily import take_attempt
from terning.saves.drills import take_drill
from terning.saves.lessons import take_lesson
from terning.saves.merging_contests import take_contest
from terning.saves.people import People
from terning.saves.plan import Plan
from terning.saves.store import PEOPLE, REGULARS


def take_stored(plan: Plan, key: str, text: str) -> None:
    if text != plan.text(key):
        with suppress(BadSave):
            _MERGERS.get(key.partition(":")[0], _take_setting)(plan, key, text)


def _take_setting(plan: Plan, key: str, text: str) -> None:
    if plan.text(key) is None:
        plan.write(key, text)
        plan.results["setting"] += 1
    else:
        plan.results["kept"] += 1


def _value(text: str | None) -> object:
    with suppress(BadSave):
        return parse_value(text or "")
    return None


def _take_binned(plan: Plan, key: str, text: str) -> None:
    binned = Binned.read(text)
    restored = not binned.older_copy and plan.store.text(binned.id) is not None
    if binned.days_left(plan.now) > 0 and not restored and plan.put_in_bin(binned):
        plan.results["binned"] += 1


def _take_rule_sets(plan: Plan, key: str, text: str) -> None:
    theirs = typed(parse_value(text), dict, key)
    ours = stored if isinstance(stored := _value(plan.text(key)), dict) else {}
    known = {identity(name): rules for name, rules in ours.items()}
    added = {name: rules for name, rules in theirs.items() if identity(name) not in known}
    for name, rules in theirs.items():
        if name in added:
            plan.results["rule set"] += 1
        elif ours.get(name, known[identity(name)]) != rules:
            plan.results["kept"] += 1
    if added:
        plan.write(key, compact(ours | added))


def _take_regulars(plan: Plan, key: str, text: str) -> None:
    theirs = typed(parse_value(text), list, key)
    ours = stored if isinstance(stored := _value(plan.text(key)), list) else []
    known = {identity(str(name)) for name in ours}
    if added := [name for name in theirs if identity(str(name)) not in known]:
        plan.results["regular"] += len(added)
        plan.write(key, compact(ours + added))


def _take_people(plan: Plan, key: str, text: str) -> None:
    ours, theirs = People.read(plan.text(key)), People.read(text).entries.values()
    merged = [ours.entries.get(each.id, each).with_newer(each) for each in theirs]
    if changed := [each for each in merged if each != ours.entries.get(each.id)]:
        plan.write(key, (people := ours.changed(*changed)).text)
        listed = {each.id for each in people.everyone}
        for each in changed:
            if each.id in ours.entries:
                plan.results["edited person"] += 1
            elif each.id in listed:
                plan.results["person"] += 1


# How each kind of stored text is merged, by its key up to any colon. A merger is given the plan,
# the key and the file's text. If it raises `BadSave`, that text is passed over.
_MERGERS: dict[str, Callable[[Plan, str, str], None]] = {
    PEOPLE: _take_people,
    "bin": _take_binned,
    "contest": take_contest,
    "lesson": take_lesson,
    "daily": take_attempt,
    "drill": take_drill,
    REGULARS: _take_regulars,
    "sets": _take_rule_sets,
}
