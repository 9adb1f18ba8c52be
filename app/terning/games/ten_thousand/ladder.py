"""The ladder's figures for 10 000."""

from terning.analysis.ladder import Ladder
from terning.games.ten_thousand.rules import TenThousand

_STANDARD = Ladder(0.4, (1.26, 0.228, 0.371, 0.161, 0.284, 0.165), (4100, 3630))
# Having yet to enter is like being behind by the square of the entry over this, in points.
_ENTRY_SCALE = 4000


def for_the_race(standard: Ladder, game: TenThousand) -> Ladder:
    """The figures for this game's target and entry, given those for a race to 10 000."""
    shares = [points / TenThousand.target.default for points in standard.head_starts]
    return standard._replace(
        head_starts=(shares[0] * game.target, shares[1] * game.target),
        length=1 / (1 - shares[0]),
        entry=game.entry**2 / _ENTRY_SCALE,
    )


def ladder(game: TenThousand) -> Ladder:
    return for_the_race(_STANDARD, game)


LADDER = ladder
