"""How two records of one game are related."""

from typing import Literal, NamedTuple

from terning.record.record import Match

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

    @staticmethod
    def of(match: Match, moves: list[str]) -> "Copy":
        notes, joins = match.notes, [move for move in moves if move.startswith("join ")]
        return Copy(
            (match.game, notes.started),
            tuple(sorted(match.options.items())),
            (*match.players[: len(notes.player_types)], *joins),
            tuple("join" if move.startswith("join ") else move for move in moves),
            notes.changed or notes.updated,
            notes.edits,
        )

    @property
    def content(self) -> tuple[object, ...]:
        return self.origin, self.options, self.names, self.moves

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
