"""One to ten dice on the felt, for whatever else is played."""

from terning.features.free_dice.model import COUNTS, FreeDice
from terning.ui import tags as h
from terning.ui.actions import Action
from terning.ui.drawing import region
from terning.ui.parts import bar, button
from terning.ui.screen import Query, Screen
from terning.ui.shell import Shell
from terning.ui.table.tray import PICK, BigButton, Die, actions, dice_row, roll_words
from terning.ui.tags import Node
from terning.ui.words import _, ngettext, number

COUNT = Action("count", int)
ROLL = Action("roll")
ROLL_ALL = Action("roll_all")


class FreeDiceScreen(Screen):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        self.storage_changed()

    def storage_changed(self) -> None:
        self.dice = FreeDice(self.app.store)

    def title(self) -> str:
        return _("Free dice")

    def layout(self) -> str:
        return "free-dice"

    def mid_game(self) -> bool:
        return True

    def draw(self) -> Node:
        facing = h.div(".facing")[
            region(self._how_many()),
            region(h.div("#tray", class_=f"tray of-{len(self.dice.faces)}")[self._tray()]),
            region(h.div("#controls")[self._actions()]),
        ]
        return [bar(self.title()), h.main(".felt.table")[facing]]

    @COUNT.handler
    def use(self, count: int) -> None:
        self.dice.use(count)

    @PICK.handler
    def hold(self, key: int) -> None:
        self.dice.hold(key - 1)

    @ROLL.handler
    def roll(self) -> None:
        self.dice.roll(self.app.device.chance)
        self._thrown()

    @ROLL_ALL.handler
    def roll_all(self) -> None:
        self.dice.roll_all(self.app.device.chance)
        self._thrown()

    def _thrown(self) -> None:
        faces, held = self.dice.faces, self.dice.held
        rolled = tuple(face for place, face in enumerate(faces) if place not in held)
        self.app.device.throw(rolled, aloud=self.app.settings["sound"])
        self.app.pause_taps()
        self.app.sound("roll")
        told = _("{dice}. The sum is {sum}.", dice=", ".join(map(str, faces)), sum=sum(faces))
        self.app.device.announce(told)

    def _how_many(self) -> Node:
        count = len(self.dice.faces)
        return h.div("#how-many.turn")[
            button(_("One die fewer"), COUNT(count - 1), "minus", "bare", off=count == COUNTS[0]),
            h.h2(aria_live="polite")[ngettext("{count} die", "{count} dice", count)],
            button(_("One die more"), COUNT(count + 1), "plus", "bare", off=count == COUNTS[-1]),
        ]

    def _tray(self) -> Node:
        dice = self.dice
        shown = tuple(
            Die(face, place in dice.held, place + 1 if face else 0, place not in dice.held)
            for place, face in enumerate(dice.faces)
        )
        total = sum(dice.faces)
        return [
            dice_row(shown),
            h.p("#sum.stake")[bool(total) and [h.small[_("Sum")], " ", h.b[number(total)]]],
        ]

    def _actions(self) -> Node:
        dice = self.dice
        if not dice.free:
            note = _("Leave at least one die to roll.")
        elif dice.held:
            note = _("This will be roll {number}.", number=dice.rolls + 1)
        else:
            note = _("Tap dice to hold them.") if any(dice.faces) else ""
        label = roll_words(dice.free) if dice.free else _("Roll again")
        return actions(
            BigButton(label, ROLL(), "R", note, off=not dice.free, main=True, throws=True),
            BigButton(_("Roll all the dice again"), ROLL_ALL(), "A", off=not dice.held),
        )
