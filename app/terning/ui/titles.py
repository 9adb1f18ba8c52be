"""What each game is called. Apart from `parts`, which the games' own views import."""

from terning.games.registry import GAMES
from terning.ui.words import _


def title_of(game: str) -> str:
    return _(GAMES[game].title)
