"""Duels: one game alone, and a link with which friends play the same dice."""

from collections.abc import Iterable

from terning.engine.errors import Translatable
from terning.storage.kind import AnyKind, any_kind
from terning.storage.people import Person
from terning.ui.feature import Feature, Tool, Waiting
from terning.ui.screen import Screen
from terning.ui.shell import Shell

FEATURE = Feature(
    tool=Tool(
        "#/duel", "trophy", Translatable("Duel"), Translatable("Send your dice to a friend to beat")
    )
)


@FEATURE.stores
def _duels() -> AnyKind:
    from terning.features.duels.model import DUELS

    return any_kind(DUELS)


@FEATURE.shows("duel")
def _duel_list() -> type[Screen]:
    from terning.features.duels.start import Duels

    return Duels


@FEATURE.shows("duel/*")
def _duel() -> type[Screen]:
    from terning.features.duels.screen import DuelScreen

    return DuelScreen


@FEATURE.shows("duel-link/*")
def _linked_duel() -> type[Screen]:
    from terning.features.duels.screen import LinkedDuel

    return LinkedDuel


@FEATURE.shows("duel-game/*")
def _duel_game() -> type[Screen]:
    from terning.features.duels.game import DuelGame

    return DuelGame


@FEATURE.has_for_today
def _waiting(app: Shell, person: Person | None) -> Iterable[Waiting]:
    from terning.features.duels.today import waiting

    return waiting(app, person)
