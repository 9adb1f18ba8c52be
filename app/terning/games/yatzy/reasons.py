"""Why the coach likes a move in Yatzy and Maxi Yatzy."""

from collections.abc import Mapping, Sequence

from terning.analysis.strategy import Advice
from terning.engine.errors import Translatable
from terning.ui.table.winning import for_the_win
from terning.ui.words import _, number

# For each move that writes, best first: the points, and the title of the box.
Writes = Mapping[Advice, tuple[int, Translatable]]


def why(advice: Sequence[Advice], writes: Writes) -> str:
    best = advice[0]
    if likelier := for_the_win(advice):
        return likelier
    if best not in writes:
        if gain := _gap(best, next(iter(writes))):
            return _("Roll again: on average that gains {gain} points over writing now.", gain=gain)
        return _("Roll again or write now: on average it makes next to no difference.")
    if keep := next((each for each in advice if each not in writes), None):
        if loss := _gap(best, keep):
            return _("Write now: on average even the best reroll loses {loss} points.", loss=loss)
        return _("Write now: on average no reroll does better.")
    return _which_box(best, writes)


def _gap(better: Advice, worse: Advice) -> str:
    """How much better one move is than another, as text, or "" if it would show as zero."""
    gap = round(better.value - worse.value, 1)
    return number(gap, 1) if gap > 0 else ""


def _which_box(best: Advice, writes: Writes) -> str:
    points, box = writes[best]
    if len(writes) == 1:
        return _("{box} is the only box that you can use.", box=box)
    highest = max(writes, key=lambda each: writes[each][0])
    most, other = writes[highest]
    if most == points:
        if not points:
            return _("Nothing fits, and {box} is the box that you will miss least.", box=box)
        return _("No box gives more than {box}, now or in the long run.", box=box)
    if gain := _gap(best, highest):
        return _(
            "{other} would give {most} now, but on average you end {gain} points higher "
            "if you use {box}.",
            other=other,
            most=most,
            gain=gain,
            box=box,
        )
    return _(
        "{other} would give {most} now, but in the long run {box} is just as good.",
        other=other,
        most=most,
        box=box,
    )
