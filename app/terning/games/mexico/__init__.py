"""Mexico."""

from terning.engine.errors import Translatable
from terning.games.listing import Listing

LISTING = Listing(
    key="mexico",
    title=Translatable("Mexico"),
    blurb=Translatable("Roll high, or bluff"),
    dice=(2, 1),
    players=range(2, 11),
    minutes=10,
)
