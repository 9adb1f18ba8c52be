"""Typing a turn's total on the page's own keypad."""

import re

from htpy import Node

from terning.ui import tags as h
from terning.ui.actions import Action, Field
from terning.ui.drawing import cached_html
from terning.ui.icons import icon
from terning.ui.views.tray import ERASE
from terning.ui.words import _, number

# Any total up to 2000 is at most two of these.
_QUICK = (*range(50, 501, 50), 1000, 1500)
_DIGITS = (*"123456789", "00", "0")
_MOST_DIGITS = 6
_AMOUNT = re.compile(r"[0-9]{1,6}|[0-9]{1,3}[\s.,'’][0-9]{3}")

DIGIT = Action("digit", str)
ADD = Action("add", int)
TYPED = Field("typed")
TOTAL = Action("total")


def read_amount(text: str) -> int | None:
    """1050 however its thousands are marked. "10.5" and "1,05" are no amounts."""
    text = text.strip()
    return int(re.sub(r"[^0-9]", "", text)) if _AMOUNT.fullmatch(text) else None


class Keypad:
    def __init__(self) -> None:
        self.text = ""
        self.typed = False

    @property
    def amount(self) -> int | None:
        return read_amount(self.text)

    def type(self, text: str) -> None:
        self.text, self.typed = text, True

    def press(self, digits: str) -> None:
        self._show(int(f"{self.amount or 0}{digits}"))

    def add(self, amount: int) -> None:
        self._show((self.amount or 0) + amount)

    def erase(self) -> None:
        self._show((self.amount or 0) // 10)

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

    def _show(self, amount: int) -> None:
        if amount < 10**_MOST_DIGITS:
            self.text, self.typed = number(amount) if amount else "", False


@cached_html
def keys() -> Node:
    digits = [h.button(type="button", data_do=DIGIT(each))[each] for each in _DIGITS]
    erase = h.button(type="button", data_do=ERASE(), aria_label=_("Remove the last digit"))
    quick = [h.button(type="button", data_do=ADD(each))["+", number(each)] for each in _QUICK]
    return h.div("#keypad.keypad")[
        h.div(role="group", aria_label=_("Digits"))[digits, erase[icon("erase")]],
        h.div(".quick", role="group", aria_label=_("Quick amounts"))[quick],
    ]
