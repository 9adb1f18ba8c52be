"""Contests: a best of N, a league or a games evening."""

from terning.engine.errors import Translatable
from terning.features.contests.current import CurrentContests
from terning.storage.kind import AnyKind, any_kind
from terning.ui.feature import Feature, Tab
from terning.ui.screen import Screen

FEATURE = Feature(
    tab=Tab("#/contests", "trophy", Translatable("Contests")),
    groups=CurrentContests(),
)


@FEATURE.stores
def _contests() -> AnyKind:
    from terning.features.contests.model import CONTESTS

    return any_kind(CONTESTS)


@FEATURE.shows("contests")
def _contest_list() -> type[Screen]:
    from terning.features.contests.screens.overview import ContestList

    return ContestList


@FEATURE.shows("new-contest", "contest-terms/*")
def _terms_form() -> type[Screen]:
    from terning.features.contests.screens.terms_form import TermsForm

    return TermsForm


@FEATURE.shows("contest/*")
def _contest_page() -> type[Screen]:
    from terning.features.contests.screens.screen import ContestPage

    return ContestPage


@FEATURE.shows("contest-game/*")
def _contest_set_up() -> type[Screen]:
    from terning.features.contests.screens.next_game import ContestSetUp

    return ContestSetUp


@FEATURE.shows("diploma/*")
def _diploma_page() -> type[Screen]:
    from terning.features.contests.screens.diploma import DiplomaPage

    return DiplomaPage
