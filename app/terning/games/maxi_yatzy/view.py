"""Maxi Yatzy is drawn as Yatzy is, from its own pad."""

from terning.games.yatzy.view import PadView


class MaxiYatzyView(PadView):
    pass
