"""The page's own keypad, for typing a turn's total."""

import re

from terning.engine.errors import IllegalMove, excerpt
from terning.engine.game import S
from terning.ui import tags as h
from terning.ui.actions import Action, Field
from terning.ui.drawing import cached_html
from terning.ui.icons import icon
from terning.ui.table.tray import ERASE
from terning.ui.table.view import NewKeys, Scene, View
from terning.ui.tags import Node
from terning.ui.words import _, number

_DIGITS = (*"123456789", "00", "0")
_MOST_DIGITS = 6
_PLUS = " + "
_AMOUNT = re.compile(r"[0-9]{1,6}|[0-9]{1,3}[\s.,'’][0-9]{3}")

DIGIT = Action("digit", str)
DIGITS = Action("digits")
ADD = Action("add", int)
TYPED = Field("typed")
TOTAL = Action("total")


def read_amount(text: str) -> int | None:
    """The amount in "1050", "1 050" or "1000 + 50". None for a text such as "10.5" or "1,05"."""
    parts = [part.strip() for part in text.split("+")]
    if not all(map(_AMOUNT.fullmatch, parts)):
        return None
    return sum(int(re.sub(r"[^0-9]", "", part)) for part in parts)


class Keypad:
    """What is typed so far. Digits after a quick amount add to it: +500, 5, 0 gives "500 + 50"."""

    def __init__(self) -> None:
        self.text = ""
        self.typed = self.shows_digits = False
        # What the field held before each of the quick amounts that it now ends in.
        self._before_adding: list[str] = []

    @property
    def amount(self) -> int | None:
        return read_amount(self.text)

    @property
    def fault(self) -> IllegalMove | None:
        if (text := self.text.strip()) and self.amount is None:
            return IllegalMove("“{text}” is not a number of points.", text=excerpt(text))
        return None

    def type(self, text: str) -> None:
        new = text.removeprefix(self.text)
        if self._before_adding and new != text and new.isdigit():
            text = f"{self.text}{_PLUS}{new}"
        self.text, self.typed, self._before_adding = text, True, []

    def press(self, digits: str) -> None:
        first, last = (self.text + _PLUS, 0) if self._before_adding else self._parts()
        if amount := int(f"{last}{digits}"):
            self._show(first, amount)
            self._before_adding = []

    def add(self, amount: int) -> None:
        self._before_adding.append(self.text)
        self._show("", (self.amount or 0) + amount)

    def erase(self) -> None:
        if self._before_adding:
            self.text = self._before_adding.pop()
        else:
            first, last = self._parts()
            self._show(first, last // 10)
            self._before_adding = [""] if first and last < 10 else []

    def draw(self, amounts: tuple[int, ...] = ()) -> Node:
        return _keys(() if self.shows_digits else amounts, bool(self.text))

    def field(self) -> Node:
        return h.input(
            "#amount.amount",
            type="text",
            # The page has its own keys; the system's would cover the sheet.
            inputmode="none",
            autocomplete="off",
            value=self.text,
            placeholder="0",
            aria_label=_("The turn's total"),
            aria_keyshortcuts="0 1 2 3 4 5 6 7 8 9 Backspace",
            data_input=TYPED(),
            data_enter=TOTAL(),
            data_paste=True,
            data_focus=True,
        )

    def _parts(self) -> tuple[str, int]:
        """The text up to and with the last plus, and the amount after it."""
        first, plus, last = self.text.rpartition("+")
        return first.rstrip() + _PLUS if plus else "", read_amount(last) or 0

    def _show(self, first: str, last: int) -> None:
        if last < 10**_MOST_DIGITS:
            self.text = first + number(last) if last else first.removesuffix(_PLUS)
            self.typed = False


@cached_html
def _keys(amounts: tuple[int, ...], adding: bool) -> Node:
    """Twelve keys: these ten amounts and a way to the digits or, with no amounts, the digits."""
    erase = h.button(type="button", data_do=ERASE(), aria_label=_("Remove the last digit"))
    if amounts:
        keys = [h.button(type="button", data_do=ADD(n))[adding and "+", number(n)] for n in amounts]
        keys.append(h.button(".other", type="button", data_do=DIGITS())[_("Other")])
    else:
        keys = [h.button(type="button", data_do=DIGIT(each))[each] for each in _DIGITS]
    return h.div(
        "#keypad",
        class_=["keys", {"amounts": bool(amounts)}],
        role="group",
        aria_label=_("Quick amounts") if amounts else _("Digits"),
        data_at_once=True,
    )[keys, erase[icon("erase")]]


class KeypadView(View[S]):
    has_keypad = True

    def reset(self) -> None:
        super().reset()
        self.keys = Keypad()

    @DIGIT.gesture
    def press(self, scene: Scene[S], digits: str) -> None:
        self.keys.press(digits)

    @DIGITS.gesture
    def show_digits(self, scene: Scene[S]) -> NewKeys:
        self.keys.shows_digits = True
        return NewKeys()

    @ADD.gesture
    def add(self, scene: Scene[S], amount: int) -> None:
        self.keys.add(amount)

    @TYPED.gesture
    def type(self, scene: Scene[S], text: str) -> None:
        self.keys.type(text)

    @ERASE.gesture
    def erase(self, scene: Scene[S]) -> None:
        self.faces.erase()
        self.keys.erase()
