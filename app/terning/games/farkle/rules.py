"""Farkle: the moves of 10 000 with the American defaults."""

from terning.engine.options import with_defaults
from terning.games.ten_thousand.rules import AMERICAN, TenThousand


class Farkle(TenThousand):
    key = "farkle"
    declared = with_defaults(TenThousand.declared, **AMERICAN)
