"""A duel in a link: its dice and rules, and one player's total after each turn."""

from itertools import accumulate, pairwise
from math import gcd

from terning.engine.errors import BadSave
from terning.features.duels.model import FORMAT, MOST_TURNS, VERSION, Duel, Try
from terning.formats.fields import ANY_SCORE, check_version, damaged, numbers, typed
from terning.formats.link import code


def code_for(duel: Duel, person_id: str, own: Try) -> str:
    points = [after - before for before, after in pairwise((0, *own.totals))]
    # In a game that is scored in fifties, this keeps the link short.
    unit = gcd(*points) or 1
    rules = duel.rules
    parts = [VERSION, duel.id, rules.key, rules.house_rules, person_id, own.name, unit]
    return code.encode({"duel": [*parts, [each // unit for each in points]]}, "")


def opened(text: str, now: str) -> Duel:
    """The duel in a link's code, with the sender's try. Raises `BadLink` with the cause."""
    try:
        return _read(typed(code.decode(text).head.get("duel"), list, "duel"), now)
    except BadSave as reason:
        raise code.BadLink(
            "The duel in this link cannot be opened. {reason}", reason=reason
        ) from None


def _read(parts: list[object], now: str) -> Duel:
    check_version({"version": next(iter(parts), None)}, VERSION)
    match parts:
        case [version, duel_id, game, options, str(person), name, int(unit), list(points)]:
            if len(points) > MOST_TURNS:
                raise BadSave("A duel has at most {limit} turns.", limit=MOST_TURNS)
            totals = [unit * total for total in accumulate(numbers(points, ANY_SCORE, "points"))]
            own = {"name": name, "started": now, "totals": totals, "done": True}
            head = {"format": FORMAT, "version": version, "id": duel_id}
            return Duel.read(head | {"game": game, "options": options, "tries": {person: own}})
    raise damaged("duel")
