"""Setting a game up: who plays, where they sit, and the house rules."""

from terning.storage.kind import AnyKind, any_kind
from terning.ui.bundles import FIRST
from terning.ui.feature import Feature
from terning.ui.screen import Screen

FEATURE = Feature(bundle=FIRST)


@FEATURE.stores
def _rule_sets() -> AnyKind:
    from terning.features.setup.rule_sets import RULE_SETS

    return any_kind(RULE_SETS)


@FEATURE.shows("new/*")
def _set_up() -> type[Screen]:
    from terning.features.setup.screen import SetUp

    return SetUp


@FEATURE.shows("score/*")
def _set_up_for_real_dice() -> type[Screen]:
    from terning.features.setup.screen import SetUpForRealDice

    return SetUpForRealDice
