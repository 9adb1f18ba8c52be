"""Starts a check for new records whenever a turn or the game has ended."""

from typing import TYPE_CHECKING

from terning.session.session import Change, Session
from terning.ui import tags as h
from terning.ui.drawing import region
from terning.ui.shell import Shell
from terning.ui.tags import Node

if TYPE_CHECKING:
    from terning.features.play.record_news import RecordNews

# The tap is drawn first.
_AFTER_SECONDS = 0.3


class RecordWatch:
    def __init__(self, app: Shell, session: Session) -> None:
        self._app, self._session, self._route = app, session, app.route
        self._at_first = session.match.turns[:]
        self._seen = session.match, self._at_first[-1:], False
        self._news: RecordNews | None = None
        session.subscribe(self._follow)
        self._follow(Change())

    def draw(self) -> Node:
        return region(h.div("#record-news")[self.banner()])

    def banner(self) -> Node:
        return self._news.banner() if self._news else None

    def in_the_result(self) -> Node:
        return self._news.in_the_result() if self._news else None

    def storage_changed(self) -> None:
        if self._news:
            self._news.forget()

    def _follow(self, _change: Change) -> None:
        match, device = self._session.match, self._app.device
        if self._seen != (now := (match, match.turns[-1:], bool(match.winners))):
            self._seen = now
            device.later(_AFTER_SECONDS, lambda: device.once_everything_is_loaded(self._look))

    def _look(self) -> None:
        from terning.features.play.record_news import RecordNews

        if self._app.route == self._route:
            self._news = self._news or RecordNews(self._app, self._session, self._at_first)
            self._news.look()
