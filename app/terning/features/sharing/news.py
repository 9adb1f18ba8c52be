"""A stretch of a game, told turn by turn."""

from collections.abc import Iterator

from terning.engine.events import Common, Events, first_of
from terning.engine.game import TABLE_VERBS
from terning.engine.match import Match
from terning.games.registry import view_for
from terning.ui import tags as h
from terning.ui.icons import pictured
from terning.ui.parts import badge
from terning.ui.table.view import Scene
from terning.ui.tags import Node
from terning.ui.words import _, ngettext, possessive

_MOST_TURNS = 12


def turns_since(match: Match, start: int) -> Node:
    """The list of turns from move `start` on. If there are many, only the last ones are shown."""
    turns = list(_turns(match, start))
    skipped = len(turns) - _MOST_TURNS
    earlier = ngettext("{count} turn before these", "{count} turns before these", skipped)
    return [skipped > 0 and h.p(".aside-note")[earlier], _told(match, turns[-_MOST_TURNS:])]


def next_turn(match: Match, start: int) -> Node:
    """The description of the turn that move `start` belongs to, from its beginning."""
    if start >= len(match.steps):
        return h.p[_("Nothing more has been played.")]
    return _told(match, list(_turns(match, _last_handover(match, start)))[:1])


def _last_handover(match: Match, count: int) -> int:
    """The index at which the player to move took over. Under the cup, that may be mid-round."""
    earlier = match.rewound(count)
    while count > earlier.turn_start() and match.steps[count - 1].seat == earlier.seat:
        count -= 1
    return count


def _turns(match: Match, start: int) -> Iterator[Events]:
    """Yield the events of each player's turn, and of what the table did between turns."""
    events: Events = ()
    for step in match.steps[start:]:
        by_the_table = step.verb in TABLE_VERBS and not events
        passed_on = first_of(Common.TURN, step.events) or step.state.status.seat != step.seat
        events += step.events
        if events and (by_the_table or passed_on):
            yield events
            events = ()
    if events:
        yield events


def _told(match: Match, turns: list[Events]) -> Node:
    view, scene = view_for(match.rules), Scene(match)
    lines = []
    for events in turns:
        seat = events[0].seat
        words = view.news(scene, (Common.ROLL, Common.KEEP), events)
        rolls = [pictured(each.dice) for each in events if each.kind is Common.ROLL and each.dice]
        if events[0].kind is Common.OVER:
            lines.append(h.li[h.p[_("The game was ended on the scores so far."), " ", words]])
            continue
        lines.append(
            h.li[
                badge(match.players, seat, named=True),
                h.p[words or _("{whose} turn", whose=possessive(match.players[seat]))],
                bool(rolls) and h.p(".rolls")[rolls],
            ]
        )
    return bool(lines) and h.ol(".turns-told")[lines]
