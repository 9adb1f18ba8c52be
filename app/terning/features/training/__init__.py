"""Training: a person's habits, drills from their mistakes, and rules of thumb."""

from terning.storage.kind import AnyKind, any_kind
from terning.ui.feature import Feature
from terning.ui.screen import Screen

FEATURE = Feature()


@FEATURE.stores
def _drills() -> AnyKind:
    from terning.features.training.drills import DRILLS

    return any_kind(DRILLS)


@FEATURE.shows("rule-of-thumb/*")
def _rule_of_thumb() -> type[Screen]:
    from terning.features.training.rule_of_thumb import RuleOfThumb

    return RuleOfThumb


@FEATURE.shows("training/*")
def _training_screen() -> type[Screen]:
    from terning.features.training.screens.screen import TrainingScreen

    return TrainingScreen


@FEATURE.shows("drills/*")
def _drill_screen() -> type[Screen]:
    from terning.features.training.screens.drills import DrillScreen

    return DrillScreen
