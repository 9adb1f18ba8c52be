"""House rules. A game declares them once; validation, set-up and the rules page follow."""

from collections.abc import Mapping, Sequence
from copy import copy
from typing import Generic, Self, TypeVar, overload

from terning.engine.errors import BadRules, Translatable, excerpt

Value = bool | int | str
Options = Mapping[str, Value]
V = TypeVar("V", bound=Value, covariant=True)

YES_NO = (False, True)


class Option(Generic[V]):
    """A house rule, as a class attribute: `Killer.rolls` is the option, `game.rolls` its value."""

    name: str

    def __init__(
        self,
        default: V,
        allowed: Sequence[V],
        offered: Sequence[V] = (),
        *,
        common: bool = False,
        takes: Translatable | None = None,
    ) -> None:
        self.default = default
        self.allowed = allowed
        # What set-up lists, where `allowed` is too long for a menu.
        self.offered = offered
        # Set-up shows the common options first and folds the rest away.
        self.common = common
        # What a refusal says of the allowed values, where they are too many to list.
        self.takes = takes

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, game: None, owner: type) -> Self: ...

    @overload
    def __get__(self, game: object, owner: type) -> V: ...

    def __get__(self, game: object, owner: type) -> Self | V:
        # A game's own values shadow this, since `Game.__init__` makes them plain attributes.
        return self if game is None else self.default

    def of(self, game: object) -> V:
        """This option's value in the given game."""
        value: V = vars(game)[self.name]
        return value

    def with_default(self, default: object) -> "Option[V]":
        """A copy of this option with another default, for a variant of the game."""
        other = copy(self)
        other.default = self.checked(default)
        return other

    def checked(self, value: object) -> V:
        # The types are compared because True == 1 and 500.0 == 500.
        if type(value) is type(self.default) and value in self.allowed:
            return self.allowed[self.allowed.index(value)]
        if self.takes:
            raise BadRules(
                "The option “{name}” takes {values}, not {value}.",
                name=self.name,
                values=self.takes,
                value=excerpt(repr(value)),
            )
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


def resolve(declared: Sequence[Option[Value]], given: Mapping[str, object]) -> dict[str, Value]:
    """Every option's value: the given one if it is allowed, else the default."""
    known = {option.name for option in declared}
    for name in given:
        if name not in known:
            raise BadRules("This game has no option “{name}”.", name=excerpt(name))
    return {each.name: each.checked(given.get(each.name, each.default)) for each in declared}
