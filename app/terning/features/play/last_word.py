"""What the result says of the ladder: the opponent's last word, and who is next."""

from terning.engine.looks import OPPONENTS, Opponent
from terning.engine.match import Match
from terning.engine.notes import Rung
from terning.storage.climbs import next_above
from terning.ui import tags as h
from terning.ui.opponents import CHARACTERS, speech
from terning.ui.tags import Node
from terning.ui.words import _


def next_opponent(match: Match) -> Opponent | None:
    """The opponent that a finished game has opened the way to, if any."""
    rung = Rung.of(match.player_types)
    if rung and rung.is_won(match.winners) and match.notes.climbs:
        return None if rung.opponent == OPPONENTS[-1] else next_above([rung.opponent])
    return None


def last_word(match: Match, *, climbing: bool) -> Node:
    """`climbing` is false where the result leads on to something else, such as a contest."""
    if not (rung := Rung.of(match.player_types)):
        return None
    who = rung.opponent
    if not rung.is_won(match.winners):
        return h.div(".last-word")[speech(who, CHARACTERS[who].greeting)]
    above, note = climbing and next_opponent(match), ""
    if match.notes.helped:
        note = _("A win with help does not take you up the ladder.")
    elif who == OPPONENTS[-1]:
        note = _("You have reached the top of the ladder!")
    return h.div(".last-word")[
        speech(who, CHARACTERS[who].when_beaten),
        speech(above, CHARACTERS[above].greeting) if above else note and h.p[note],
    ]
