"""What the result says of the ladder: the opponent's last word, and who is next."""

from terning.engine.looks import OPPONENTS, Opponent, opponent_called
from terning.engine.match import Match
from terning.engine.notes import PERSON, is_a_rung
from terning.storage.climbs import next_above
from terning.ui import tags as h
from terning.ui.opponents import CHARACTERS, speech
from terning.ui.tags import Node
from terning.ui.words import _


def _opponent(match: Match) -> Opponent | None:
    faces = filter(None, map(opponent_called, match.player_types))
    return next(faces) if is_a_rung(match.player_types) else None


def _person_won(match: Match) -> bool:
    return match.winners == (match.player_types.index(PERSON),)


def next_opponent(match: Match) -> Opponent | None:
    """The opponent that a finished game has opened the way to, if any."""
    who = _opponent(match)
    climbed = who and who != OPPONENTS[-1] and match.notes.climbs and _person_won(match)
    return next_above([who]) if who and climbed else None


def last_word(match: Match, *, climbing: bool) -> Node:
    """`climbing` is false where the result leads on to something else, such as a contest."""
    if not (who := _opponent(match)):
        return None
    if not _person_won(match):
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
