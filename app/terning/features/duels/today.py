"""The challenges that have not been answered, for the “Today” card."""

from collections.abc import Iterator

from terning.features.duels.model import DUELS
from terning.storage.people import Person
from terning.ui.feature import Waiting
from terning.ui.icons import icon
from terning.ui.shell import Shell
from terning.ui.titles import title_of
from terning.ui.words import _, listed

_MOST = 3


def waiting(app: Shell, person: Person | None) -> Iterator[Waiting]:
    """The latest duels that a friend has played, and nobody here has."""
    duels = sorted(DUELS.every(app.store.texts).values(), key=lambda each: each.started)
    # Only a try that was made on this device has its moves.
    unanswered = [
        duel
        for duel in reversed(duels)
        if duel.rivals_of(()) and not any(each.done and each.moves for each in duel.tries.values())
    ]
    for duel in [each for each in unanswered if not each.day][:_MOST]:
        names = listed(each.name for each in duel.rivals_of(()).values())
        title = _("Duel with {names}", names=names)
        yield Waiting(icon("trophy"), title, title_of(duel.rules.key), f"#/duel/{duel.id}")
