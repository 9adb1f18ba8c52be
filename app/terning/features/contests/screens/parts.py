"""What several of the contest screens show."""

from collections.abc import Sequence

from terning.features.contests.model import Terms
from terning.features.contests.screens import wording
from terning.features.contests.standings import Standing, Standings
from terning.features.records.parts import player_link
from terning.games.registry import GAMES
from terning.ui import tags as h
from terning.ui.icons import icon
from terning.ui.parts import card
from terning.ui.picker import named
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.words import _, ngettext, number


def game_choices() -> list[tuple[str, str]]:
    return [(game, title_of(game)) for game in GAMES]


def rules_card(terms: Terms) -> Node:
    rules = [h.div[h.dt[matter], h.dd[rule]] for matter, rule in wording.rules_of(terms)]
    return card(_("How it counts"), h.dl(".contest-rules")[rules], kind="how-it-counts")


def standings_table(standings: Standings, rows: Sequence[Standing], *, linked: bool = True) -> Node:
    terms = standings.terms
    moved = {} if standings.over else standings.moved()
    # The last column would only repeat the wins.
    wins = terms.by_average or terms.counting != "wins"
    headings = (_("Games"), wins and _("Wins"), wording.figure_name(terms))

    def line(row: Standing) -> Node:
        person = row.player.person
        name = named(person) if person and not linked else player_link(row.player)
        return h.tr(class_={"first": row.place == 1})[
            h.td[number(row.place) if row.place else "–"],
            h.th(scope="row")[
                h.div[name, _move_arrow(moved.get(row.key, 0))],
                not row.place and h.small[_not_ranked(standings, row)],
            ],
            h.td[number(row.played)],
            wins and h.td[number(row.wins)],
            h.td[wording.figure(terms, row.figure)],
        ]

    return h.table(".contest-table", aria_label=_("Overall standings"))[
        h.thead[
            h.tr[
                h.th(scope="col")[h.span(".unseen")[_("Place")]],
                h.th(scope="col")[_("Player")],
                [h.th(scope="col")[text] for text in headings if text],
            ]
        ],
        h.tbody[list(map(line, rows))],
    ]


def _move_arrow(places: int) -> Node:
    if not places:
        return None
    if places > 0:
        way, label = "up", ngettext("Up {count} place", "Up {count} places", places)
    else:
        way, label = "down", ngettext("Down {count} place", "Down {count} places", -places)
    return h.span(class_=["moved", way], role="img", aria_label=label)[icon(way)]


def _not_ranked(standings: Standings, row: Standing) -> str:
    if standings.over:
        return _("Too few games to be ranked")
    games = standings.fewest - row.played
    return ngettext("Ranked after {count} more game", "Ranked after {count} more games", games)
