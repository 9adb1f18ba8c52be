"""Killer."""

from terning.engine.errors import Translatable
from terning.games.listing import Listing

LISTING = Listing(
    key="killer",
    title=Translatable("Killer"),
    blurb=Translatable("Score while you can, then close"),
    dice=(3, 3, 6, 6),
    players=range(2, 6),
    minutes=30,
)
