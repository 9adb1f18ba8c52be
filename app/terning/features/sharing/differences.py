"""What a link holds that this device has not seen."""

from terning.engine.match import Match
from terning.features.sharing.arrival import Comparison
from terning.features.sharing.news import next_turn, turns_since
from terning.features.sharing.parts import totals
from terning.games.registry import rule_book_for
from terning.ui import tags as h
from terning.ui.house_rules import rules_line
from terning.ui.parts import card
from terning.ui.table.sheet import footnotes
from terning.ui.tags import Node
from terning.ui.words import _, possessive


def what_is_new(match: Match, found: Comparison | None) -> Node:
    if found and found.relation == "extends":
        return card(_("Since you last looked"), turns_since(match, found.shared), footnotes(match))
    if found and found.relation in ("corrects", "parts") and not found.archived:
        return _parting(match, found)
    if found or match.winners or not match.steps:
        return None
    last_round = [turn.start for turn in match.turns[-len(match.table.present) :]]
    told = turns_since(match, min(last_round, default=0))
    return card(_("The latest turns"), told, footnotes(match))


def _parting(match: Match, found: Comparison) -> Node:
    here, common = found.here, match.rewound(found.shared)
    where = _(
        "They part in round {number}, on {whose} turn.",
        number=common.round_of(common.seat) + 1,
        whose=possessive(common.players[common.seat]),
    )
    same_rules = match.options == here.options
    same_moves = found.shared == len(match.steps) == len(here.steps)
    sides = [
        [
            h.h3[heading],
            not same_rules and rules_line(rule_book_for(each.rules)),
            not same_moves and next_turn(each, found.shared),
            totals(each),
        ]
        for heading, each in ((_("In the link"), match), (_("On this device"), here))
    ]
    return card(
        _("Where they part"),
        not same_rules and h.p[_("The house rules differ.")],
        not same_moves and h.p[where],
        sides,
    )
