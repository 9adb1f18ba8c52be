"""The free pad: each player in turn gets a number, which may be negative."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from terning.engine.dice import read_number
from terning.engine.events import Common, Event, Events, Kind
from terning.engine.game import Game, Measure, Outcome, Verb
from terning.engine.options import Option
from terning.engine.table import Table


class Position(NamedTuple):
    table: Table
    rounds_played: int = 0


class Ending(Kind):
    SCORED = "scored"


class FreePad(Game[Position]):
    key = "free-pad"
    seats = range(1, 11)
    only_keeps_score = True

    wins: Option[Literal["highest", "lowest"]] = Option(
        "highest", ("highest", "lowest"), common=True
    )
    target = Option(0, range(10_001), common=True)
    rounds = Option(0, range(51), common=True)

    def start(self, players: int) -> Position:
        return Position(Table((0,) * players))

    def verbs(self) -> Mapping[str, Verb[Position]]:
        return {"score": self._score}

    def decisions(self, state: Position) -> list[str]:
        return []

    def to_roll(self, state: Position) -> int:
        return 0

    def between_turns(self, state: Position) -> bool:
        return True

    def in_short(self, before: Position, events: Events) -> list[str]:
        return [f"score {events[0].points}"]

    def merit(self, score: int) -> int:
        return score if self.wins == "highest" else -score

    @property
    def measures(self) -> tuple[Measure, ...]:
        if self.wins == "highest":
            return super().measures
        # A low score says something only after a set number of rounds.
        return ("low score", "margin", "streak") if self.rounds else ("margin", "streak")

    def played_out(self, score: int, turns: int) -> bool:
        return turns >= self.rounds

    def target_reached(self, state: Position) -> bool:
        table = state.table
        return bool(self.target) and any(
            table.scores[seat] >= self.target for seat in table.present
        )

    def carry_on_without(self, state: Position, seat: int) -> tuple[Position, Events]:
        return self._next_turn(state) if seat == state.table.seat else state, ()

    def with_latecomer(self, state: Position) -> Position:
        return state._replace(table=state.table._replace(scores=(*state.table.scores, 0)))

    def _score(self, state: Position, words: list[str]) -> Outcome[Position]:
        text = " ".join(words)
        points = read_number([text.removeprefix("-")]) * (-1 if text.startswith("-") else 1)
        after = self._next_turn(state._replace(table=state.table.scored(points)))
        return (
            f"score {points}",
            after,
            (Event(Common.TURN, state.table.seat, points, Ending.SCORED),),
        )

    def _next_turn(self, state: Position) -> Position:
        table = state.table.passed_on(self.due(state))
        if table.seat > state.table.seat:
            return state._replace(table=table)
        # Only a whole round ends the game, so that everyone has had as many turns.
        state = state._replace(rounds_played=state.rounds_played + 1)
        if self.target_reached(state) or state.rounds_played == self.rounds:
            return self.finished(state)
        return state._replace(table=table)
