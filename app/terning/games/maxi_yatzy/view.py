"""Maxi Yatzy is drawn as Yatzy is, from its own pad."""

from terning.engine.errors import Translatable
from terning.games.maxi_yatzy.rules import MaxiYatzy
from terning.games.yatzy.view import PadView
from terning.ui.views.view import OptionWords


class MaxiYatzyView(PadView):
    option_words = (
        *PadView.option_words,
        OptionWords(MaxiYatzy.saved_rolls, Translatable("Save unused rolls for later turns")),
    )
