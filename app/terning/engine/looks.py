"""The colour and the token by which a person is known at the table."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple, get_args

Token = Literal[
    "fox", "owl", "fish", "hare", "flower", "boat", "spruce", "mountain", "sun", "moon", "bolt",
    "heart",
]  # fmt: skip
TOKENS: tuple[Token, ...] = get_args(Token)
# The styles call them seat-0 and so on.
COLOURS = range(10)


class Look(NamedTuple):
    colour: int
    token: Token


class Roster(tuple[str, ...]):
    """The names at a table, which also know how each seat looks. `roster` makes one.

    It goes wherever names go, and equals a plain tuple of them. Two rosters are equal only if they
    look alike too, since what is drawn from one is cached.
    """

    looks: tuple[Look | None, ...]

    @cached_property
    def colours(self) -> tuple[int, ...]:
        """No two seats share a colour while one is free: the first to own it keeps it."""
        seats: dict[int, int] = {}
        for seat, look in enumerate(self.looks):
            if look:
                seats.setdefault(look.colour, seat)
        for seat in range(len(self)):
            if seat not in seats.values():
                free = (each for each in (seat, *range(len(self))) if each not in seats)
                seats[next(free)] = seat
        return tuple(sorted(seats, key=seats.__getitem__))

    @cached_property
    def tokens(self) -> tuple[Token | None, ...]:
        """Nor a token: two devices may each have given their first person the fox."""
        owned = [look.token if look else None for look in self.looks]
        free = (each for each in TOKENS if each not in owned)
        return tuple(
            next(free, token) if token and token in owned[:seat] else token
            for seat, token in enumerate(owned)
        )

    def __eq__(self, other: object) -> bool:
        alike = not isinstance(other, Roster) or self.looks == other.looks
        return alike and tuple.__eq__(self, other) is True

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = tuple.__hash__


@lru_cache(maxsize=256)
def roster(names: tuple[str, ...], looks: tuple[Look | None, ...]) -> Roster:
    made = Roster(names)
    made.looks = looks
    return made


def colour_of(names: Sequence[str], seat: int) -> int:
    """Among plain names, each seat has the colour of its number."""
    return names.colours[seat] if isinstance(names, Roster) else seat


def token_of(names: Sequence[str], seat: int) -> Token | None:
    return names.tokens[seat] if isinstance(names, Roster) else None
