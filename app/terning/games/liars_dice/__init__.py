"""Tænkeboks, which is Liar's Dice in English."""

from terning.engine.errors import Translatable
from terning.games.listing import Listing

LISTING = Listing(
    key="liars-dice",
    title=Translatable("Liar's Dice"),
    blurb=Translatable("Guess what is under all the cups"),
    dice=(1, 2, 3),
    players=range(2, 9),
    minutes=15,
)
