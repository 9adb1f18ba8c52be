"""What surrounds every game's dice and sheet: the top bar, the totals, the turn and the felt."""

from terning.engine.game import State
from terning.engine.match import Match
from terning.engine.notes import LEVELS, Side
from terning.session.session import others_to_score_for
from terning.ui import tags as h
from terning.ui.actions import Action
from terning.ui.drawing import cached_html, region
from terning.ui.icons import icon
from terning.ui.parts import button, colour_class, link, player, seat_classes
from terning.ui.table.moments import Moment, flourish
from terning.ui.table.tray import UNDO, BigButton, actions
from terning.ui.table.view import Scene, View
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.words import _, number, possessive

MENU = Action("menu")
SCORE_FOR = Action("score_for", int)
REDO = Action("redo")
HINT = Action("hint")
WHY = Action("why")
WHY_HINT = Action("why_hint")
CARRY_ON = Action("carry_on")
SKIP = Action("skip")
PACE = Action("pace")
DICE = Action("dice_beside_pad")
OPEN_PAD = Action("open_pad")


@cached_html
def top_bar(game: str, *, undo: bool, redo: bool, hint: bool | None, dice: bool) -> Node:
    """The bar at the top of a game. `hint` is None while the coach is off; `dice` offers some."""
    return h.header("#bar.bar")[
        link(_("Home"), "#/", "home", "quiet bare"),
        h.h1(tabindex="-1")[title_of(game)],
        button(_("Why?"), WHY(), "question", "quiet", key="?"),
        dice and button(_("Dice"), DICE(), "die", "quiet"),
        hint is not None and button(_("Hint"), HINT(), "hint", "quiet", key="H", off=not hint),
        button(_("Undo"), UNDO(), "undo", "quiet", key="U", off=not undo),
        button(_("Redo"), REDO(), "redo", "quiet bare", key="Y", off=not redo),
        button(_("Menu"), MENU(), "menu", "quiet bare", key="M"),
    ]


@cached_html
def _total(
    names: tuple[str, ...], seat: int, score: str, part: str, computer: bool, pickable: bool
) -> Node:
    marks: dict[str, Node] = {
        "gone": h.small[_("Has left")],
        "resting": h.small[_("Sits out")],
        "placed": h.small[_("Finished")],
    }
    pick = _("Score for {name}", name=names[seat])
    return h.li(class_=[colour_class(names, seat), part], aria_current=part == "up" and "true")[
        player(names, seat),
        computer and h.span(".robot", role="img", aria_label=_("Computer"))[icon("computer")],
        h.b(".score")[marks.get(part), score],
        pickable and h.button(".pick", type="button", data_do=SCORE_FOR(seat), aria_label=pick),
    ]


def totals(
    match: Match, view: View[State], scene: Scene[State], ghost: tuple[str, int] | None = None
) -> Node:
    """Everyone's total. A `ghost` is the name and total of a rival who is not at the table."""
    status = scene.status
    parts = dict.fromkeys(status.resting, "resting") | dict.fromkeys(status.gone, "gone")
    parts |= {seat: "placed" for seats in status.placed for seat in seats}
    parts[status.seat] = "up"
    pickable = others_to_score_for(match) if scene.live and scene.real_dice else ()
    items = [
        _total(
            scene.names,
            seat,
            view.score(scene, seat),
            parts.get(seat, ""),
            match.notes.player_type(seat) in LEVELS,
            seat in pickable,
        )
        for seat in range(len(scene.names))
    ]
    if ghost:
        names = (*scene.names, ghost[0])
        items.append(_total(names, len(items), number(ghost[1]), "ghost", False, False))
    return h.ul("#totals", class_=f"totals {seat_classes(len(items))}", aria_label=_("Totals"))[
        items
    ]


@cached_html
def whose_turn(names: tuple[str, ...], seat: int) -> Node:
    name = h.div(f"#turn-of-{seat}", class_=f"whose {colour_class(names, seat)}")
    # Translators: {whose} is a name with its ending, such as "Mormors".
    return h.div("#turn.turn")[name[h.h2[_("{whose} turn", whose=possessive(names[seat]))]]]


@cached_html
def whose_bust(names: tuple[str, ...], seat: int) -> Node:
    """In place of whose turn it is, for as long as the dice of a bust lie on the felt."""
    name = h.div(f"#bust-of-{seat}", class_=f"whose busted {colour_class(names, seat)}")
    return h.div("#turn.turn")[name[h.h2[_("{whose} roll", whose=possessive(names[seat]))]]]


@cached_html
def pad_toggle(is_open: bool) -> Node:
    """The button that lets the pad cover the felt on a small screen."""
    label = _("Back to the dice") if is_open else _("Show the whole pad")
    return h.button("#pad-toggle", type="button", data_do=OPEN_PAD(), aria_label=label)[
        icon("shrink" if is_open else "grow")
    ]


def watching(*, waiting: bool, quick: bool) -> Node:
    """The big buttons while a computer is to move."""
    pace = BigButton(_("Slower") if quick else _("Faster"), PACE(), "F")
    if waiting:
        return actions(BigButton(_("Continue"), CARRY_ON(), "R", main=True), pace)
    return actions(BigButton(_("Skip ahead"), SKIP(), "S"), pace)


def _edge(side: Side, moment: Moment | None) -> Node:
    """What lies over the felt. The styles also turn and animate what follows by its classes."""
    classes = ["edge", f"at-{side}", moment and f"is-{moment.effect}"]
    return h.div("#edge", class_=classes, aria_hidden="true")[moment and flourish(moment)]


def felt(
    turn: Node,
    tray: Node,
    buttons: Node,
    complaint: str = "",
    side: Side = "bottom",
    moment: Moment | None = None,
) -> Node:
    return h.section(".felt.table", aria_labelledby="turn")[
        region(_edge(side, moment)),
        h.div(".facing")[
            region(turn),
            region(h.div("#tray.tray")[tray]),
            region(h.div("#controls")[complaint and h.p(".complaint")[complaint], buttons]),
        ],
    ]
