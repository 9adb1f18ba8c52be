"""The line in set-up that offers a game's lesson, until it is taken or passed over."""

from terning.storage.buffered import LESSON
from terning.storage.store import Store
from terning.ui import tags as h
from terning.ui.actions import Action
from terning.ui.parts import button, link
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.words import _

DECLINE = Action("decline_lesson")


def offer(store: Store, game: str) -> Node:
    if store.texts.get(LESSON + game) is not None:
        return None
    return h.div(".lesson-offer")[
        h.p[_("New to {game}?", game=title_of(game))],
        link(_("Learn by playing"), f"#/learn/{game}", "hint"),
        button(_("No, thanks"), DECLINE(), "cross", "quiet bare"),
    ]


def stop_offering(store: Store, game: str) -> None:
    if store.texts.get(LESSON + game) is None:
        store.remember(LESSON + game, {})
