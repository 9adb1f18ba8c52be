"""The log as a scorer sees it: whole turns, and the table's own moves between them."""

from typing import NamedTuple

from terning.engine.events import Event
from terning.engine.game import TABLE_VERBS
from terning.engine.match import Match, Turn
from terning.engine.notes import Mark


class Move(NamedTuple):
    text: str
    real_dice: bool


class Entry(NamedTuple):
    """A turn, finished or not, or one of the table's moves."""

    # Where it began in the log that is being corrected. None for a turn that is put in.
    start: int | None
    seat: int
    moves: tuple[Move, ...]
    # Whether the seat is beyond doubt: the app threw the dice, or the scorer picked the player.
    seat_is_sure: bool = True
    finished: bool = True
    # What it is on the pad: one turn, or in a game of rounds one for each player.
    turns: tuple[Turn, ...] = ()
    # Where those stood on the pad that is being corrected, for the notes that point at them.
    was: tuple[Mark, ...] = ()
    # The same result as it would be entered with real dice.
    as_entered: tuple[str, ...] = ()
    # The event that one of the table's moves caused.
    told: Event | None = None

    @property
    def table_moves(self) -> tuple[Move, ...]:
        return tuple(move for move in self.moves if move.text.partition(" ")[0] in TABLE_VERBS)

    @property
    def is_a_turn(self) -> bool:
        return self.moves != self.table_moves


def entries_of(match: Match, first: int = 0) -> list[Entry]:
    """The entries from this place in the log, which is between turns.

    A `turn` move is no entry: it only makes the seat of the next turn sure.
    """
    rules, steps, entries = match.rules, match.steps, []
    ended: dict[int, tuple[Turn, ...]] = {}
    for turn in match.turns:
        ended[turn.stop] = (*ended.get(turn.stop, ()), turn)
    start, picked = first, False
    for stop, step in enumerate(steps[first:], first + 1):
        finished = step.state.status.over or rules.between_turns(step.state)
        if not finished and stop < len(steps):
            continue
        moves = tuple(Move(steps[i].move, match.notes.was_real(i)) for i in range(start, stop))
        entry = Entry(start, steps[start].seat, moves, finished=finished)
        if step.verb == "turn":
            picked = True
        elif not entry.is_a_turn:
            entries.append(entry._replace(told=next(iter(step.events), None)))
        else:
            turns = ended.get(stop, ())
            short = rules.as_entered(match.state_at(stop - 1), step.events) if turns else ()
            sure, picked = picked or not moves[0].real_dice, False
            was = tuple(Mark(turn.seat, turn.number) for turn in turns)
            entries.append(
                entry._replace(seat_is_sure=sure, turns=turns, was=was, as_entered=tuple(short))
            )
        start = stop
    if picked:
        # The scorer has picked who is next, and that turn has not begun.
        entries.append(Entry(len(steps), match.seat, (Move(f"turn {match.seat}", False),)))
    return entries
