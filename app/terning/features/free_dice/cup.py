"""A cup for one player's phone. It is stored at every change, so that nothing resets it unseen."""

from collections.abc import Mapping
from contextlib import suppress
from random import Random

from terning.engine.dice import FACES, Dice
from terning.engine.errors import BadSave, Refusal, excerpt
from terning.engine.jokers import Counting
from terning.formats.fields import Fields, numbers, read_date, typed
from terning.storage.buffered import LOCAL
from terning.storage.store import Store

COUNTS = range(1, 7)
_KEY = LOCAL + "cup"
_IN_ADDRESS = {"true": True, "false": False} | {str(count): count for count in COUNTS}


class Cup:
    def __init__(self, store: Store) -> None:
        self._store = store
        # The dice at the start of a game, and those that are left.
        self.full = self.left = 4
        self.counting = Counting()
        self.dice: Dice = ()
        self.lifted = False
        # The throws since the game began, and when the last was.
        self.throws, self.thrown_at = 0, ""
        with suppress(BadSave):
            self._read(store.setting(_KEY, Fields()))

    @property
    def rules(self) -> dict[str, int | bool]:
        """What an address hands on to another phone."""
        return {"dice": self.full, **self.counting._asdict()}

    def take_rules(self, query: Mapping[str, str]) -> None:
        """Follow the rules in an address. Only another number of dice begins a new game."""
        rules = self.rules
        for name, text in query.items():
            name, value = name.strip().lower(), _IN_ADDRESS.get(text.strip().lower())
            if name not in rules or value is None or type(value) is not type(rules[name]):
                raise Refusal("The cup has no setting “{text}”.", text=excerpt(f"{name}={text}"))
            rules[name] = value
        self.count_by(Counting(bool(rules["ones_wild"]), bool(rules["staircase"])))
        if rules["dice"] != self.full:
            self.begin(rules["dice"])

    def count_by(self, counting: Counting) -> None:
        self.counting = counting
        self._remember()

    def begin(self, dice: int) -> None:
        self.full = self.left = dice
        self.dice, self.lifted, self.throws, self.thrown_at = (), False, 0, ""
        self._remember()

    def throw(self, chance: Random, now: str) -> None:
        self.dice = tuple(sorted(chance.randint(1, 6) for _die in range(self.left)))
        self.lifted, self.throws, self.thrown_at = False, self.throws + 1, now
        self._remember()

    def lift(self) -> None:
        self.lifted = bool(self.dice)
        self._remember()

    def change_dice(self, by: int) -> None:
        """Put a die away, or take one back. The rest must then be thrown anew."""
        if self.left + by in range(self.full + 1):
            self.left, self.dice, self.lifted = self.left + by, (), False
            self._remember()

    def _read(self, stored: Fields) -> None:
        full, left = numbers(stored.get("counts"), range(COUNTS.stop), "counts", 2)
        counting = Counting(*(typed(stored.get(name), bool, name) for name in Counting._fields))
        dice = numbers(stored.get("dice"), range(1, len(FACES) + 1), "dice")[:left]
        throws, thrown_at = typed(stored.get("throws"), int, "throws"), read_date(stored, "thrown")
        self.full, self.left, self.counting, self.dice = max(full, left, 1), left, counting, dice
        self.throws, self.thrown_at = throws, thrown_at
        self.lifted = stored.get("lifted") is True and bool(dice and thrown_at)

    def _remember(self) -> None:
        throw = {"dice": self.dice, "throws": self.throws, "thrown": self.thrown_at}
        table = {"counts": [self.full, self.left], "lifted": self.lifted}
        self._store.remember(_KEY, table | throw | self.counting._asdict())
