"""One to ten dice on a felt, alone or beside the free pad."""

from terning.features.free_dice.model import COUNTS, FreeDice
from terning.ui import tags as h
from terning.ui.actions import Action, Tappable
from terning.ui.drawing import region
from terning.ui.parts import button
from terning.ui.shell import Shell
from terning.ui.table.tray import PICK, BigButton, Die, actions, dice_row, roll_words
from terning.ui.tags import Node
from terning.ui.words import _, ngettext, number

COUNT = Action("count", int)
ROLL = Action("roll")
ROLL_ALL = Action("roll_all")


class FreeDiceFelt(Tappable):
    def __init__(self, app: Shell) -> None:
        self.app, self.dice = app, FreeDice(app.store)

    def draw(self, instead: BigButton | None = None) -> Node:
        """What lies on the felt, perhaps with another button instead of the second."""
        roll, roll_all = self._buttons()
        return h.div(".facing")[
            region(self._how_many()),
            region(h.div("#tray", class_=f"tray of-{len(self.dice.faces)}")[self._tray()]),
            region(h.div("#controls")[actions(roll, instead or roll_all)]),
        ]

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

    def _buttons(self) -> tuple[BigButton, BigButton]:
        dice = self.dice
        if not dice.free:
            note = _("Leave at least one die to roll.")
        elif dice.held:
            note = _("This will be roll {number}.", number=dice.rolls + 1)
        else:
            note = _("Tap dice to hold them.") if any(dice.faces) else ""
        label = roll_words(dice.free) if dice.free else _("Roll again")
        return (
            BigButton(label, ROLL(), "R", note, off=not dice.free, main=True, throws=True),
            BigButton(_("Roll all the dice again"), ROLL_ALL(), "A", off=not dice.held),
        )
