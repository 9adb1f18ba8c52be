"""The colour and the token by which a person is known at the table."""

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
