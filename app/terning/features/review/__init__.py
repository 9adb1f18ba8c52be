"""The review of a finished game, and trying its decisions again."""

from terning.ui.feature import Feature
from terning.ui.screen import Screen

FEATURE = Feature()


@FEATURE.shows("review/*")
def _review_screen() -> type[Screen]:
    from terning.features.review.screen import ReviewScreen

    return ReviewScreen
