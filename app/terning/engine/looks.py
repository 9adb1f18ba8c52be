"""The colour and the token by which a person is known at the table."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple, get_args

Token = Literal[
    "fox", "owl", "fish", "hare", "flower", "boat", "spruce", "mountain", "sun", "moon", "bolt",
    "heart",
]  # fmt: skip
TOKENS: tuple[Token, ...] = get_args(Token)
# The computer's characters, the weakest first.
Opponent = Literal["nisse", "troll", "huldra", "vette", "draug", "nokken", "norn"]
OPPONENTS: tuple[Opponent, ...] = get_args(Opponent)
_BY_KEY: dict[str, Opponent] = {each: each for each in OPPONENTS}
# The styles call them seat-0 and so on.
COLOURS = range(10)


def opponent_called(player_type: str) -> Opponent | None:
    return _BY_KEY.get(player_type)


class Look(NamedTuple):
    colour: int
    token: Token


class Roster(tuple[str, ...]):
    """The names at a table, with each seat's colour and token or face. `roster` makes one.

    It goes wherever names go, and equals a plain tuple of them. Two rosters are equal only if they
    look alike too, since what is drawn from one is cached.
    """

    looks: tuple[Look | Opponent | None, ...]

    @cached_property
    def colours(self) -> tuple[int, ...]:
        """Each seat's colour. None is shared while one is free: its first owner keeps it."""
        seats: dict[int, int] = {}
        for seat, look in enumerate(self.looks):
            if isinstance(look, Look):
                seats.setdefault(look.colour, seat)
        for seat in range(len(self)):
            if seat not in seats.values():
                free = (each for each in (seat, *range(len(self))) if each not in seats)
                seats[next(free)] = seat
        return tuple(sorted(seats, key=seats.__getitem__))

    @cached_property
    def tokens(self) -> tuple[Token | None, ...]:
        """Each seat's token. None is shared, though two devices may each have given the fox."""
        owned = [look.token if isinstance(look, Look) else None for look in self.looks]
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
def roster(names: tuple[str, ...], looks: tuple[Look | Opponent | None, ...]) -> Roster:
    made = Roster(names)
    made.looks = looks
    return made


def colour_of(names: Sequence[str], seat: int) -> int:
    """A seat's colour. If the names are not a `Roster`, it is the seat's number."""
    return names.colours[seat] if isinstance(names, Roster) else seat


def token_of(names: Sequence[str], seat: int) -> Token | None:
    return names.tokens[seat] if isinstance(names, Roster) else None


def face_of(names: Sequence[str], seat: int) -> Opponent | None:
    look = names.looks[seat] if isinstance(names, Roster) else None
    return None if isinstance(look, Look) else look
