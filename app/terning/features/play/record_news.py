"""Tells the table of a record: in a banner after a turn, and in the result at the end."""

from collections.abc import Iterator
from functools import partial
from time import perf_counter

from terning.engine.match import Match, Turn
from terning.features.records.bests import (
    Beaten,
    Bests,
    add_earlier_games,
    beaten_by_turn,
    beaten_in_game,
)
from terning.features.records.like_rules import LikeRules
from terning.features.records.parts import with_guests
from terning.features.records.words import measure_name
from terning.session.jobs import SHORT_SLICE_SECONDS
from terning.session.session import Session
from terning.storage.summaries import GameSummary
from terning.ui import tags as h
from terning.ui.icons import icon
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.words import _, ngettext

BANNER_SECONDS = 7
_REST_SECONDS = 0.02


class RecordNews:
    def __init__(self, app: Shell, session: Session, at_first: list[Turn]) -> None:
        self._app, self._session = app, session
        # Both draw the table again, and are dropped once the player has left the table.
        self._say, self._hide = app.callback(app.device.announce), app.callback(self._take_down)
        # The turns that have been looked at. Those from before this visit are no news.
        self._looked_at = at_first
        self._before: Bests | None = None
        self._work: Iterator[None] | None = None
        self._banner: tuple[Turn, Beaten] | None = None
        # The records of the finished game, and the position that they are for.
        self._final: tuple[object, list[Beaten]] = None, []

    def look(self) -> None:
        if not self._work:
            self._work = self._find()
            self._carry_on(self._work)

    def forget(self) -> None:
        """Drop the cached records, since other games or people may have changed."""
        self._before = None

    def banner(self) -> Node:
        match = self._session.match
        if not self._banner or match.winners or self._banner[0] not in match.turns:
            return None
        return h.p(".record-news")[_news_line(self._banner[1])]

    def in_the_result(self) -> Node:
        state, beaten = self._final
        if not beaten or state is not self._session.match.state:
            return None
        items = [h.li(class_=["record-news", {"own": not b.family}])[_news_line(b)] for b in beaten]
        return h.ul(".new-records", aria_label=_("New records"))[items]

    def _carry_on(self, work: Iterator[None]) -> None:
        """Run the work in slices. A `Job` would have the table drawn again after every slice."""
        deadline = perf_counter() + SHORT_SLICE_SECONDS
        for _step in work:
            if perf_counter() > deadline:
                self._app.device.later(_REST_SECONDS, lambda: self._carry_on(work))
                return
        self._work = None

    def _find(self) -> Iterator[None]:
        store, session = self._app.store, self._session
        # The game may move on between two steps, so it is read again after them.
        while game := store.summary(session.id):
            like = LikeRules.of(session.match.rules, len(game.players))
            if self._before and self._before.like == like:
                self._compare(self._before, session.match, game)
                return
            self._before = before = Bests(like, guests=with_guests(store))
            yield from add_earlier_games(before, store, game)

    def _compare(self, before: Bests, match: Match, game: GameSummary) -> None:
        looked_at, self._looked_at = self._looked_at, match.turns[:]
        over = bool(game.winners) and not game.playing_on
        if len(game.players) != len(match.players) or over != bool(match.winners):
            # Another tab has played on, and this one is about to follow.
            return
        if match.winners:
            self._final = match.state, beaten_in_game(before, game)
            self._announce(self._final[1])
            return
        # More than a round ago is no news either, as after a correction.
        for place, turn in list(enumerate(match.turns))[-len(match.players) :]:
            is_new = [turn] != looked_at[place : place + 1]
            if is_new and (beaten := beaten_by_turn(before, game, match.turns[: place + 1])):
                self._banner = turn, beaten
                self._announce([beaten])
                self._app.device.later(BANNER_SECONDS, partial(self._hide, self._banner))

    def _announce(self, beaten: list[Beaten]) -> None:
        if beaten:
            self._say(" ".join(" ".join(_sentences(each)) for each in beaten))

    def _take_down(self, banner: tuple[Turn, Beaten]) -> None:
        if self._banner is banner:
            self._banner = None


def _sentences(beaten: Beaten) -> tuple[str, str]:
    name, old, what = beaten.person.label, beaten.old, measure_name(beaten.measure)
    if beaten.family:
        news = _(
            "Family record for {name}! {what}: {value}.", name=name, what=what, value=beaten.value
        )
    else:
        news = _(
            "Personal best for {name}! {what}: {value}.", name=name, what=what, value=beaten.value
        )
    return news, ngettext(
        "The best in {count} game was {value}, by {name}.",
        "The best in {count} games was {value}, by {name}.",
        beaten.games,
        value=old.value,
        name=old.person.label,
    )


def _news_line(beaten: Beaten) -> Node:
    news, before = _sentences(beaten)
    return [icon("star"), h.span[h.b[news], " ", h.small[before]]]
