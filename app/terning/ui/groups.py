"""The groups of games, such as contests, whichever feature keeps them."""

from collections.abc import Collection

from terning.features.registry import FEATURES
from terning.storage.store import Store
from terning.ui.feature import AfterGame, Group
from terning.ui.shell import Shell

_KEEPERS = [each.groups for each in FEATURES if each.groups]


def current_group(store: Store, game_id: str) -> Group | None:
    return next(filter(None, (each.current(store, game_id) for each in _KEEPERS)), None)


def every_group(store: Store) -> dict[Group, Collection[str]]:
    return {group: ids for each in _KEEPERS for group, ids in each.every(store).items()}


def after_game(app: Shell, game_id: str) -> AfterGame | None:
    return next(filter(None, (each.after_game(app, game_id) for each in _KEEPERS)), None)
