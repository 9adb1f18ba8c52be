"""Buttons, badges and page frames that every screen shares.

The page listens for these attributes; ui/actions.py tells how they reach a handler.

    data-do                   a tap, unless the element is aria-disabled
    data-input                a field changed
    data-enter                Enter in a field, as a tap
    enterkeyhint="next"       Enter moves to the next such field, or out of the last one
    data-hold                 a field whose value is "down" or "up", for a finger or a key
    aria-keyshortcuts="R"     that key taps the element, or moves into it if it is a field
    data-at-once              its keys answer just after a move too, once the finger has moved
    data-throws               a flick across the dice, or a shake, taps it
    data-focus                takes the focus when it has nowhere else to be
    data-follow               is kept in view in the pad
"""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import count, takewhile

from terning.engine.looks import colour_of, face_of, token_of
from terning.engine.names import visible
from terning.engine.status import Status
from terning.ui import tags as h
from terning.ui.actions import SETTINGS, Action, Input, Tap
from terning.ui.drawing import cached_html
from terning.ui.faces import face
from terning.ui.icons import drawn, icon
from terning.ui.tags import Node
from terning.ui.words import _, listed


def flag(on: bool) -> str:
    """A boolean as ARIA attributes spell it."""
    return "true" if on else "false"


def _icon_and_label(label: str, symbol: str, kind: str) -> Node:
    hidden = "bare" in kind.split()
    return [symbol and icon(symbol), h.span(class_={"unseen": hidden})[label]]


@cached_html
def button(
    label: str, do: Tap, symbol: str = "", kind: str = "", *, key: str = "", off: bool = False
) -> Node:
    """A button. Kinds: "main" (the accent), "quiet" (no fill), "bare" (only the icon shows)."""
    # aria-disabled, since a disabled button would drop the keyboard's focus.
    return h.button(
        class_=["button", kind],
        type="button",
        data_do=do,
        title="bare" in kind.split() and label,
        aria_keyshortcuts=key or None,
        aria_disabled=off and "true",
    )[_icon_and_label(label, symbol, kind)]


@cached_html
def link(label: str, route: str, symbol: str = "", kind: str = "") -> Node:
    """A link that looks like a button."""
    return h.a(class_=["button", kind], href=route)[_icon_and_label(label, symbol, kind)]


def row(*buttons: Node) -> Node:
    return h.div(".row")[buttons]


def switch(label: str, field: Input, on: bool) -> Node:
    return h.label(".setting")[
        h.span[label], h.input(type="checkbox", data_input=field, checked=on)
    ]


def options(choices: Iterable[tuple[str, str]], chosen: str) -> Node:
    return [h.option(value=value, selected=value == chosen)[label] for value, label in choices]


def menu(label: str, field: Input, choices: Iterable[tuple[str, str]], chosen: str) -> Node:
    """A labelled drop-down of (value, words) pairs."""
    return h.label(".setting")[h.span[label], h.select(data_input=field)[options(choices, chosen)]]


def segments(
    label: str, action: "Action[str]", choices: Iterable[tuple[str, str]], chosen: str
) -> Node:
    """Two or three (value, words) pairs side by side, of which one is pressed."""
    return h.div(".segments", role="group", aria_label=label)[
        [
            h.button(type="button", data_do=action(value), aria_pressed=flag(value == chosen))[
                words
            ]
            for value, words in choices
        ]
    ]


def text_field(
    id: str, label: str, value: str, field: Input, enter: Tap | None, *, example: str = ""
) -> Node:
    """A text field. Enter makes the tap `enter` or, if that is None, moves to the next field."""
    return h.input(
        id=id,
        type="text",
        value=value,
        placeholder=example or label,
        aria_label=label,
        data_input=field,
        data_enter=enter,
        enterkeyhint=None if enter else "next",
        autocomplete="off",
        spellcheck="false",
    )


def progress(label: str, share: float) -> Node:
    return h.label(".working")[label, h.progress(max=100, value=str(round(100 * share)))]


def problem(text: str) -> Node:
    return text and h.p(".problem", role="alert")[icon("warning"), text]


@cached_html
def bar(title: str, back: str = "#/", beside: Node = None) -> Node:
    way_back = _("Home") if back == "#/" else _("Back")
    return h.header(".bar")[
        link(way_back, back, "home" if back == "#/" else "back", "quiet bare"),
        h.h1(tabindex="-1")[title],
        beside,
        button(_("Settings"), SETTINGS(), "settings", "quiet bare"),
    ]


