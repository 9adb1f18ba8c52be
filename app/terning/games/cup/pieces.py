"""Draws the lives, the throws and claims so far, and the buttons that name the loser."""

from terning.games.cup.position import Call, Happened
from terning.games.cup.rounds import for_lives
from terning.ui import tags as h
from terning.ui.actions import Action
from terning.ui.drawing import cached_html
from terning.ui.parts import badge, player, seat_classes, segments
from terning.ui.table.view import MOVE
from terning.ui.tags import Node
from terning.ui.words import _, ngettext

_HEART = "M12 21C6 16.5 2 13 2 8.5a5.25 5.25 0 0110-2.2 5.25 5.25 0 0110 2.2c0 4.5-4 8-10 12.5z"

STAKES = Action("stakes", str)

# Each call, with its throw in words.
Calls = tuple[tuple[Call, str], ...]


@cached_html
def heart(lost: bool, going: bool = False) -> Node:
    shape = h.svg(
        class_=["heart", {"lost": lost, "going": going}], viewBox="0 0 24 24", aria_hidden="true"
    )
    return shape[h.path(d=_HEART)]


@cached_html
def lives(left: int, most: int, just_lost: int = 0) -> Node:
    label = ngettext("{count} life", "{count} lives", left)
    hearts = [heart(life >= left, 0 <= life - left < just_lost) for life in range(most)]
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
def _call(names: tuple[str, ...], call: Call, throw: str, marked: bool) -> Node:
    unseen = call.how in (Happened.BLIND, Happened.PASS)
    return h.li(class_={"marked": marked})[
        badge(names, call.seat),
        h.span(".unseen")[names[call.seat]],
        " ",
        h.b[throw],
        unseen and [" ", h.small[_("unseen")]],
    ]


@cached_html
def stood(names: tuple[str, ...], calls: Calls, stakes: int) -> Node:
    """The throws of the round, with the lowest marked."""
    lowest = min((call.rank for call, _throw in calls), default=None)
    items = [_call(names, call, throw, call.rank == lowest) for call, throw in calls]
    raised = stakes > 1 and h.li(".raised")[_("Two lives")]
    return h.ol("#calls.calls", aria_label=_("Throws in this round"))[raised, items]


@cached_html
def claimed(names: tuple[str, ...], calls: Calls) -> Node:
    items = [_call(names, *each, place == len(calls)) for place, each in enumerate(calls, 1)]
    return h.ol("#calls.calls.claimed", aria_label=_("The latest claims"))[items]


@cached_html
def stakes(lives: int) -> Node:
    choices = [("1", _("One life")), ("2", _("Two lives"))]
    return segments(_("What the round costs"), STAKES, choices, str(lives))


def seat_key(seat: int) -> str:
    """The keyboard shortcut for a seat: 1 to 9, and 0 for the tenth."""
    return str((seat + 1) % 10)


@cached_html
def losers(names: tuple[str, ...], alive: tuple[int, ...], lives: int, question: str) -> Node:
    """A button to name each player as loser, for real dice. Those who are out keep their places."""
    buttons = [
        h.button(
            id=f"loser-{seat}",
            class_="button",
            type="button",
            data_do=MOVE(for_lives(f"lose {seat}", lives)),
            data_focus=seat == alive[0],
            aria_keyshortcuts=seat_key(seat),
            aria_disabled=seat not in alive and "true",
        )[player(names, seat)]
        for seat in range(len(names))
    ]
    return h.div(
        class_=f"losers {seat_classes(len(names))}", role="group", aria_labelledby="who-lost"
    )[h.p("#who-lost")[question], buttons]
