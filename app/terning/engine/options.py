"""House rules. A game declares them once; validation, set-up and the rules page follow."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from terning.engine.errors import BadRules, excerpt

Value = bool | int | str
Options = Mapping[str, Value]

YES_NO = (False, True)


class Option(NamedTuple):
    name: str
    default: Value
    allowed: Sequence[Value]
    # What set-up lists, where `allowed` is too long for a menu.
    offered: Sequence[Value] = ()
    # Set-up shows the common options first and folds the rest away.
    common: bool = False

    def checked(self, value: object) -> Value:
        # The types are compared because True == 1 and 500.0 == 500.
        for allowed in self.allowed:
            if type(value) is type(allowed) and value == allowed:
                return allowed
        if isinstance(self.allowed, range):
            raise BadRules(
                "The option “{name}” takes {low} to {high} in steps of {step}, not {value}.",
                name=self.name,
                low=self.allowed[0],
                high=self.allowed[-1],
                step=self.allowed.step,
                value=excerpt(repr(value)),
            )
        raise BadRules(
            "The option “{name}” takes one of {allowed}, not {value}.",
            name=self.name,
            allowed=", ".join(map(repr, self.allowed)),
            value=excerpt(repr(value)),
        )


def resolve(declared: Sequence[Option], given: Mapping[str, object]) -> dict[str, Value]:
    """Every option's value: the given one if it is allowed, else the default."""
    known = {option.name for option in declared}
    for name in given:
        if name not in known:
            raise BadRules("This game has no option “{name}”.", name=excerpt(name))
    return {each.name: each.checked(given.get(each.name, each.default)) for each in declared}


def with_defaults(declared: Sequence[Option], **defaults: Value) -> tuple[Option, ...]:
    return tuple(each._replace(default=defaults.get(each.name, each.default)) for each in declared)
