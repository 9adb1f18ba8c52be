"""The games with someone far away, for the “Today” card."""

from collections.abc import Iterator

from terning.storage.away import seats_away
from terning.storage.people import Person
from terning.ui.feature import Waiting
from terning.ui.icons import icon
from terning.ui.shell import Shell
from terning.ui.titles import title_of
from terning.ui.under_way import whose_move


def waiting(app: Shell, person: Person | None) -> Iterator[Waiting]:
    """Anyone's games on this device, those in which the move is here first."""
    games = ((each, seats_away(app.store, each.id)) for each in app.store.overview().unfinished)
    found = [
        Waiting(
            icon("link"),
            title_of(game.game),
            whose_move(game, away),
            f"#/game/{game.id}",
            game.seat in away,
        )
        for game, away in games
        if away
    ]
    yield from sorted(found, key=lambda each: each.done)
