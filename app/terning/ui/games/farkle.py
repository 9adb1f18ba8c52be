"""Farkle looks like 10 000."""

from terning.ui.games.ten_thousand import TenThousandView

VIEW = TenThousandView
