"""Training: a person's rating and habits, drills from their mistakes, and rules of thumb."""

from collections.abc import Iterable, Iterator

from terning.storage.kind import AnyKind, any_kind
from terning.storage.people import Person
from terning.storage.store import Store
from terning.ui.feature import Feature, Waiting
from terning.ui.screen import Screen
from terning.ui.shell import Shell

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


@FEATURE.has_for_today
def _waiting(app: Shell, person: Person | None) -> Iterable[Waiting]:
    from terning.features.training.today import waiting

    return waiting(app, person)


@FEATURE.rates
def _studies(store: Store, person: Person, game: str) -> Iterator[float]:
    from terning.features.training.studies import Studies

    return Studies(store, person, store.finished(), only=game)
