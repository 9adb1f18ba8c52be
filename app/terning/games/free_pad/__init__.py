"""A blank pad, for whatever else is played."""

from terning.engine.errors import Translatable
from terning.games.listing import Listing

LISTING = Listing(
    key="free-pad",
    title=Translatable("Free pad"),
    blurb=Translatable("Keep score in any other game"),
    dice=(),
    players=range(1, 11),
    minutes=None,
)
