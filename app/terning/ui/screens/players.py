"""Each player's results in each game, and head to head."""

from collections.abc import Callable, Mapping

from htpy import Node

from terning.engine.notes import PERSON
from terning.games.registry import GAMES
from terning.saves.statistics import Career, Player, careers
from terning.saves.summaries import GameSummary
from terning.ui import tags as h
from terning.ui.actions import Field
from terning.ui.line_up import PLAYER_TYPES
from terning.ui.parts import card, menu
from terning.ui.screens.archive import Statistics, nothing_yet
from terning.ui.titles import title_of
from terning.ui.words import _, number, percent

Column = tuple[str, Callable[[Career], str]]

GAME = Field("game")
PLAYER = Field("player")


class Players(Statistics):
    route = "#/players"
    _game = ""
    _chosen = 0

    def title(self) -> str:
        return _("Players")

    def count(self, summaries: list[GameSummary]) -> None:
        self._games = careers(summaries)
        if self._game not in self._games:
            self._game, self._chosen = summaries[0].game if summaries else "", 0

    @GAME.handler
    def choose_game(self, game: str) -> None:
        self._game, self._chosen = game, 0

    @PLAYER.handler
    def choose_player(self, index: str) -> None:
        self._chosen = int(index)

    def findings(self) -> Node:
        if not self._games:
            return nothing_yet(_("Finish a game, and each player's results appear here."))
        found = self._games[self._game]
        ranked = sorted(found, key=lambda p: (p.kind != PERSON, -found[p].won, -found[p].played, p))
        people = {each: found[each] for each in ranked if each.kind == PERSON}
        computers = {each: found[each] for each in ranked if each.kind != PERSON}
        games = [(game, title_of(game)) for game in GAMES if game in self._games]
        columns = _columns(found)
        return [
            card("", menu(_("Game"), GAME(), games, self._game), kind="choice"),
            _results(_("People"), people, columns),
            _results(_("Computer players"), computers, columns),
            self._head_to_head([each for each in ranked if found[each].rivals], found),
        ]

    def _head_to_head(self, players: list[Player], found: Mapping[Player, Career]) -> Node:
        if not players:
            return None
        self._chosen = min(self._chosen, len(players) - 1)
        chosen = players[self._chosen]
        names = [(str(index), _in_words(each)) for index, each in enumerate(players)]
        rivals = sorted(found[chosen].rivals.items(), key=lambda pair: (-sum(pair[1]), pair[0]))
        about = _("How {name} has finished against each of the others", name=chosen.name)
        return card(
            _("Head to head"),
            menu(_("Player"), PLAYER(), names, str(self._chosen)),
            h.p(".aside-note")[about],
            _table(
                about,
                [_("Opponent"), _("Finished ahead"), _("Finished level"), _("Finished behind")],
                [(rival, [number(count) for count in record]) for rival, record in rivals],
            ),
        )


def _columns(found: Mapping[Player, Career]) -> list[Column]:
    """A figure is left out where it means nothing, such as points in a game of lives."""
    columns: list[Column] = [
        (_("Games played"), lambda career: number(career.played)),
        (_("Games won"), lambda career: number(career.won)),
    ]
    if any(career.tally.best for career in found.values()):
        columns += [
            (_("Best turn"), lambda career: number(career.tally.best)),
            (_("Average turn"), lambda career: number(career.average_turn, 1)),
        ]
    if any(career.tally.busts for career in found.values()):
        columns.append((_("Bust rate"), lambda career: percent(career.bust_rate)))
    return columns


def _results(heading: str, found: Mapping[Player, Career], columns: list[Column]) -> Node:
    rows = [(each, [figure(found[each]) for _label, figure in columns]) for each in found]
    headings = [_("Player"), *(label for label, _figure in columns)]
    return rows and card(heading, _table(heading, headings, rows))


def _table(label: str, headings: list[str], rows: list[tuple[Player, list[str]]]) -> Node:
    body = [
        h.tr[
            h.th(scope="row")[
                h.bdi[who.name], who.kind != PERSON and h.small[_(PLAYER_TYPES[who.kind])]
            ],
            [h.td[figure] for figure in figures],
        ]
        for who, figures in rows
    ]
    return h.table(".figures", aria_label=label)[
        h.thead[h.tr[[h.th(scope="col")[text] for text in headings]]], h.tbody[body]
    ]


def _in_words(who: Player) -> str:
    return who.name if who.kind == PERSON else f"{who.name} ({_(PLAYER_TYPES[who.kind])})"
