"""The review of a day's game, which is no saved game."""

from terning.features.daily.screens.opening import challenge_at
from terning.features.review.screen import Reviewing
from terning.ui.screen import Query
from terning.ui.shell import Shell


class DailyReview(Reviewing):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        challenge = challenge_at(app, name)
        match = challenge.game()
        super().__init__(
            app, iter([match]), match.game, f"#/daily/{challenge.day}", over=bool(match.winners)
        )
