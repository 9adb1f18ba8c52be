"""Farkle: the moves of 10 000 with the American defaults."""

from terning.engine.options import with_defaults
from terning.rules.ten_thousand import TenThousand


class Farkle(TenThousand):
    key = "farkle"
    declared = with_defaults(
        TenThousand.declared,
        entry=500,
        last_round=True,
        three_ones=300,
        many_alike="flat",
        four_and_pair=True,
        two_triples=2500,
    )


GAME = Farkle
