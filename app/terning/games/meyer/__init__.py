"""Meyer."""

from terning.engine.errors import Translatable
from terning.games.listing import Listing

LISTING = Listing(
    key="meyer",
    title=Translatable("Meyer"),
    blurb=Translatable("Denmark's bluffing game"),
    dice=(3, 1),
    players=range(2, 11),
    minutes=15,
)
