"""Dice that belong to no game: roll, hold some, and roll again. They are stored between visits."""

from random import Random

from terning.engine.dice import FACES
from terning.storage.store import Store

COUNTS = range(1, 11)
_KEY = "free-dice"


class FreeDice:
    def __init__(self, store: Store) -> None:
        self._store = store
        # 0 is a die that has not been thrown.
        self.faces = [0] * 5
        self.held: set[int] = set()
        # How many rolls have been made since all the dice were last thrown.
        self.rolls = 0
        stored: list[object] = store.setting(_KEY, [])
        match stored:
            case [list(faces), list(held), int(rolls)] if len(faces) in COUNTS:
                self.faces = [int(face) if face in FACES else 0 for face in faces]
                self.held = {
                    place for place, face in enumerate(self.faces) if face and place in held
                }
                self.rolls = rolls

    @property
    def free(self) -> int:
        return len(self.faces) - len(self.held)

    def use(self, count: int) -> None:
        if count in COUNTS:
            self.faces = [*self.faces, *[0] * count][:count]
            self.held &= set(range(count))
            self._remember()

    def hold(self, place: int) -> None:
        """Hold a die, or release it if it is held."""
        self.held ^= {place}
        self._remember()

    def roll(self, chance: Random) -> None:
        self.rolls = self.rolls + 1 if self.held else 1
        self.faces = [
            face if place in self.held else chance.randint(1, 6)
            for place, face in enumerate(self.faces)
        ]
        self._remember()

    def release(self) -> None:
        self.held = set()
        self._remember()

    def roll_all(self, chance: Random) -> None:
        self.release()
        self.roll(chance)

    def _remember(self) -> None:
        self._store.remember(_KEY, [self.faces, sorted(self.held), self.rolls])
