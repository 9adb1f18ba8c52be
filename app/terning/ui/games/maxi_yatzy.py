"""Maxi Yatzy is drawn as Yatzy is, from its own pad."""

from terning.ui.games.yatzy import PadView

VIEW = PadView
