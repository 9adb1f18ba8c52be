"""The next opponent, for the “Today” card."""

from collections.abc import Iterator

from terning.features.ladder.climb import Climb, latest_game
from terning.storage.people import Person
from terning.ui.feature import Waiting
from terning.ui.opponents import CHARACTERS, portrait_of
from terning.ui.shell import Shell
from terning.ui.titles import title_of
from terning.ui.words import _


def waiting(app: Shell, person: Person | None) -> Iterator[Waiting]:
    climb = Climb(app, latest_game(app.store), person)
    who = CHARACTERS[climb.next]
    title = _("Play {opponent}", opponent=who.in_a_sentence)
    if climb.next in climb.under_way:
        title = _("Continue against {opponent}", opponent=who.in_a_sentence)
    yield Waiting(
        portrait_of(climb.next),
        title,
        f"{title_of(climb.game)} · {_(who.style)}",
        lambda: climb.play(climb.next),
    )
