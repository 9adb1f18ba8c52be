"""The chance to win, and how a move ends the game, in the coach's words."""

from collections.abc import Sequence

from terning.analysis.strategy import Advice, Win
from terning.engine.status import Status
from terning.ui.words import _, percent

# The least chance that shows as more than none.
_VISIBLE = 0.001


def win_words(win: Win) -> str:
    """A chance to win, such as "61.2%" or "about 61.2%". Only a certainty shows as 0% or 100%."""
    if win.exact and round(win.chance, 12) in (0, 1):
        return percent(round(win.chance))
    return chance_words(win)


def chance_words(win: Win) -> str:
    """A chance to win that never shows as 0% or 100%, but as "under 0.1%" or "over 99.9%"."""
    if win.chance < _VISIBLE:
        return _("under {value}", value=percent(_VISIBLE, 1))
    if win.chance > 1 - _VISIBLE:
        return _("over {value}", value=percent(1 - _VISIBLE, 1))
    value = percent(win.chance, 1)
    return value if win.exact else _("about {value}", value=value)


def ending_words(after: Status, seat: int) -> str:
    """A sentence on how a move ends the game for the player who made it, or "" if play goes on."""
    if not after.over:
        return ""
    if after.placed and seat in after.latest_winners:
        return _("This ends the game, and you take place {place}.", place=after.place_of(seat))
    if after.placed or len(after.scores) == 1:
        return _("This ends the game.")
    if after.drawn:
        return _("This ends the game in a draw.")
    if seat not in after.winners:
        return _("This ends the game, and you lose.")
    if len(after.winners) > 1:
        return _("This ends the game, and you share the win.")
    return _("This ends the game, and you win.")


def for_the_win(advice: Sequence[Advice]) -> str:
    """A sentence on why the first move is ranked above one of higher value, or "" if it is not."""
    best, richest = advice[0], max(advice, key=lambda each: each.merit)
    if richest.merit - best.merit < 1e-6:
        return ""
    if not (best.win and richest.win) or (richest.win.exact and not richest.win.chance):
        return _("This keeps a chance to win. The move with the most points on average does not.")
    chance, other = win_words(best.win), win_words(richest.win)
    if chance == other:
        return _("This wins a little more often than the move with the most points on average.")
    return _(
        "This gives the best chance to win: {chance}, against {other} for the move with the "
        "most points on average.",
        chance=chance,
        other=other,
    )
