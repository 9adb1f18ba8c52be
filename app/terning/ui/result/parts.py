"""The parts of a result that are quick to draw: the headline and the final order."""

from terning.analysis.highlights import last_throw
from terning.engine.game import State
from terning.engine.match import Match
from terning.ui import tags as h
from terning.ui.actions import Action
from terning.ui.icons import die, icon
from terning.ui.parts import colour_class, player, seat_classes, verdict
from terning.ui.table.view import Scene, View
from terning.ui.tags import Node
from terning.ui.words import _

PICTURE = Action("picture")


def final_order(match: Match) -> list[tuple[str, int]]:
    """Each place and its seat. Equal players share a place, and those who left have none."""
    places = match.rules.places(match.status, match.turn_counts())
    seats = sorted(range(len(places)), key=places.__getitem__)
    return [("–" if seat in match.status.gone else str(places[seat]), seat) for seat in seats]


def headline(match: Match, detail: str) -> Node:
    crowned = match.status.crowned
    return h.div(".headline")[
        h.h2(class_=["verdict", {"shared": len(crowned) > 1}])[
            bool(crowned) and icon("crown"), verdict(match.players, match.status)
        ],
        _deciding_dice(match),
        h.p(".last-news")[detail],
    ]


def standings(match: Match, view: View[State], scene: Scene[State]) -> Node:
    return h.ol(".standings", aria_label=_("Standings"))[_places(match, view, scene)]


def standings_strip(match: Match, view: View[State], scene: Scene[State]) -> Node:
    """The standings as a strip, shown where the totals were during the game."""
    classes = f"standings totals {seat_classes(len(scene.names))}"
    return h.ol("#totals", class_=classes, aria_label=_("Standings"))[_places(match, view, scene)]


def _places(match: Match, view: View[State], scene: Scene[State]) -> Node:
    crowned, gone = scene.status.crowned, scene.status.gone
    return [
        h.li(
            class_=[colour_class(scene.names, seat), {"won": seat in crowned, "gone": seat in gone}]
        )[
            h.span(".place")[place],
            player(scene.names, seat),
            h.b(".score")[seat in crowned and icon("crown"), view.score(scene, seat)],
        ]
        for place, seat in final_order(match)
    ]


def _deciding_dice(match: Match) -> Node:
    if not (throw := last_throw(match)):
        return None
    label = _("The last dice: {dice}", dice=", ".join(str(face) for dice in throw for face in dice))
    return h.div(".deciding", role="img", aria_label=label)[
        [h.span(".kept")[die(face)] for face in throw.aside],
        [h.span[die(face)] for face in throw.thrown],
        [h.span(".unused")[die(face)] for face in throw.unused],
    ]
