"""What the sender's and the receiver's screens both show."""

from collections.abc import Container

from terning.engine.hidden_dice import hides_dice
from terning.engine.match import Match
from terning.engine.notes import PERSON
from terning.games.registry import view_for
from terning.ui import tags as h
from terning.ui.actions import Field
from terning.ui.parts import card, player, switch, verdict
from terning.ui.table.view import Scene
from terning.ui.tags import Node
from terning.ui.words import _, possessive

AWAY = Field("away", int)


def people_in(match: Match) -> list[int]:
    return [seat for seat in match.status.present if match.notes.player_type(seat) == PERSON]


def state_of_play(match: Match) -> str:
    if match.winners:
        return verdict(match.players, match.status)
    return _("{whose} turn", whose=possessive(match.players[match.seat]))


def totals(match: Match) -> Node:
    view, scene = view_for(match.rules), Scene(match)
    return h.ul(".link-totals", aria_label=_("Totals"))[
        [
            h.li[player(match.players, seat), h.b[view.score(scene, seat)]]
            for seat in match.status.present
        ]
    ]


def who_is_away(match: Match, away: Container[int]) -> Node:
    if match.winners or len(people := people_in(match)) < 2:
        return None
    if hides_dice(match):
        return card("", h.p[between_rounds()])
    return card(
        _("Is anyone far away?"),
        h.p[_("On their turn the game waits, and offers to send itself to them.")],
        h.div[
            [
                switch(
                    _("{name} plays on another device", name=match.players[seat]),
                    AWAY(seat),
                    seat in away,
                )
                for seat in people
            ]
        ],
    )


def between_rounds() -> str:
    return _("A game with hidden dice travels only between rounds.")


def trust(match: Match) -> Node:
    return not match.winners and h.p("#trust.aside-note")[trust_words()]


def trust_words() -> str:
    return _(
        "This rests on trust. Nothing checks the dice on another device, and whoever has the link"
        " can play any turn, or play it again."
    )
