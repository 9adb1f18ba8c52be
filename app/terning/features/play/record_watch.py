"""Notices that a turn or the game has ended, and has the records looked at after the tap."""

from typing import TYPE_CHECKING

from terning.session.session import Session
from terning.ui import tags as h
from terning.ui.bundles import BundleMissing
from terning.ui.drawing import region
from terning.ui.shell import Shell
from terning.ui.tags import Node

if TYPE_CHECKING:
    from terning.features.play.record_news import RecordNews

_AFTER_SECONDS, _RETRY_SECONDS = 0.3, 1


class RecordWatch:
    def __init__(self, app: Shell, session: Session) -> None:
        self._app, self._session, self._route = app, session, app.route
        self._at_first = session.match.turns[:]
        self._seen = session.match, self._at_first[-1:], False
        self._news: RecordNews | None = None

    def draw(self) -> Node:
        match = self._session.match
        if self._seen != (now := (match, match.turns[-1:], bool(match.winners))):
            self._seen = now
            self._app.device.later(_AFTER_SECONDS, self._look)
        return region(h.div("#record-news")[self.banner()])

    def banner(self) -> Node:
        return self._news.banner() if self._news else None

    def in_the_result(self) -> Node:
        return self._news.in_the_result() if self._news else None

    def storage_changed(self) -> None:
        if self._news:
            self._news.forget()

    def _look(self) -> None:
        if self._app.route != self._route:
            return
        try:
            from terning.features.play.record_news import RecordNews
        except BundleMissing:
            # It is not worth a download, and the rest of the app is soon here anyway.
            self._app.device.later(_RETRY_SECONDS, self._look)
            return
        self._news = self._news or RecordNews(self._app, self._session, self._at_first)
        self._news.look()
