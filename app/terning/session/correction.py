"""Putting a match right: a turn entered anew, put in or taken out, or other house rules.

Nothing here touches the match itself. `Session.finish_correction` swaps in the result.
"""

from contextlib import suppress
from typing import NamedTuple

from terning.engine.errors import IllegalMove
from terning.engine.game import Game, State
from terning.engine.match import Match, Turn
from terning.engine.notes import Mark
from terning.session.entries import Entry, Move, entries_of
from terning.session.rewriting import Misfit, Rewriting


class ChangedTurn(NamedTuple):
    """A turn that nobody has touched, and that now gives other points."""

    before: Turn
    after: Turn


class NewTurn:
    """One turn being entered with real dice, on a copy of the match as it stood then."""

    def __init__(self, match: Match, place: int, old: Entry, *, missed: bool = False) -> None:
        self.match, self.place, self.old = match, place, old
        # Whether it goes in before the old entry rather than replacing it.
        self.missed = missed
        self._first_turn = len(match.turns)

    @property
    def turn(self) -> Turn:
        """The old entry's turn on the pad. In a game of rounds, the loser's stands for all."""
        return min(self.old.turns, key=lambda turn: turn.points)

    @property
    def begun(self) -> bool:
        return not self.match.rules.between_turns(self.match.state)

    @property
    def complete(self) -> bool:
        return len(self.match.turns) > self._first_turn

    @property
    def same_dice(self) -> list[str]:
        """The moves that enter the old turn's dice again, in a game that writes them down.

        Where it matters how the dice came about, as with saved rolls, those are all its rolls.
        """
        *short, last = self.old.as_entered
        if not short or self.begun or self.missed:
            return []
        whole = [move.text for move in self.old.moves if move not in self.old.table_moves]
        with suppress(IllegalMove):
            if self._after([*short, last]) != self._after(whole):
                return whole[:-1]
        return short

    def _after(self, moves: list[str]) -> State:
        state = self.match.state
        for move in moves:
            state = self.match.rules.apply(state, move)[1]
        return state


