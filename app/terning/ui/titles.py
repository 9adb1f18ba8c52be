"""The games' titles. This is kept out of `parts`, which the games' own views import."""

from terning.games.registry import GAMES
from terning.ui.words import _


def title_of(game: str) -> str:
    # "10 000" must not break across lines.
    return _(GAMES[game].title).replace("0 0", "0\u00a00")
