"""The words of the house rules that Mexico and Meyer share."""

from terning.engine.errors import Translatable

WAY_OF_PLAYING = Translatable("Way of playing")
BARE_CUP_WORDS = Translatable("A bare cup: say the claims aloud")
LIVES_WORDS = Translatable("Lives for each player")
