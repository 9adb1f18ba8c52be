"""Yatzy."""

from terning.engine.errors import Translatable
from terning.games.listing import Listing

LISTING = Listing(
    key="yatzy",
    title=Translatable("Yatzy"),
    blurb=Translatable("Fill the fifteen boxes"),
    dice=(6, 6, 6),
    players=range(1, 9),
    minutes=25,
)
