"""A match at the table: the dice are thrown, every move is saved, and moves can be taken back."""

from collections.abc import Sequence
from random import Random

from terning.engine.dice import spell
from terning.engine.events import Common
from terning.engine.game import TABLE_VERBS
from terning.engine.match import Turn
from terning.engine.notes import PERSON, Mark
from terning.saves.store import Store
from terning.ui.device import Device


def throw(chance: Random, count: int) -> str:
    return spell("roll", [chance.randint(1, 6) for _ in range(count)])


class Session:
    """Whatever changes the match also saves it, and so may raise `ChangedElsewhere`."""

    def __init__(self, device: Device, store: Store, game_id: str) -> None:
        self._device, self._store = device, store
        self.match = store.load(game_id)
        # What each undo removed: the moves, and whether each was made with real dice.
        self._undone: list[list[tuple[str, bool]]] = []

    @property
    def level(self) -> str | None:
        """How well the computer plays, if a computer is to move."""
        kind = self.match.notes.player_type(self.match.seat)
        return None if kind == PERSON or self.match.winners else kind

    @property
    def real_dice(self) -> bool:
        """Whether this turn is played with real dice. A turn keeps the dice that it began with."""
        match = self.match
        # Where real dice give one result for the whole table, a computer would miss its go.
        seats = match.rules.players_in_turn(match.state)
        if any(match.notes.player_type(seat) != PERSON for seat in seats):
            return False
        for index in range(match.turn_start(), len(match.steps)):
            step = match.steps[index]
            if step.verb not in TABLE_VERBS and match.notes.player_type(step.seat) == PERSON:
                return match.notes.was_real(index)
        return match.notes.real_dice

    def play(self, move: str, *, roll_on: bool = True) -> None:
        """Make a move. "roll" throws the app's dice, as does a decision to roll on."""
        match, real = self.match, self.real_dice
        self._play(throw(self._device.chance, match.to_roll) if move == "roll" else move, real)
        if roll_on and not real and self._rolls_on(len(match.steps)):
            self._play(throw(self._device.chance, match.to_roll), real)
        self._undone.clear()
        self.save()

    def undo_to(self) -> int | None:
        """How many moves an undo would leave: it goes back to a person's last choice."""
        match = self.match
        if match.steps and match.steps[-1].verb in TABLE_VERBS:
            return len(match.steps) - 1
        for count in reversed(range(len(match.steps))):
            automatic = self._rolls_on(count) and not match.notes.was_real(count)
            if match.notes.player_type(match.steps[count].seat) == PERSON and not automatic:
                return count
        return None

    def shows_dice(self, start: int, stop: int | None = None) -> bool:
        """Whether these moves showed the app's dice, making an undo a second chance."""
        match = self.match
        return any(
            event.kind in (Common.ROLL, Common.REVEAL) and not match.notes.was_real(index)
            for index, step in enumerate(match.steps[start:stop], start)
            for event in step.events
        )

    def undo(self, count: int) -> None:
        match, second_chance = self.match, self.shows_dice(count)
        moves = enumerate(match.steps[count:], count)
        self._undone.append([(step.move, match.notes.was_real(index)) for index, step in moves])
        while len(match.steps) > count:
            match.undo()
        if second_chance:
            match.notes.take_backs.append(self._here())
        self.save()

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def redo(self) -> None:
        for move, real in self._undone.pop():
            self._play(move, real)
        self.save()

    def correct(self, turn: Turn, moves: Sequence[str]) -> None:
        corrected = self.match.corrected(turn, moves)
        if self.shows_dice(turn.start, turn.stop):
            corrected.notes.take_backs.append(Mark(turn.seat, turn.number))
        self.match = corrected
        self._undone.clear()
        self.save()

    def rename(self, names: Sequence[str]) -> None:
        self.match.rename(names)
        # A latecomer who was undone might come back under a name that is now taken.
        self._undone.clear()
        self.save()

    def use_real_dice(self, real: bool) -> None:
        self.match.notes.real_dice = real
        self.save()

    def note_hint(self) -> None:
        self.match.notes.hints.append(self._here())
        self.save()

    def save(self) -> None:
        self.match.notes.updated = self._device.now()
        self._store.save(self.match)

    def _rolls_on(self, count: int) -> bool:
        """Whether this many moves end in a decision to roll, of which the roll is then a part."""
        if not count:
            return False
        step, rules = self.match.steps[count - 1], self.match.rules
        decided = step.verb not in ("roll", *TABLE_VERBS) and step.seat == step.state.table.seat
        in_turn = not step.state.table.over and not rules.between_turns(step.state)
        return decided and in_turn and rules.to_roll(step.state) > 0

    def _here(self) -> Mark:
        return Mark(self.match.seat, self.match.turns_of(self.match.seat))

    def _play(self, move: str, real: bool) -> None:
        self.match.play(move)
        self.match.notes.note_dice(len(self.match.steps) - 1, real=real)
