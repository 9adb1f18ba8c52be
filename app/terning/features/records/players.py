"""Everyone's results in one game, with the way to each person's page."""

from collections.abc import Callable, Iterable, Mapping

from terning.engine.notes import PERSON
from terning.features.records import parts
from terning.features.records.careers import Career, Player, careers, has_guests
from terning.games.registry import GAMES
from terning.storage.summaries import GameSummary
from terning.ui import tags as h
from terning.ui.actions import Field
from terning.ui.alphabet import alphabetical
from terning.ui.parts import card, menu
from terning.ui.past_games import Statistics, nothing_yet
from terning.ui.screen import Query
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.words import _, number, percent

Column = tuple[str, Callable[[Career], str]]

GAME = Field("game")


class Players(Statistics):
    route = "#/players"

    def __init__(self, app: Shell, name: str, query: Query) -> None:
        self._game = query.get("game", "")
        super().__init__(app, name, query)

    def title(self) -> str:
        return _("Who wins most?")

    def count(self, summaries: list[GameSummary]) -> None:
        self._summaries, self._played = summaries, {each.game for each in summaries}
        if self._game not in self._played:
            self._game = summaries[0].game if summaries else ""
        games = [each for each in summaries if each.game == self._game]
        self._guests, self._has_guests = parts.with_guests(self.app.store), has_guests(games)
        self._careers = careers(games, guests=self._guests)

    @GAME.handler
    def choose_game(self, game: str) -> None:
        self._game = game
        self.app.change_address(f"{self.route}?game={game}")
        self.count(self._summaries)

    @parts.GUESTS.handler
    def count_guests(self, ticked: str) -> None:
        parts.set_count_guests(self.app.store, bool(ticked))
        self.count(self._summaries)

    def findings(self) -> Node:
        if not self._summaries:
            return nothing_yet(_("Finish a game, and each player's results appear here."))
        found = self._careers
        ranked = sorted(
            found, key=lambda p: (-found[p].won, -found[p].played, alphabetical(p.name))
        )
        people = {each: found[each] for each in ranked if each.kind == PERSON}
        computers = {each: found[each] for each in ranked if each.kind != PERSON}
        games = [(game, title_of(game)) for game in GAMES if game in self._played]
        choices = [
            menu(_("Game"), GAME(), games, self._game),
            self._has_guests and parts.guest_switch(self._guests),
        ]
        columns = _columns(found.values())
        more = _("Tap a name for that person's form, rivals and personal bests.")
        return [
            card("", choices, kind="choice"),
            _results(_("People"), people, columns, any(each.person for each in people) and more),
            _results(_("Computer players"), computers, columns),
        ]


def _columns(found: Iterable[Career]) -> list[Column]:
    """A figure is left out where it means nothing, such as points in a game of lives."""
    tallies = [career.tally for career in found]
    columns: list[Column] = [
        (_("Games played"), lambda career: number(career.played)),
        (_("Games won"), lambda career: number(career.won)),
    ]
    if any(tally.best for tally in tallies):
        columns += [
            (_("Best turn"), lambda career: number(career.tally.best)),
            (_("Average turn"), lambda career: number(career.average_turn, 1)),
        ]
    if any(tally.busts for tally in tallies):
        columns.append((_("Bust rate"), lambda career: percent(career.bust_rate)))
    return columns


def _results(
    heading: str, found: Mapping[Player, Career], columns: list[Column], note: Node = None
) -> Node:
    rows = [
        h.tr[
            h.th(scope="row")[parts.player_link(player)],
            [h.td[figure(career)] for _label, figure in columns],
        ]
        for player, career in found.items()
    ]
    headings = [_("Player"), *(label for label, _figure in columns)]
    grid = h.table(".figures", aria_label=heading)[
        h.thead[h.tr[[h.th(scope="col")[text] for text in headings]]], h.tbody[rows]
    ]
    return bool(rows) and card(heading, note and h.p(".aside-note")[note], grid)
