"""The ladder's figures in a game of lives."""

from terning.analysis.ladder import Ladder
from terning.games.cup.rounds import GameOfLives


def for_the_lives(standard: Ladder, game: GameOfLives) -> Ladder:
    """The figures for this game's lives, given those for the usual number."""
    usual = type(game)({}).lives
    two, four = (lives / usual for lives in standard.head_starts)
    return standard._replace(
        head_starts=(two * game.lives, four * game.lives), length=1 / (1 + two)
    )
