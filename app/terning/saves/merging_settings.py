"""Importing what is not a game. What is here may be the newer, so it is only ever added to."""

from contextlib import suppress

from terning.engine.errors import BadSave
from terning.engine.names import identity
from terning.record.fields import parse_value
from terning.record.record import compact
from terning.saves.bin import Binned
from terning.saves.plan import Plan
from terning.saves.texts import BIN


def take_stored(plan: Plan, key: str, text: str) -> None:
    here = plan.text(key)
    if text == here:
        return
    if key.startswith(BIN):
        with suppress(BadSave):
            _take_binned(plan, Binned.read(text))
    elif key.startswith("sets:") and isinstance(sets := _value(text), dict):
        _take_rule_sets(plan, key, sets)
    elif key == "regulars" and isinstance(names := _value(text), list):
        _take_regulars(plan, key, names)
    elif here is None:
        plan.write(key, text)
        plan.results["setting"] += 1
    else:
        plan.results["kept"] += 1


def _value(text: str | None) -> object:
    with suppress(BadSave):
        return parse_value(text or "")
    return None


def _take_binned(plan: Plan, binned: Binned) -> None:
    restored = not binned.older_copy and plan.store.text(binned.id) is not None
    if binned.days_left(plan.now) > 0 and not restored and plan.put_in_bin(binned):
        plan.results["binned"] += 1


def _take_rule_sets(plan: Plan, key: str, theirs: dict[str, object]) -> None:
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


def _take_regulars(plan: Plan, key: str, theirs: list[object]) -> None:
    ours = stored if isinstance(stored := _value(plan.text(key)), list) else []
    known = {identity(str(name)) for name in ours}
    if added := [name for name in theirs if identity(str(name)) not in known]:
        plan.results["regular"] += len(added)
        plan.write(key, compact(ours + added))
