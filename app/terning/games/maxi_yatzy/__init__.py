"""Maxi Yatzy."""

from terning.engine.errors import Translatable
from terning.games.listing import Listing

LISTING = Listing(
    key="maxi-yatzy",
    title=Translatable("Maxi Yatzy"),
    blurb=Translatable("Six dice and twenty boxes"),
    dice=(4, 5, 6),
    players=range(1, 9),
    minutes=45,
    variant_of="yatzy",
)
