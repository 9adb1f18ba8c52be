"""Saved games: backups, import, archiving and the bin."""

from terning.features.backup.actions import BackupActions
from terning.formats.record import Archived
from terning.ui.feature import Feature
from terning.ui.screen import Screen

FEATURE = Feature(actions=BackupActions)


@FEATURE.shows("saves")
def _saves() -> type[Screen]:
    from terning.features.backup.screen import Saves

    return Saves


@FEATURE.shows_instead(Archived)
def _archived_game() -> type[Screen]:
    from terning.features.backup.archived_game import ArchivedGame

    return ArchivedGame
