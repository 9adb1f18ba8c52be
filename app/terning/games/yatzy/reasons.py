"""Why the coach likes a move in Yatzy and Maxi Yatzy."""

from collections.abc import Mapping, Sequence

from terning.advice.strategy import Advice
from terning.engine.errors import Translatable
from terning.games.yatzy.analysis import last_turn
from terning.games.yatzy.rules import PadGame, Position
from terning.ui.words import _, number, percent

# For each move that writes, best first: the points, and the title of the box.
Writes = Mapping[Advice, tuple[int, Translatable]]


def why(game: PadGame, state: Position, advice: Sequence[Advice], writes: Writes) -> str:
    best, richest = advice[0], max(advice, key=lambda each: each.value)
    chances = last_turn.chances(game, state)
    if chances and chances[best.move] > chances[richest.move]:
        return _for_the_win(state, chances[best.move], rolls=best not in writes)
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
    """Nothing if it would show as zero."""
    gap = round(better.value - worse.value, 1)
    return number(gap, 1) if gap > 0 else ""


def _for_the_win(state: Position, chance: float, *, rolls: bool) -> str:
    if not last_turn.ends_the_game(state):
        return _("This keeps a chance to win. The move with the most points on average does not.")
    if not rolls:
        return _("Write now: that wins the game, and a reroll could lose it.")
    if not 0.001 <= chance <= 0.999:
        return _("Roll again: this is your best chance to win, and only winning counts now.")
    return _(
        "Roll again: at {chance}, this is your best chance to win, and only winning counts now.",
        chance=percent(chance, 1),
    )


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
