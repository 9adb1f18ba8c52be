"""Draws the cup, the claim buttons, and the hint that shows only while the cup is held."""

from terning.engine.dice import Dice
from terning.games.cup.scoring import Ranking
from terning.ui import tags as h
from terning.ui.actions import Action
from terning.ui.drawing import cached_html
from terning.ui.icons import die, pictured
from terning.ui.parts import button, flag, row
from terning.ui.table.cup import PEEK, beaker
from terning.ui.table.tray import BigButton
from terning.ui.tags import Node
from terning.ui.words import _

RANK = Action("rank", int)


def uncovered(dice: Node, claim: Node) -> Node:
    """The dice, with the cup that rises off them, and the claim that they are held against."""
    return h.div("#uncovered.uncovered")[h.div(".shown")[dice, beaker()], claim]


def claim_card(name: str, dice: Dice, throw: str) -> Node:
    return h.p(".claim-card")[
        h.span(".name")[_("{name} said", name=name)], " ", h.b[throw], " ", pictured(dice)
    ]


def cup_to_hold(id: str, dice: Dice, throw: str) -> Node:
    """The cup that the roller holds down to look. Pass the dice only while it is held."""
    label = _("Hold down to look under the cup")
    if dice:
        label = _("Under the cup: {throw}", throw=throw)
    return h.button(
        id=id,
        class_=["cup", {"lifted": bool(dice)}],
        type="button",
        data_hold=PEEK(),
        aria_label=label,
        aria_keyshortcuts="L",
    )[h.span(".under")[[die(face) for face in reversed(dice)]], beaker()]


@cached_html
def _claim(id: str, rank: int, words: str, legal: bool, picked: bool, true: bool, key: str) -> Node:
    return h.button(
        id=f"{id}-{rank}",
        class_={"named": not words[0].isdigit(), "true": true},
        type="button",
        data_do=RANK(rank),
        disabled=not legal,
        aria_pressed=flag(picked),
        aria_keyshortcuts=key or None,
    )[words]


@cached_html
def claims(
    id: str,
    ranking: Ranking,
    names: tuple[str, ...],
    legal: range,
    picked: int | None,
    dice: Dice = (),
) -> Node:
    """A button for each of the 21 throws, in fixed places. If given, `dice` marks the true one.

    `names` are those of the best throws. Any claim takes the same two taps, so neither the
    screen nor the gesture tells a bluff.
    """
    true = ranking.rank_of(dice) if dice else None
    keys = {legal[-1]: "P", legal[0]: "N"} if picked is None else {picked + 1: "N", picked - 1: "P"}
    plain = ["-".join(map(str, throw)) for throw in ranking.throws[: -len(names)]]
    buttons = [
        _claim(id, rank, throw, rank in legal, rank == picked, rank == true, keys.get(rank, ""))
        for rank, throw in enumerate([*plain, *names])
    ]
    return h.div(f"#{id}s.keys.claims", role="group", aria_label=_("Claims, lowest first"))[buttons]


def read_only(why: str, unit: str, moves: list[tuple[str, str]]) -> Node:
    """The coach's moves and values, without buttons, since the player is holding the cup."""
    rows = [h.li[h.div(".advice")[h.span[move], h.b[value]]] for move, value in moves]
    return [h.p[why], h.p(".unit")[unit], h.ol(".advices")[rows]]


def to_pick(keys: Node, offered: list[BigButton]) -> Node:
    prompt = _("Hold the cup to read the advice, then pick a claim.")
    buttons = [
        button(each.label, each.do, kind="main", key=each.key)
        for each in offered
        if each.do and not each.off
    ]
    # The claim comes last, so that nothing moves when it appears.
    return [h.p[prompt], keys, row(*buttons[::-1])]


def secret_hint(cup: Node, answer: Node) -> Node:
    return h.div(".secret-hint")[cup, h.div[answer]]
