"""The card that leads back to a game under way."""

from collections.abc import Sequence

from terning.storage.summaries import GameSummary
from terning.ui import tags as h
from terning.ui.icons import icon
from terning.ui.parts import badge
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.words import _, listed, number, possessive


def under_way(summary: GameSummary, date: str, rules: str, away: Sequence[int] | None) -> Node:
    names = summary.players
    totals = [
        h.span(".standing")[
            badge(names, seat), h.span(".unseen")[names[seat]], f" {number(score)} "
        ]
        for seat, score in enumerate(summary.scores)
        if seat not in summary.gone
    ]
    turn = _("{date}, {whose} turn", date=date, whose=possessive(names[summary.seat]))
    return h.a(".resume", href=f"#/game/{summary.id}")[
        h.strong[_("Continue {game}", game=title_of(summary.game))],
        h.span(".blurb")[whose_move(summary, away) if away else turn],
        h.span(".blurb.rules-line", title=rules or None)[rules],
        h.span(".standings-line")[totals],
        icon("forward"),
    ]


def whose_move(summary: GameSummary, away: Sequence[int]) -> str:
    """Who must move, in a game with someone who is far away."""
    names = summary.players
    if summary.seat in away:
        return _("Waiting for {name}", name=names[summary.seat])
    others = listed(names[seat] for seat in away if seat in range(len(names)))
    return _("Your move against {names}", names=others)
