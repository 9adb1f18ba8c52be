"""The things on Mexico's table: lives, the cup, the throws so far and the claims on offer."""

from htpy import Node

from terning.engine.dice import Dice
from terning.games.mexico.rules import Call
from terning.games.mexico.scoring import MEXICO, RANKS, THROWS, rank_of
from terning.games.mexico.words import throw
from terning.ui import tags as h
from terning.ui.actions import Action, Field
from terning.ui.drawing import cached_html
from terning.ui.icons import die
from terning.ui.parts import badge, button, flag, player, seat_classes
from terning.ui.views.view import MOVE
from terning.ui.words import _, ngettext

CLAIMS_SHOWN = 3
_HEART = "M12 21C6 16.5 2 13 2 8.5a5.25 5.25 0 0110-2.2 5.25 5.25 0 0110 2.2c0 4.5-4 8-10 12.5z"

PEEK = Field("peek")
RANK = Action("rank", int)


@cached_html
def heart(lost: bool) -> Node:
    shape = h.svg(class_=["heart", {"lost": lost}], viewBox="0 0 24 24", aria_hidden="true")
    return shape[h.path(d=_HEART)]


@cached_html
def lives(left: int, most: int) -> Node:
    label = ngettext("{count} life", "{count} lives", left)
    hearts = [heart(life >= left) for life in range(most)]
    return h.span(class_=f"lives of-{most}", role="img", aria_label=label)[hearts]


@cached_html
def lives_in_short(left: int) -> Node:
    label = ngettext("{count} life", "{count} lives", left)
    return h.span(".lives", role="img", aria_label=label)[left, heart(not left)]


@cached_html
def spotlight(names: tuple[str, ...], seat: int, hearts: Node) -> Node:
    """One player's lives, large, where there are no dice to show."""
    return h.div("#spotlight.spotlight")[player(names, seat), hearts]


@cached_html
def _cup() -> Node:
    return h.svg(".beaker", viewBox="0 0 120 100", aria_hidden="true")[
        h.path(".leather", d="M32 4h56q6 0 7 6l13 76H12l13-76q1-6 7-6z"),
        h.path(".stitches", d="M29 17h62M20 74h80"),
        h.rect(".rim", x=7, y=84, width=106, height=13, rx=6),
    ]


@cached_html
def closed_cup() -> Node:
    return h.div("#closed-cup.cup", role="img", aria_label=_("The cup is down"))[_cup()]


def cup_to_hold(id: str, dice: Dice) -> Node:
    """The roller's cup. It is given the dice only while it is held."""
    label = _("Hold down to look under the cup")
    if dice:
        label = _("Under the cup: {throw}", throw=throw(rank_of(dice)))
    return h.button(
        id=id,
        class_=["cup", {"lifted": bool(dice)}],
        type="button",
        data_hold=PEEK(),
        aria_label=label,
        aria_keyshortcuts="L",
    )[h.span(".under")[[die(face) for face in reversed(dice)]], _cup()]


@cached_html
def _call(names: tuple[str, ...], call: Call, marked: bool) -> Node:
    return h.li(class_={"marked": marked})[
        badge(names, call.seat), h.span(".unseen")[names[call.seat]], " ", h.b[throw(call.rank)]
    ]


@cached_html
def stood(names: tuple[str, ...], calls: tuple[Call, ...]) -> Node:
    """The throws of the round, with the lowest marked."""
    lowest = min((call.rank for call in calls), default=None)
    items = [_call(names, call, call.rank == lowest) for call in calls]
    return h.ol("#calls.calls", aria_label=_("Throws in this round"))[items]


@cached_html
def claimed(names: tuple[str, ...], calls: tuple[Call, ...]) -> Node:
    items = [_call(names, call, call == calls[-1]) for call in calls]
    return h.ol("#calls.calls.claimed", aria_label=_("The latest claims"))[items]


@cached_html
def _claim(id: str, rank: int, legal: bool, picked: bool, true: bool, key: str) -> Node:
    return h.button(
        id=f"{id}-{rank}",
        class_={"best": rank == MEXICO, "true": true},
        type="button",
        data_do=RANK(rank),
        disabled=not legal,
        aria_pressed=flag(picked),
        aria_keyshortcuts=key or None,
    )["-".join(map(str, THROWS[rank]))]


@cached_html
def claims(id: str, legal: range, picked: int, dice: Dice = ()) -> Node:
    """All 21 throws, always in the same places. While the cup is held, the true one is marked.

    Any claim takes the same two taps, so neither the screen nor the gesture tells a bluff.
    """
    true = rank_of(dice) if dice else None
    keys = {picked + 1: "N", picked - 1: "P"}
    buttons = [
        _claim(id, rank, rank in legal, rank == picked, rank == true, keys.get(rank, ""))
        for rank in RANKS
    ]
    return h.div(f"#{id}s.keys.claims", role="group", aria_label=_("Claims, lowest first"))[buttons]


def read_only(why: str, unit: str, moves: list[tuple[str, str]]) -> Node:
    """The coach's moves and values, with nothing to press: the finger is on the cup."""
    rows = [h.li[h.div(".advice")[h.span[move], h.b[value]]] for move, value in moves]
    return [h.p[why], h.p(".unit")[unit], h.ol(".advices")[rows]]


@cached_html
def losers(names: tuple[str, ...], alive: tuple[int, ...]) -> Node:
    """With real dice, a round is one tap. Players who are out keep their places."""
    buttons = [
        h.button(
            id=f"loser-{seat}",
            class_="button",
            type="button",
            data_do=MOVE(f"lose {seat}"),
            data_focus=seat == alive[0],
            aria_keyshortcuts=str(seat + 1),
            aria_disabled=seat not in alive and "true",
        )[player(names, seat)]
        for seat in range(len(names))
    ]
    return h.div(
        class_=f"losers {seat_classes(len(names))}", role="group", aria_labelledby="who-lost"
    )[h.p("#who-lost")[_("Who loses a life?")], buttons]


@cached_html
def one_more_life(names: tuple[str, ...], seat: int) -> Node:
    """A Mexico can cost two. A second tap on the loser would be taken for a double tap."""
    label = _("{name} loses one more", name=names[seat])
    return h.div(".one-more", data_at_once=True)[button(label, MOVE(f"lose {seat}"))]
