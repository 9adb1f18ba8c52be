"""The replay and the review of a finished game in a link. They store nothing."""

from urllib.parse import quote

from terning.engine.match import Match
from terning.features.history.replay import Replay
from terning.features.review.screen import Reviewing
from terning.features.sharing.payload import opened
from terning.ui.parts import button, link
from terning.ui.result.parts import PICTURE
from terning.ui.screen import Query
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.words import _


class LinkedReplay(Replay):
    def __init__(self, app: Shell, code: str, match: Match) -> None:
        self._linked, self._code = match, code
        super().__init__(app, code, {})

    def open(self, name: str) -> Match:
        return self._linked

    def ways_on(self) -> Node:
        review = link(_("Review"), f"#/link-review/{quote(self._code)}", "chart")
        return [
            not self.match.rules.only_keeps_score and review,
            button(_("Picture"), PICTURE(), "picture"),
        ]


class LinkedReview(Reviewing):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        match, back = opened(name).match, f"#/link/{quote(name)}"
        super().__init__(app, iter([match]), match.game, back, over=bool(match.winners))
