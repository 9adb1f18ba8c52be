"""The short moments that follow a move: a flourish on the felt, and points that go somewhere."""

from typing import NamedTuple

from terning.engine.errors import Translatable
from terning.engine.events import Common, Events, first_of
from terning.engine.match import Match
from terning.ui import tags as h
from terning.ui.icons import icon
from terning.ui.sounds import Effect
from terning.ui.tags import Node
from terning.ui.words import _, number, signed

# The icons that fly over the felt, and the words across it.
_FLOURISHES: dict[Effect, tuple[list[str], str]] = {
    "bust": (["slash"], ""),
    "closed": (["cross"], Translatable("Closed!")),
    "hot": (["flame"] * 7, Translatable("All six score!")),
    "yatzy": (["star"] * 7, Translatable("Yatzy!")),
    "lead": (["crown"], Translatable("{name} takes the lead!")),
    "last": (["flag"], Translatable("Last round!")),
}


class Moment(NamedTuple):
    effect: Effect
    # How many moves have been made. A new id makes a new element, which starts its animation.
    moves: int
    name: str
    # What goes to the pad or, below zero, what was at stake and is lost.
    points: int


def moment_of(match: Match, seat: int, events: Events, effect: Effect) -> Moment:
    """The moment of the move that was just made, where the view gave it this effect."""
    points = 0
    if match.rules.scores_add_up and (turn := first_of(Common.TURN, events)):
        at_stake = match.rules.at_stake(match.state_at(len(match.steps) - 1))
        points = turn.points if turn.points > 0 else -at_stake
        if effect == "score" and _takes_the_lead(match, seat):
            effect = "lead"
    return Moment(effect, len(match.steps), match.players[seat], points)


def _takes_the_lead(match: Match, seat: int) -> bool:
    """Whether this seat leads alone, and did neither before this turn nor after its last one."""
    own = (turn for turn in reversed(match.turns) if turn.seat == seat)
    if not (latest := next(own, None)) or not (previous := next(own, None)):
        return False
    earlier = (match.rules.leaders(match.state_at(at)) for at in (latest.start, previous.stop))
    return match.rules.leaders(match.state) == (seat,) and (seat,) not in earlier


def flourish(moment: Moment) -> Node:
    if moment.effect not in _FLOURISHES:
        return None
    symbols, words = _FLOURISHES[moment.effect]
    return h.span(f"#flourish-{moment.moves}.flourish")[
        list(map(icon, symbols)), words and h.b[_(words, name=moment.name)]
    ]


def moving_points(moment: Moment | None) -> Node:
    shown = None
    if moment and (points := moment.points):
        kind, text = ("won", signed(points)) if points > 0 else ("lost", number(-points))
        shown = h.b(id=f"points-{moment.moves}", class_=kind)[text]
    return h.div("#moving-points", aria_hidden="true")[shown]
