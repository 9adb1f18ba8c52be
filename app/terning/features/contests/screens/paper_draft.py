"""A result from paper while it is being typed."""

from datetime import date, datetime, timedelta
from typing import NamedTuple

from terning.engine.errors import Refusal
from terning.engine.names import identity, is_default, typed_name, visible
from terning.features.contests.model import PaperResult
from terning.features.contests.results import places_by
from terning.features.contests.standings import Standings
from terning.features.history.search import midnight
from terning.games.registry import game_class
from terning.storage.people import Person, told_apart
from terning.ui.shell import Shell
from terning.ui.words import whole_number

_FIRST_DAY = date(1900, 1, 1)


class Line(NamedTuple):
    name: str = ""
    # A person's id. Without it, the name decides who this is.
    person: str = ""
    score: str = ""
    place: str = ""


class PaperDraft:
    def __init__(self, app: Shell, standings: Standings, key: str) -> None:
        """Begin from the result that has this key, or else from those who played last."""
        self._app = app
        old = next((each for each in standings.results if each.id == key), None)
        like = old or next(reversed(standings.results), None)
        self._date = old.date if old else app.device.now()
        self.day = self._day_of(self._date).isoformat()
        self.game = old.game if old else standings.next_game
        self.with_scores = bool(old.scores) if old else game_class(self.game).scores_add_up
        self.lowest_wins = old.lowest_wins if old else standings.lowest_wins
        self.lines = [Line(), Line()]
        if old:
            paper = standings.contest.papers[key]
            # The stored ids, and not where a merge leads, since it can be undone.
            scores = map(str, old.scores or [""] * len(old.names))
            self.lines = list(map(Line, old.names, paper.people, scores, map(str, old.places)))
        elif like:
            seats = zip(like.names, like.people, strict=True)
            known = [Line(name, person.id) for name, person in seats if person]
            self.lines = known + self.lines[len(known) :]

    @property
    def may_be_lowest(self) -> bool:
        """Whether "lowest score wins" can be chosen: only with scores, on a plain score pad."""
        return self.with_scores and game_class(self.game).only_keeps_score

    def listed(self) -> set[str]:
        """The current person ids of those on the list."""
        people = self._app.store.people
        return {(people.get(line.person) or people.for_name(line.name)).id for line in self.lines}

    def seat(self, person: Person) -> None:
        blank = (at for at, line in enumerate(self.lines) if not visible(line.name))
        at = next(blank, len(self.lines))
        self.lines[at:] = self.lines[at:] or [Line()]
        self.lines[at] = self.lines[at]._replace(name=person.label, person=person.id)

    def finished(self) -> PaperResult:
        """Build the result and store any new people. Raises a `Refusal` before storing anything."""
        lines = [line for line in self.lines if visible(line.name) or self._figure(line).strip()]
        if len(lines) < 2:
            raise Refusal("A result needs at least two players.")
        names = [typed_name(line.name) for line in lines]
        self._check_different(lines, names)
        figures = tuple(map(self._read_figure, lines, names))
        when, lowest = self._moment(), self.may_be_lowest and self.lowest_wins
        people = [
            line.person or ("" if is_default(name) else self._app.store.person_for(name).id)
            for line, name in zip(lines, names, strict=True)
        ]
        places = places_by(figures, lowest_wins=lowest or not self.with_scores)
        scores = figures if self.with_scores else ()
        return PaperResult(
            self.game, when, told_apart(names), tuple(people), places, scores, lowest
        )

    def _check_different(self, lines: list[Line], names: list[str]) -> None:
        people = self._app.store.people
        # Two who were picked stay apart even if they are merged, since that can be undone.
        seen = {person.id for line in lines if (person := people.get(line.person))}
        for name in (name for line, name in zip(lines, names, strict=True) if not line.person):
            who = identity(name) if is_default(name) else people.for_name(name).id
            if who in seen:
                raise Refusal("{name} is on the list twice.", name=name)
            seen.add(who)

    def _figure(self, line: Line) -> str:
        return line.score if self.with_scores else line.place

    def _read_figure(self, line: Line, name: str) -> int:
        if text := self._figure(line).strip():
            return whole_number(text)
        if self.with_scores:
            raise Refusal("{name} has no score yet.", name=name)
        raise Refusal("{name} has no place yet.", name=name)

    def _moment(self) -> str:
        try:
            day = date.fromisoformat(self.day)
        except ValueError:
            raise Refusal("Choose the day on which it was played.") from None
        if day == self._day_of(self._date):
            return self._date
        if not _FIRST_DAY <= day <= self._day_of(self._app.device.now()):
            raise Refusal("The day must be today or earlier, and not before 1900.")
        start = datetime.fromisoformat(midnight(day, self._app.device.utc_offset))
        return f"{(start + timedelta(hours=12)).isoformat()}Z"

    def _day_of(self, moment: str) -> date:
        ahead = timedelta(minutes=self._app.device.utc_offset(moment))
        return (datetime.fromisoformat(moment) + ahead).date()