class Correction:
    def __init__(self, match: Match, rules: Game[State] | None = None) -> None:
        self.original = match
        self.rules = rules or match.rules
        self.new_turn: NewTurn | None = None
        # Whether later turns go to whoever is next. None where that is not in question.
        self.move_along: bool | None = None
        # Whether the table should see the result before it is written.
        self._far_reaching = rules is not None
        self._entries = entries_of(match)
        self._dropped: set[int] = set()
        # The entries that have been entered anew or taken out.
        self._replaced: list[Entry] = []
        self._rewriting: Rewriting | None = None

    @property
    def untouched(self) -> bool:
        return not (self._far_reaching or self._replaced)

    @property
    def misfits(self) -> list[Misfit]:
        return self._rewritten().misfits

    @property
    def needs_a_look(self) -> bool:
        """Whether the correction does more than was asked: to other turns, or to who has won."""
        before, after = self.original, self._rewritten().match
        other_end = (before.winners, before.status.placed) != (after.winners, after.status.placed)
        return self._far_reaching or other_end or bool(self.misfits or self.changed_turns)

    @property
    def changed_turns(self) -> list[ChangedTurn]:
        """The untouched turns whose points the correction changes, not counting the misfits."""
        rewriting = self._rewritten()
        after = {Mark(turn.seat, turn.number): turn for turn in rewriting.match.turns}
        told = [*self._replaced, *(each.entry for each in rewriting.misfits)]
        skipped = {mark for entry in told for mark in entry.was}
        pairs = (
            (turn, after.get(rewriting.marks.get(mark, mark)))
            for turn in self.original.turns
            if (mark := Mark(turn.seat, turn.number)) not in skipped
        )
        return [ChangedTurn(old, new) for old, new in pairs if new and new.points != old.points]

    def enter_anew(self, turn: Turn) -> None:
        place = next(i for i, entry in enumerate(self._entries) if turn in entry.turns)
        self._begin(place, self._entries[place].seat)

    def reenter(self, misfit: Misfit) -> None:
        self._begin(misfit.place, misfit.seat)

    def put_in_before(self, new_turn: NewTurn) -> None:
        """Enter a missed turn instead, for whoever was due before this one."""
        match = self._rewrite(self._entries[: new_turn.place]).match
        self.new_turn = NewTurn(match, new_turn.place, new_turn.old, missed=True)

    def take_out(self, new_turn: NewTurn) -> None:
        self._replace(new_turn.place, [])
        self._shift_from(new_turn.place)

    def play(self, new_turn: NewTurn, move: str) -> None:
        """Make a move in the turn that is being entered. Its last move ends it."""
        match, place, old = new_turn.match, new_turn.place, new_turn.old
        match.play(move)
        if not new_turn.complete:
            return
        start = match.turns[-1].start
        # Rolls that are taken over as they were stay those of the same dice.
        texts = [step.move for step in match.steps[start:]]
        same_rolls = texts[:-1] == [move.text for move in old.moves[:-1]] and len(texts) > 1
        moves = tuple(Move(text, old.moves[0].real_dice or not same_rolls) for text in texts)
        [entered] = entries_of(match, start)
        entered = entered._replace(start=None, moves=moves, seat_is_sure=True)
        if new_turn.missed:
            self._entries.insert(place, entered._replace(was=()))
            self.new_turn = self._rewriting = None
            self._shift_from(place + 1)
            return
        self._replace(place, [entered._replace(start=old.start, was=old.was)])
        if entered.seat != old.seat and self.move_along is None:
            self._shift_from(place + 1)

    def choose_move_along(self, move_along: bool) -> None:
        self.move_along, self._rewriting = move_along, None

    def choose(self, misfit: Misfit, *, keep: bool) -> None:
        self._dropped = self._dropped - {misfit.place} if keep else self._dropped | {misfit.place}
        self._rewriting = None

    def result(self) -> Match:
        """The corrected match, with the notes under the pad following their turns."""
        rewriting, old = self._rewritten(), self.original
        match = rewriting.match.rewound(len(rewriting.match.steps))
        moved = dict(rewriting.marks)
        for seat in range(min(len(old.scores), len(match.scores))):
            moved[Mark(seat, old.turns_of(seat))] = Mark(seat, match.turns_of(seat))
        lost = self._replaced + [each.entry for each in self.misfits if not each.kept]
        second_chances = [
            Mark(entry.seat, sum(t.seat == entry.seat and t.stop <= start for t in old.turns))
            for entry in lost
            if (start := entry.start) is not None and _of_app_dice(entry)
        ]
        notes = match.notes
        notes.take_backs = [moved.get(m, m) for m in old.notes.take_backs + second_chances]
        notes.hints = [moved.get(mark, mark) for mark in old.notes.hints]
        return match

    def _begin(self, place: int, seat: int) -> None:
        old = self._entries[place]
        match = self._rewrite([*self._entries[:place], *_table_moves_in(old)]).match
        if seat != match.seat and seat in match.rules.due(match.state):
            match.play(f"turn {seat}")
        self.new_turn = NewTurn(match, place, old)

    def _replace(self, place: int, new: list[Entry]) -> None:
        old = self._entries[place]
        self._replaced.append(old)
        self._entries[place : place + 1] = new = [*_table_moves_in(old), *new]
        self._dropped = {p + (len(new) - 1) * (p > place) for p in self._dropped - {place}}
        self.new_turn = self._rewriting = None

    def _shift_from(self, place: int) -> None:
        """Note a turn put in or taken out: those from `place` on may be for the wrong players."""
        self._far_reaching, self._dropped = True, set()
        later = [entry for entry in self._entries[place:] if entry.is_a_turn]
        in_doubt = later and not later[0].seat_is_sure and len(later[0].turns) <= 1
        self.move_along = True if in_doubt else self.move_along

    def _rewritten(self) -> Rewriting:
        self._rewriting = self._rewriting or self._rewrite(self._entries)
        return self._rewriting

    def _rewrite(self, entries: list[Entry]) -> Rewriting:
        match = self.original.under(self.rules)
        return Rewriting(match, entries, move_along=bool(self.move_along), dropped=self._dropped)


def _table_moves_in(entry: Entry) -> list[Entry]:
    """An entry for each table move in a turn, such as a join. These stay if the turn goes."""
    return [Entry(None, entry.seat, (move,)) for move in entry.table_moves]


def _of_app_dice(entry: Entry) -> bool:
    return entry.is_a_turn and not entry.moves[0].real_dice