def page(title: str, *content: Node, back: str = "#/", kind: str = "") -> Node:
    """The frame of every screen but Home and the game itself."""
    return [bar(title, back), h.main(class_=["page", kind])[content]]


def card(heading: str, *content: Node, kind: str = "") -> Node:
    return h.section(class_=["card", kind])[heading and h.h2[heading], content]


def seat_classes(count: int) -> str:
    """The CSS classes for an element that has a place for each of `count` players."""
    return f"seats-{count}" + " many" * (count > 4) + " crowd" * (count > 7)


def _first_character(text: str) -> str:
    """The first character with its accents, or both halves of a flag."""
    if "\U0001f1e6" <= text[0] <= "\U0001f1ff":
        return text[:2]
    return text[0] + "".join(takewhile(lambda c: unicodedata.category(c) == "Mn", text[1:]))


def _second_character(name: str) -> str:
    """A name's second initial: the last word's first character, or else the name's second."""
    rest = name.split()[-1] if " " in name else name[len(_first_character(name)) :]
    return _first_character(rest) if rest[:1].isalnum() else ""


@lru_cache(maxsize=64)
def initials(names: tuple[str, ...]) -> tuple[str, ...]:
    """One letter for each name; a second, or else a number, only where two would share it."""
    seen = [visible(name) or "?" for name in names]
    firsts = [_first_character(_first_character(name).upper()) for name in seen]
    pairs = [first + _second_character(name) for first, name in zip(firsts, seen, strict=True)]
    folded = [pair.casefold() for pair in pairs]
    badges = [
        first if firsts.count(first) == 1 else pair if folded.count(pair.casefold()) == 1 else ""
        for first, pair in zip(firsts, pairs, strict=True)
    ]
    for seat, first in enumerate(firsts):
        numbered = (f"{first}{number}" for number in count(seat + 1))
        badges[seat] = badges[seat] or next(each for each in numbered if each not in badges)
    return tuple(badges)


def colour_class(names: Sequence[str], seat: int) -> str:
    return f"seat-{colour_of(names, seat)}"


@cached_html
def badge(names: tuple[str, ...], seat: int, *, named: bool = False) -> Node:
    """A player's colour and initial, or token if beside the name, or an opponent's face."""
    if who := face_of(names, seat):
        return h.span(class_=f"badge {colour_class(names, seat)}", aria_hidden="true")[face(who)]
    token, initial = named and token_of(names, seat), initials(names)[seat]
    shown = [drawn(token), h.span[initial]] if token else initial
    return h.span(class_=f"badge {colour_class(names, seat)}", aria_hidden="true")[shown]


@cached_html
def player(names: tuple[str, ...], seat: int) -> Node:
    return h.span(".player")[badge(names, seat, named=True), h.bdi(".name")[names[seat]]]


def verdict(names: Sequence[str], status: Status) -> str:
    if len(names) == 1:
        return _("The game is over.")
    if status.drawn:
        return _("It is a draw.")
    if len(status.winners) == 1:
        return _("{name} wins!", name=names[status.winners[0]])
    return _("{names} share the win!", names=listed(names[seat] for seat in status.winners))


def latest_verdict(names: Sequence[str], status: Status) -> str:
    """A sentence on who won or, if the others have played on, who took the latest place."""
    if not status.placed:
        return verdict(names, status)
    seats = status.latest_winners
    who, place = listed(names[seat] for seat in seats), status.place_of(seats[0])
    if len(seats) > 1:
        return _("{names} share place {place}.", names=who, place=place)
    if place == 2:
        return _("{name} takes second place!", name=who)
    return _("{name} takes place {place}.", name=who, place=place)


def before_and_after(
    id: str, label: str, corner: str, lines: Iterable[tuple[Node, str, str]]
) -> Node:
    heads = [h.th(scope="col")[text] for text in (corner, _("Before"), _("After"))]
    rows = [
        h.tr(class_={"changed": new != old})[h.th(scope="row")[what], h.td[old], h.td[new]]
        for what, old, new in lines
    ]
    return h.table(".before-after", id=id, aria_label=label)[h.thead[h.tr[heads]], h.tbody[rows]]
