"""10 000."""

from terning.engine.errors import Translatable
from terning.games.listing import Listing

LISTING = Listing(
    key="ten-thousand",
    title=Translatable("10 000"),
    blurb=Translatable("Bank your points or risk them all"),
    dice=(1, 1, 1, 5),
    players=range(1, 11),
    minutes=30,
)
