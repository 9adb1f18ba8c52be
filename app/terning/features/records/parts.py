"""What the records, the players' table and a person's page share."""

from terning.engine.game import Measure
from terning.engine.looks import opponent_called
from terning.engine.notes import PERSON
from terning.features.records.bests import Best
from terning.features.records.careers import Player
from terning.features.records.like_rules import LikeRules
from terning.features.records.words import SYMBOLS, count_of_games, measure_name, rules_in_words
from terning.storage.store import Store
from terning.storage.summaries import GameSummary
from terning.ui import tags as h
from terning.ui.actions import Field
from terning.ui.drawing import cached_html
from terning.ui.faces import face
from terning.ui.icons import icon
from terning.ui.opponents import LEVEL_WORDS
from terning.ui.parts import switch
from terning.ui.picker import named
from terning.ui.tags import Node
from terning.ui.words import _, number

GUESTS = Field("guests")
_WITH_GUESTS = "guests_in_records"


def with_guests(store: Store) -> bool:
    """Whether guests count in the records."""
    return store.setting(_WITH_GUESTS, False)


def set_count_guests(store: Store, asked: bool) -> None:
    store.remember(_WITH_GUESTS, asked)


def guest_switch(on: bool) -> Node:
    return switch(_("Count the guests too"), GUESTS(), on)


def page_of(game: GameSummary) -> str | None:
    """The address of a game's replay, or None for an archived game, which cannot be opened."""
    return None if game.archived else f"#/history/{game.id}"


@cached_html
def player_link(player: Player) -> Node:
    """A player's badge and name, with a link to their page if the player is a person."""
    if player.person:
        return h.a(".to-person", href=f"#/person/{player.person.id}")[named(player.person)]
    if who := opponent_called(player.kind):
        return h.span(".player")[
            h.span(".badge", aria_hidden="true")[face(who)], h.bdi[player.name]
        ]
    computer = player.kind != PERSON
    badge = h.span(".badge.seat-7", aria_hidden="true")[icon("computer" if computer else "people")]
    name = h.span[h.bdi[player.name], computer and h.small[_(LEVEL_WORDS[player.kind])]]
    return h.span(".player")[badge, name]


def big_figures(figures: dict[str, str]) -> Node:
    return h.dl(".big-figures")[[h.div[h.dt[label], h.dd[n]] for label, n in figures.items()]]


def rules_and_game_count(like: LikeRules, games: int) -> Node:
    return h.p(".aside-note")[rules_in_words(like), " · ", count_of_games(games)]


def record_tile(measure: Measure, best: Best, date: str, detail: Node) -> Node:
    address = page_of(best.game)
    frame = h.a(".record", href=address) if address else h.div(".record")
    return h.li[
        frame[
            icon(SYMBOLS[measure]),
            h.small[measure_name(measure)],
            h.b[number(best.value)],
            detail,
            h.small[date, not address and [" · ", _("Archived")]],
        ]
    ]
