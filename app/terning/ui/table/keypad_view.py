"""A view in which a turn's total is typed on the keypad."""

from terning.engine.game import S
from terning.ui.table import keypad
from terning.ui.table.tray import ERASE
from terning.ui.table.view import NewKeys, Scene, View


class KeypadView(View[S]):
    has_keypad = True

    def reset(self) -> None:
        super().reset()
        self.keys = keypad.Keypad()

    @keypad.DIGIT.gesture
    def press(self, scene: Scene[S], digits: str) -> None:
        self.keys.press(digits)

    @keypad.DIGITS.gesture
    def show_digits(self, scene: Scene[S]) -> NewKeys:
        self.keys.shows_digits = True
        return NewKeys()

    @keypad.ADD.gesture
    def add(self, scene: Scene[S], amount: int) -> None:
        self.keys.add(amount)

    @keypad.TYPED.gesture
    def type(self, scene: Scene[S], text: str) -> None:
        self.keys.type(text)

    @ERASE.gesture
    def erase(self, scene: Scene[S]) -> None:
        self.faces.erase()
        self.keys.erase()
