"""Marking a game's changes, so that an import can tell which of two copies grew out of which."""

from os import urandom

from terning.engine.match import Match
from terning.storage.stamps import later_than


class EditCounter:
    """Counts a game's saves, from opening it until leaving it, under a random name."""

    def __init__(self, match: Match) -> None:
        self._name, self._saves = urandom(3).hex(), 0
        # Undoing the end of an old game, to put it right, does not make it today's.
        self._ended_before = self._ended = match.notes.updated if match.status.has_a_winner else ""

    def mark(self, match: Match, now: str) -> None:
        notes = match.notes
        self._saves += 1
        notes.edits[self._name] = self._saves
        # A clock that is behind must not make this copy look older than the one it came from.
        before = max(notes.changed, notes.updated)
        notes.changed = now if now == before else later_than(before, now)
        self._ended = (self._ended or now) if match.status.has_a_winner else self._ended_before
        notes.updated = self._ended or now
