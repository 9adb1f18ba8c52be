"""Controls for choosing a person by token and name, or games from a list."""

from collections.abc import Callable, Container, Sequence

from terning.storage.people import Person
from terning.ui import tags as h
from terning.ui.actions import Action, Input, Tappable
from terning.ui.drawing import cached_html
from terning.ui.icons import portrait
from terning.ui.parts import flag
from terning.ui.tags import Node
from terning.ui.words import _

_FEW = 8

PICK = Action("pick", str)
EVERYONE = Action("everyone")


class Picker(Tappable):
    """Buttons for choosing a person. The screen or dialog round them passes on the taps."""

    def __init__(self, picked: Callable[[Person], object]) -> None:
        self._picked = picked
        self._offered: dict[str, Person] = {}
        self._shows_everyone = False

    def draw(
        self, label: str, people: Sequence[Person], chosen: Container[str] | None = None
    ) -> Node:
        """The people's buttons. Given the `chosen` ids, each shows whether it is pressed."""
        self._offered = {person.id: person for person in people}
        chips = [
            h.button(
                type="button",
                data_do=PICK(person.id),
                aria_pressed=chosen is not None and flag(person.id in chosen),
            )[portrait(person.look), h.bdi[person.label]]
            for place, person in enumerate(people)
            if self._shows_everyone or place < _FEW or person.id in (chosen or ())
        ]
        more = len(chips) < len(people) and h.button(type="button", data_do=EVERYONE())
        group = h.div(".chips.to-pick", role="group", aria_label=label)
        return bool(people) and group[chips, more and more[_("More people")]]

    @PICK.handler
    def pick(self, person_id: str) -> None:
        if person := self._offered.get(person_id):
            self._picked(person)

    @EVERYONE.handler
    def show_everyone(self) -> None:
        self._shows_everyone = True


def game_switch(title: str, when: Node, players: str, field: Input, *, on: bool) -> Node:
    return h.label(".setting.game-switch")[
        h.span[h.b[title], " ", when, h.small[players]],
        h.input(type="checkbox", data_input=field, checked=on),
    ]


@cached_html
def named(person: Person) -> Node:
    return h.span(".player")[portrait(person.look), h.bdi(".name")[person.label]]
