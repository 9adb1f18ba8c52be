"""History's search and filters, which its address holds."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date, timedelta
from typing import Literal, get_args
from urllib.parse import urlencode

from terning.features.history.search import Search, midnight
from terning.games.registry import GAMES
from terning.storage.ids import family
from terning.storage.people import Person
from terning.storage.summaries import GameSummary
from terning.ui import tags as h
from terning.ui.actions import Action, Field, one_of
from terning.ui.addresses import with_query
from terning.ui.alphabet import by_name
from terning.ui.groups import every_group
from terning.ui.house_rules import saved_line
from terning.ui.icons import icon
from terning.ui.parts import flag, options, problem
from terning.ui.picker import Picker
from terning.ui.screen import Query
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.words import _

Filter = Literal["q", "person", "game", "contest", "from", "to"]
FILTERS: tuple[Filter, ...] = get_args(Filter)
LONGEST = 100
_YEARS = range(1900, 3000)

FILTER = Field("filter", one_of(*FILTERS))
UNFOLD = Action("unfold-filters")


class Filters:
    def __init__(self, app: Shell, query: Query, choose: Callable[[Filter, str], object]) -> None:
        self._app = app
        # A second tap on a person clears that filter.
        self.picker = Picker(lambda p: choose("person", p.id * (p.id != self.chosen["person"])))
        self.chosen = {name: query.get(name, "")[:LONGEST] for name in FILTERS}
        self.chosen["game"] = self.chosen["game"].strip().lower()
        # Whether a phone shows more than the search field. A tablet always does.
        self.unfolded = any(self.chosen[name] for name in FILTERS if name != "q")
        self.read_store()

    def __bool__(self) -> bool:
        return any(map(str.strip, self.chosen.values()))

    def read_store(self) -> None:
        self._people = self._app.store.people
        self._contests = every_group(self._app.store)
        if person := self._people.get(self.chosen["person"]):
            # An address may be from before a merge.
            self.chosen["person"] = person.id

    def address(self, page: int) -> str:
        query = {name: value for name, value in self.chosen.items() if value}
        spelled = urlencode([*query.items(), *[("page", page)] * (page > 1)])
        return with_query("#/history", spelled)

    def matching(self, games: Iterable[GameSummary]) -> list[GameSummary]:
        chosen, offset = self.chosen, self._app.device.utc_offset
        first, last = _day(chosen["from"]), _day(chosen["to"])
        picked = (ids for each, ids in self._contests.items() if each.id == chosen["contest"])
        held = {family(game_id) for ids in picked for game_id in ids}
        search = Search(
            chosen["q"],
            chosen["person"],
            chosen["game"],
            held if chosen["contest"] else None,
            midnight(first, offset) if first else "",
            midnight(last + timedelta(1), offset) if last else "",
        )
        titles = {game: title_of(game) for game in GAMES}
        contests: dict[str, list[str]] = {}
        for contest, ids in self._contests.items():
            for game_id in ids:
                contests.setdefault(family(game_id), []).append(contest.name)
        merged: dict[str, list[str]] = {}
        for entry in self._people.entries.values():
            if entry.merged_into and (person := self._people.get(entry.id)):
                merged.setdefault(person.id, []).append(entry.name)

        def texts_of(game: GameSummary) -> Iterable[str]:
            names = (name for each in game.people if each for name in merged.get(each.id, ()))
            return titles[game.game], saved_line(game), *contests.get(family(game.id), ()), *names

        return search.in_games(games, texts_of)

    def draw(self) -> Node:
        games = [(game, title_of(game)) for game in GAMES]
        contests = [(each.id, each.name) for each in self._contests]
        words = h.input(
            "#search",
            type="search",
            value=self.chosen["q"],
            placeholder=_("Name, game, rule or contest"),
            maxlength=LONGEST,
            data_input=FILTER("q"),
            enterkeyhint="next",
            autocomplete="off",
            spellcheck="false",
        )
        fold = h.button(
            ".button", type="button", data_do=UNFOLD(), aria_expanded=flag(self.unfolded)
        )
        first, last = _day(self.chosen["from"]), _day(self.chosen["to"])
        backwards = first and last and first > last
        return h.div(class_=["card filters", {"unfolded": self.unfolded}], role="search")[
            h.label(".words")[h.span[_("Search")], words],
            fold[icon("settings"), _("Filters")],
            self._menu("game", _("Game"), _("All games"), games),
            bool(contests or self.chosen["contest"])
            and self._menu("contest", _("Contest"), _("All"), contests),
            self._date("from", _("From date")),
            self._date("to", _("To date")),
            self.picker.draw(_("Person"), self._to_pick(), [self.chosen["person"]]),
            problem(_("The first date is after the last.") if backwards else ""),
        ]

    def _to_pick(self) -> list[Person]:
        """The people to filter by, with "Unknown" if the address names someone who is not here."""
        people, chosen = by_name(self._people.everyone), self.chosen["person"]
        known = not chosen or chosen in (each.id for each in people)
        return people if known else [Person.plain(chosen, _("Unknown")), *people]

    def _menu(self, name: Filter, label: str, every: str, choices: list[tuple[str, str]]) -> Node:
        chosen = self.chosen[name]
        unknown = [(chosen, _("Unknown"))] if chosen and chosen not in dict(choices) else []
        listed = options([("", every), *unknown, *choices], chosen)
        return h.label[h.span[label], h.select(data_input=FILTER(name))[listed]]

    def _date(self, name: Filter, label: str) -> Node:
        field = h.input(type="date", value=self.chosen[name], data_input=FILTER(name))
        return h.label(".day")[h.span[label], field]


def _day(text: str) -> date | None:
    """The date in a field, or None if it is invalid or the year is still being typed."""
    with suppress(ValueError):
        if (day := date.fromisoformat(text)).year in _YEARS:
            return day
    return None
