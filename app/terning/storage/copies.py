"""How two records of one game are related."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from os import urandom
from typing import Literal, NamedTuple

from terning.engine.errors import BadSave
from terning.engine.match import Match
from terning.formats import record
from terning.formats.fields import Fields, parse, read_date, typed
from terning.formats.record import PublicMatch
from terning.storage.ids import fingerprint
from terning.storage.stamps import later_than

# How a copy stands to another. An earlier copy holds nothing that the later one has not had.
# An older one may, but only the dates tell them apart. Copies that are apart are two games.
Relation = Literal["same", "earlier", "later", "older", "newer", "apart"]

# The fields that an archived record has instead of its moves, and those that it lacks.
OF_THE_LOG = ("archived", "real_moves", "moves")


class Copy(NamedTuple):
    # The game and when it began, which no correction changes.
    origin: tuple[str, str]
    options: tuple[object, ...]
    names: tuple[str, ...]
    # Each seat's person id, where the record has one.
    people: tuple[str, ...]
    # The moves, without latecomers' names, since players can be renamed. None if archived.
    moves: tuple[str, ...] | None
    # The moves' fingerprint, which an archived record has too.
    mark: str
    changed: str
    edits: dict[str, int]

    @staticmethod
    def read(fields: Fields, most_moves: int | None = None) -> "Copy":
        if not record.is_archived(fields):
            moves = record.read_moves(fields, most_moves)
            copy = Copy.of(record.read_opening(fields), moves)
        else:
            mark = typed(typed(fields["archived"], dict, "archived").get("log"), str, "archived")
            copy = Copy.of(record.read_opening(fields), [])._replace(moves=None, mark=mark)
        return copy._replace(people=tuple(record.read_person_ids(fields)))

    @staticmethod
    def of(match: PublicMatch, moves: list[str]) -> "Copy":
        notes, joins = match.notes, [move for move in moves if move.startswith("join ")]
        return Copy(
            (match.game, notes.started),
            tuple(sorted(match.options.items())),
            (*match.players[: len(notes.player_types)], *joins),
            match.person_ids,
            _nameless(moves),
            log_mark(moves),
            notes.changed or notes.updated,
            notes.edits,
        )

    @property
    def archived(self) -> bool:
        return self.moves is None

    @property
    def log(self) -> tuple[object, ...]:
        """What was played, regardless of the players' names."""
        return self.origin, self.options, self.mark

    @property
    def content(self) -> tuple[object, ...]:
        return self.log, self.names

    @property
    def order(self) -> tuple[object, ...]:
        """A key that sorts copies alike on every device, the newest last."""
        return self.changed, sorted(self.edits.items()), self.mark, self.people, self.names

    def against(self, other: "Copy") -> Relation:
        if self.origin != other.origin:
            return "apart"
        if not (self.edits and other.edits):
            return self._by_dates(other)
        if self.edits == other.edits:
            # A file leaves out a round whose dice are still hidden.
            return "same" if self.log == other.log else self._by_moves(other)
        if is_within(self.edits, other.edits):
            return "earlier"
        if is_within(other.edits, self.edits):
            return "later"
        if self.log != other.log:
            return "apart"
        return "newer" if self.order > other.order else "older"

    def _by_moves(self, other: "Copy") -> Relation:
        return "earlier" if self._leads_to(other) else "later" if other._leads_to(self) else "apart"

    def _by_dates(self, other: "Copy") -> Relation:
        """How this copy stands to the other, by dates and moves, when either has no `edits`."""
        ours, theirs = ((each.changed, bool(each.edits)) for each in (self, other))
        archived = self.archived != other.archived and self.log == other.log
        if self.content == other.content or archived:
            return "same" if ours == theirs else "later" if ours > theirs else "earlier"
        if (
            self.names == other.names[: len(self.names)]
            and ours <= theirs
            and self._leads_to(other)
        ):
            return "earlier"
        if (
            other.names == self.names[: len(other.names)]
            and ours >= theirs
            and other._leads_to(self)
        ):
            return "later"
        return "apart" if ours == theirs else "older" if ours < theirs else "newer"

    def _leads_to(self, other: "Copy") -> bool:
        if self.moves is None or self.options != other.options:
            return False
        if other.moves is None:
            # An archived game is over, so only a copy with no moves is sure to lead to it.
            return not self.moves
        return self.moves == other.moves[: len(self.moves)]


def copy_in(text: str) -> Copy | None:
    with suppress(BadSave):
        return Copy.read(parse(text))
    return None


def is_within(edits: Mapping[str, int], others: Mapping[str, int]) -> bool:
    """Whether a copy with the other edits has had all of these."""
    return all(saves <= others.get(visit, 0) for visit, saves in edits.items())


def all_edits(*histories: Mapping[str, int]) -> dict[str, int]:
    """The edits of a copy that has had all of these histories."""
    visits = {visit: 0 for edits in histories for visit in edits}
    return {visit: max(edits.get(visit, 0) for edits in histories) for visit in visits}


def after_edit(*histories: Mapping[str, int]) -> dict[str, int]:
    """The edits of a copy that is later than all of these."""
    return all_edits(*histories, {urandom(3).hex(): 1})


def as_an_edit(fields: Fields, now: str) -> Fields:
    """The fields that mark a record as changed, so that an import on another device takes it."""
    before = max(read_date(fields, "changed"), read_date(fields, "updated"))
    edits = typed(fields.get("edits", {}), dict, "edits")
    return {"changed": later_than(before, now), "edits": after_edit(edits)}


def with_fields(fields: Fields, changes: Fields) -> Fields:
    """The fields with these changes. The moves stay last, so a text cut short loses only them."""
    return dict(sorted((fields | changes).items(), key=lambda field: field[0] == "moves"))


def log_mark(moves: Iterable[str]) -> str:
    return fingerprint("\n".join(_nameless(moves)))


def _nameless(moves: Iterable[str]) -> tuple[str, ...]:
    return tuple("join" if move.startswith("join ") else move for move in moves)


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
