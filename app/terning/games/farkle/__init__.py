"""Farkle."""

from terning.engine.errors import Translatable
from terning.games.listing import Listing

LISTING = Listing(
    key="farkle",
    title=Translatable("Farkle"),
    blurb=Translatable("The American cousin of 10 000"),
    dice=(1, 5, 5),
    players=range(1, 11),
    minutes=35,
    variant_of="ten-thousand",
)
