"""The Scandinavian pad: a row for each box, with the upper section's sum and bonus between."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from terning.engine.errors import Translatable
from terning.engine.events import first_of
from terning.engine.hand import Wrote
from terning.games.yatzy.rule_book import picture_of
from terning.games.yatzy.rules import PadGame, Position
from terning.games.yatzy.scoring import UPPER, Pad, Scorecard, upper_sum
from terning.ui import tags as h
from terning.ui.actions import Action
from terning.ui.drawing import cached_html
from terning.ui.icons import die
from terning.ui.parts import flag
from terning.ui.table import sheet
from terning.ui.table.view import Scene
from terning.ui.tags import Node
from terning.ui.words import _, ngettext, number

PRINTED_COLUMNS = 8

BOX = Action("box", str)


class Offer(NamedTuple):
    """What the dice would give in an empty box."""

    name: str
    title: Translatable
    points: int
    chosen: bool = False
    # The keys that move the choice here.
    keys: str = ""


def draw(
    game: PadGame,
    scene: Scene[Position],
    offers: Mapping[int, Offer],
    open_boxes: Sequence[int],
    picked: int | None,
) -> Node:
    """Draw the pad. `offers` are for rolled dice, `open_boxes` for a turn entered by points."""
    state, seats = scene.state, range(len(scene.names))
    starts = _starts(scene) if scene.correctable else {}
    # The pad scrolls to the box that is being written, or that just was.
    latest = first_of(Wrote.ENTRY, scene.corrected.events if scene.corrected else scene.events)
    follow = (latest.seat, latest.name) if latest else None
    writer = scene.new_turn or scene

    def cell(seat: int, box: int) -> Node:
        name, points = game.pad.boxes[box], state.cards[seat][box]
        if seat == writer.seat and box in offers:
            return _offer(offers[box], writer.live, points)
        if points is None:
            is_open = seat == writer.seat and box in open_boxes
            return _open(name, game.pad.title(box), box == picked) if is_open else _empty()
        is_latest = (seat, name) == follow
        return _entry(
            points, starts.get((seat, name)), is_latest, bool(scene.corrected) and is_latest
        )

    rows = [
        _box_row(name, _heading(game.pad, box), writer.live, *(cell(seat, box) for seat in seats))
        for box, name in enumerate(game.pad.boxes)
    ]
    sums = [_tally("sum", _("Upper sum"), *(_number(upper_sum(card)) for card in state.cards))]
    if game.bonus:
        cells = (_bonus_cell(game, card) for card in state.cards)
        sums.append(_tally("bonus", _bonus_label(game.bonus, game.bonus_at), *cells))
    rows[UPPER:UPPER] = sums
    foot = None
    if game.saves_rolls:
        saved = [_number(rolls) for rolls in state.saved]
        if state.hand.touched and not scene.status.over:
            saved[scene.seat] = _number(game.carried(state))
        foot = sheet.footer(scene, _tally("saved", _("Saved rolls"), *saved))
    kind = f"boxes of-{len(game.pad.boxes)}" + " saving" * game.saves_rolls
    return sheet.sheet_grid(kind, _("Box"), scene, rows, foot)


def blank(game: PadGame) -> Node:
    labels: list[Node] = [_(title) for title in game.pad.titles]
    labels[UPPER:UPPER] = [
        _("Upper sum"),
        *([_bonus_label(game.bonus, game.bonus_at)] if game.bonus else []),
    ]
    labels += [_("Total"), *([_("Saved rolls")] if game.saves_rolls else [])]
    return sheet.blank_table(_("Box"), labels, PRINTED_COLUMNS, f"boxes of-{len(game.pad.boxes)}")


def _offer_words(offer: Offer) -> str:
    return ngettext("{box}: {count} point", "{box}: {count} points", offer.points, box=offer.title)


def _starts(scene: Scene[Position]) -> dict[tuple[int, str], int]:
    """Where in the log each seat's entry in each box begins."""
    return {
        (turn.seat, event.name): turn.start
        for turn in scene.turns
        for event in turn.events
        if event.kind is Wrote.ENTRY
    }


@cached_html
def _bonus_label(bonus: int, line: int) -> Node:
    return [_("Bonus"), " ", h.small[_("{bonus} at {line}", bonus=bonus, line=line)]]


def _bonus_cell(game: PadGame, card: Scorecard) -> Node:
    if game.bonus_on(card):
        return _entry(game.bonus, None, False)
    if not game.bonus_in_reach(card):
        return _entry(0, None, False)
    return _progress(game.short_of_bonus(card), game.bonus_at)


@cached_html
def _progress(short: int, line: int) -> Node:
    return h.td[
        h.small(".long")[_("{points} to go", points=short)],
        h.small(".short", aria_hidden="true")[number(-short)],
        h.progress(max=line, value=line - short, aria_hidden="true"),
    ]


@cached_html
def _empty() -> Node:
    return h.td


@cached_html
def _open(name: str, title: Translatable, picked: bool) -> Node:
    key = h.button(
        ".would",
        type="button",
        data_do=BOX(name),
        aria_label=_(title),
        aria_pressed=flag(picked),
        tabindex="-1",
    )
    return h.td(data_follow=picked)[key]


@cached_html
def _number(value: int) -> Node:
    return h.td[number(value)]


@cached_html
def _entry(points: int, start: int | None, latest: bool, corrected: bool = False) -> Node:
    written = number(points) if points else h.span(".scratch")[h.span(".unseen")["0"]]
    return h.td(class_={"latest": latest}, data_follow=latest)[
        sheet.entry(written, () if start is None else (start,), corrected)
    ]


@cached_html
def _offer(offer: Offer, live: bool, written: int | None) -> Node:
    """The cell with what the dice would give. In a correction, `written` is a later entry there."""
    classes = {"would": True, "nothing": not offer.points}
    if not live:
        said = _("would give {points}", points=offer.points)
        return h.td[h.span(class_=classes, role="img", aria_label=said)[number(offer.points)]]
    return h.td(data_follow=offer.chosen)[
        h.button(
            id=f"would-{offer.name}",
            class_=classes,
            type="button",
            data_do=BOX(offer.name),
            aria_label=_offer_words(offer),
            aria_pressed=flag(offer.chosen),
            aria_keyshortcuts=offer.keys or None,
        )[written is not None and h.small(".was")[number(written)], number(offer.points)]
    ]


@cached_html
def _heading(pad: Pad, box: int) -> Node:
    """A box's name, with a small picture of the dice that it takes."""
    dice = [die(face) for face in picture_of(pad, box)]
    return h.span(".box-name")[h.span[_(pad.title(box))], h.span(".pictured")[dice]]


@cached_html
def _box_row(name: str, heading: Node, live: bool, *cells: Node) -> Node:
    # The title is a second, wider target for picking the box. It stays the same when the box is
    # not on offer, since redrawing the titles would slow every roll.
    return h.tr(id=f"box-{name}")[
        h.th(scope="row", data_do=BOX(name) if live else None)[heading], cells
    ]


@cached_html
def _tally(name: str, label: Node, *cells: Node) -> Node:
    return h.tr(id=f"row-{name}", class_="tally")[h.th(scope="row")[label], cells]
