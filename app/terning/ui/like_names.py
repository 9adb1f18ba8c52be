"""Asks whether a person in a file or a link is one who is already stored on this device."""

from collections.abc import Callable

from terning.storage.like_names import Doubt, LikeNames
from terning.storage.people import Person
from terning.ui import tags as h
from terning.ui.actions import Action, Tappable
from terning.ui.icons import portrait
from terning.ui.parts import flag
from terning.ui.tags import Node
from terning.ui.words import _

# The newcomer's id and, after a space, that of the same person here.
SAME = Action("same_person", str)


class LikeNamesForm(Tappable):
    """The questions about like names, if any. The screen or dialog round it passes it the taps."""

    def __init__(
        self, like_names: LikeNames, answered: Callable[[], object] = lambda: None
    ) -> None:
        self.like_names, self._answered = like_names, answered

    def draw(self) -> Node:
        if not (doubts := self.like_names.doubts):
            return None
        return h.section(".like-names")[
            h.h3[_("Are these the same people?")],
            h.ul[[self._question(doubt) for doubt in doubts]],
            h.p(".aside-note")[_("You can change this later, under People.")],
        ]

    @SAME.handler
    def answer(self, ids: str) -> None:
        newcomer, _space, same = ids.partition(" ")
        self.like_names.same[newcomer] = same
        self._answered()

    def _question(self, doubt: Doubt) -> Node:
        newcomer, label = doubt.newcomer, f"who-is-{doubt.newcomer.id}"
        chosen = self.like_names.same.get(newcomer.id, "")

        def choice(person: Person | None, words: str) -> Node:
            same = person.id if person else ""
            return h.button(
                type="button",
                data_do=SAME(f"{newcomer.id} {same}"),
                aria_pressed=flag(same == chosen),
            )[person and portrait(person.look), h.span[words]]

        return h.li[
            h.p(".player", id=label)[portrait(newcomer.look), h.b[h.bdi[newcomer.name]]],
            h.div(".chips", role="group", aria_labelledby=label)[
                [choice(each, _("Is our {name}", name=each.label)) for each in doubt.candidates],
                choice(None, _("Is someone else")),
            ],
        ]
