"""Playing a corrected list of entries through, and finding those that no longer fit."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from terning.engine.errors import IllegalMove
from terning.engine.events import Common
from terning.engine.match import Match
from terning.engine.notes import Mark
from terning.session.entries import Entry, Move


class Misfit(NamedTuple):
    # Its place in the list of entries.
    place: int
    entry: Entry
    # Who would now have it.
    seat: int
    reason: IllegalMove
    can_keep: bool
    can_reenter: bool
    kept: bool


class Rewriting:
    """Plays the entries on `match`. One that does not fit is kept if it can be, else left out.

    With `move_along`, a turn whose seat is not sure goes to whoever is next. The misfits at the
    places in `dropped` are left out even where they could be kept.
    """

    def __init__(
        self, match: Match, entries: Sequence[Entry], *, move_along: bool, dropped: Collection[int]
    ) -> None:
        self.match = match
        self.misfits: list[Misfit] = []
        # Where each turn of the old pad now stands.
        self.marks: dict[Mark, Mark] = {}
        for place, entry in enumerate(entries):
            seat = match.seat if move_along and not entry.seat_is_sure else entry.seat
            for mark in entry.was:
                owner = seat if len(entry.was) == 1 else mark.seat
                self.marks[mark] = Mark(owner, match.turns_of(owner))
            if reason := self._refusal(entry, seat):
                self._settle(place, entry, seat, reason, drop=place in dropped)

    def _settle(
        self, place: int, entry: Entry, seat: int, reason: IllegalMove, *, drop: bool
    ) -> None:
        match = self.match
        if not entry.is_a_turn:
            # `end` and `turn` hold nothing that could be missed.
            if entry.told and entry.told.kind is not Common.OVER:
                self.misfits.append(Misfit(place, entry, seat, reason, False, False, False))
            return
        for move in entry.table_moves:
            self._refusal(Entry(None, seat, (move,)), seat)
        count = len(match.steps)
        in_play = seat in match.rules.due(match.state) or not self._needs_seat(entry.as_entered)
        can_reenter = bool(entry.turns) and in_play and not match.winners
        can_keep = can_reenter and self._keep(entry, seat)
        if drop:
            match.undo_to(count)
        kept = can_keep and not drop
        if can_reenter and not kept and self._needs_seat(entry.as_entered):
            # The dice went on to the next player all the same.
            following = match.status._replace(seat=seat).passed_on(match.rules.due(match.state))
            self._play([Move(f"turn {following.seat}", False)], seat)
        self.misfits.append(Misfit(place, entry, seat, reason, can_keep, can_reenter, kept))

    def _keep(self, entry: Entry, seat: int) -> bool:
        """Write the turn's result as it stood, waiving the rules only if that is needed."""
        *first, last = entry.as_entered
        for texts in (entry.as_entered, (*first, f"allow {last}")):
            if not self._play([Move(text, True) for text in texts], seat):
                return True
        return False

    def _refusal(self, entry: Entry, seat: int) -> IllegalMove | None:
        """Play the entry and return None, or change nothing and return why it does not fit."""
        match, count = self.match, len(self.match.steps)
        if reason := self._play(entry.moves, seat):
            return reason
        own = [step for step in match.steps[count:] if step.verb != "turn"]
        ends = [step.state.status.over or match.rules.between_turns(step.state) for step in own]
        if any(ends[:-1]) or (entry.finished and not all(ends[-1:])):
            match.undo_to(count)
            return IllegalMove("The turn would have gone differently.")
        return None

    def _play(self, moves: Sequence[Move], seat: int) -> IllegalMove | None:
        match, count = self.match, len(self.match.steps)
        first, *rest = moves
        try:
            if seat != match.seat and self._needs_seat(move.text for move in moves):
                match.play_and_note(f"turn {seat}", real_dice=False)
            for text in match.rules.reopening(match.state, first.text):
                match.play_and_note(text, real_dice=first.real_dice)
            for move in rest:
                match.play_and_note(move.text, real_dice=move.real_dice)
        except IllegalMove as reason:
            match.undo_to(count)
            return reason
        return None

    def _needs_seat(self, moves: Iterable[str]) -> bool:
        return not all(self.match.rules.names_its_seat(move.split()[0]) for move in moves)
