"""How two records of one game are related."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Literal, NamedTuple

from terning.engine.errors import BadSave
from terning.record import record
from terning.record.fields import Fields, parse, typed
from terning.record.record import Match
from terning.saves.ids import fingerprint

# How a copy stands to another. An earlier copy holds nothing that the later one has not had.
# An older one may, but has no history to tell by. Copies that are apart are two games.
Relation = Literal["same", "earlier", "later", "older", "newer", "apart"]


class Copy(NamedTuple):
    # The game and when it began, which no correction changes.
    origin: tuple[str, str]
    options: tuple[object, ...]
    names: tuple[str, ...]
    # Without the latecomers' names, since players can be renamed.
    moves: tuple[str, ...]
    changed: str
    edits: dict[str, int]
    # If so, `moves` holds only their `log_mark`.
    archived: bool = False

    @staticmethod
    def read(fields: Fields, most_moves: int | None = None) -> "Copy":
        match = record.read_opening(fields)
        if not record.is_archived(fields):
            return Copy.of(match, record.read_moves(fields, most_moves))
        mark = typed(typed(fields["archived"], dict, "archived").get("log"), str, "archived")
        return Copy.of(match, [mark])._replace(archived=True)

    @staticmethod
    def of(match: Match, moves: list[str]) -> "Copy":
        notes, joins = match.notes, [move for move in moves if move.startswith("join ")]
        return Copy(
            (match.game, notes.started),
            tuple(sorted(match.options.items())),
            (*match.players[: len(notes.player_types)], *joins),
            _nameless(moves),
            notes.changed or notes.updated,
            notes.edits,
        )

    @property
    def content(self) -> tuple[object, ...]:
        return self.origin, self.options, self.names, self.moves

    @property
    def log(self) -> tuple[object, ...]:
        """What a game has in common with its archived record."""
        return self.origin, self.options, self.moves[0] if self.archived else log_mark(self.moves)

    def against(self, other: "Copy") -> Relation:
        if self.origin != other.origin:
            return "apart"
        if self.edits and other.edits:
            if self.edits != other.edits and self._came_before(other):
                return "earlier"
            if self.edits != other.edits and other._came_before(self):
                return "later"
            if (self.options, self.moves) != (other.options, other.moves):
                return "apart"
        if self.content == other.content:
            return "later" if self._age > other._age else "same"
        if self._age <= other._age and self._leads_to(other):
            return "earlier"
        if self._age >= other._age and other._leads_to(self):
            return "later"
        if self._age == other._age:
            return "apart"
        return "older" if self._age < other._age else "newer"

    @property
    def _age(self) -> tuple[str, bool]:
        return self.changed, bool(self.edits)

    def _came_before(self, other: "Copy") -> bool:
        return all(saves <= other.edits.get(visit, 0) for visit, saves in self.edits.items())

    def _leads_to(self, other: "Copy") -> bool:
        return (
            self.options == other.options
            and self.names == other.names[: len(self.names)]
            and self.moves == other.moves[: len(self.moves)]
        )


def copy_in(text: str) -> Copy | None:
    with suppress(BadSave):
        return Copy.read(parse(text))
    return None


def log_mark(moves: Iterable[str]) -> str:
    return fingerprint("\n".join(_nameless(moves)))


def _nameless(moves: Iterable[str]) -> tuple[str, ...]:
    return tuple("join" if move.startswith("join ") else move for move in moves)
