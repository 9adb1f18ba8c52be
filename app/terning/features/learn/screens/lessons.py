"""Every game's lesson, and who has done it."""

from terning.features.learn.progress import done_by, people_among
from terning.games.registry import GAMES
from terning.ui import tags as h
from terning.ui.icons import icon, pictured
from terning.ui.parts import page
from terning.ui.screen import Screen
from terning.ui.tags import Node
from terning.ui.words import _, listed


class Lessons(Screen):
    def title(self) -> str:
        return _("Learn a game")

    def draw(self) -> Node:
        intro = h.p[_("A first game of a few minutes, with a guide. Leave whenever you like.")]
        return page(self.title(), intro, h.ul(".lessons")[map(self._lesson, GAMES)])

    def _lesson(self, game: str) -> Node:
        listing, ids = GAMES[game], done_by(self.app.store, game)
        names = [person.label for person in people_among(ids, self.app.store.people)]
        done = _("Done by {names}", names=listed(names)) if names else _("Done")
        return h.li[
            h.a(".card", href=f"#/learn/{game}")[
                h.span(aria_hidden="true")[pictured(listing.dice) if listing.dice else icon("pad")],
                h.strong[_(listing.title)],
                h.span[_(listing.blurb)],
                bool(ids) and h.span(".done")[icon("check"), done],
            ]
        ]
