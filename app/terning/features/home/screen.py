"""Home: the game under way, the games to choose from, and three doors to the rest."""

from terning.features.home.messages import HOME_SCREEN, messages, played_before
from terning.features.home.tiles import game_tiles
from terning.features.setup.line_up import LineUp, last_game_id, last_line_up, start_or_set_up
from terning.storage.away import seats_away
from terning.ui import tags as h
from terning.ui.actions import SETTINGS, Action
from terning.ui.drawing import cached_html
from terning.ui.feature import Group
from terning.ui.groups import current_group
from terning.ui.house_rules import RuleLines
from terning.ui.icons import die, icon
from terning.ui.screen import Query, Screen
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.under_way import under_way, whose_move
from terning.ui.upkeep import start_upkeep
from terning.ui.words import LANGUAGES, _, language, listed, ngettext

AGAIN = Action("again")


class Home(Screen):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        self._rule_lines = RuleLines(app)
        self.storage_changed()
        app.history_page, app.games_list = 1, "#/history"
        start_upkeep(app)

    def title(self) -> str:
        return ""

    def storage_changed(self) -> None:
        store = self.app.store
        self._saves, self._last = store.overview(), last_line_up(store)
        self._contest = current_group(store, last_game_id(store))

    def draw(self) -> Node:
        others = max(len(self._saves.unfinished) - 1, 0)
        return frame([self._lead(), self._far_games()], messages(self.app, self._saves), others)

    @AGAIN.handler
    def play_again(self) -> None:
        if self._last:
            start_or_set_up(self.app, self._last)

    @HOME_SCREEN.handler
    def explain_home_screen(self) -> None:
        from terning.features.backup.home_screen import HomeScreenGuide

        self.app.show(HomeScreenGuide(self.app, self._saves.has_games))

    def _far_games(self) -> Node:
        """Whose move it is in the other games with someone far away. They are behind a door."""
        games = ((each, seats_away(self.app.store, each.id)) for each in self._saves.unfinished[1:])
        lines = [f"{title_of(game.game)}: {whose_move(game, away)}" for game, away in games if away]
        return bool(lines) and h.p("#far-games.aside-note")[" · ".join(lines)]

    def _lead(self) -> Node:
        """The one thing that the table most likely came for."""
        if offer := played_before(self.app, self._saves):
            return offer
        for game in self._saves.unfinished[:1]:
            date = self.app.device.local_date(game.updated)
            return under_way(
                game, date, self._rule_lines.of(game), seats_away(self.app.store, game.id)
            )
        return _contest(self._contest) if self._contest else self._last and _again(self._last)


def frame(lead: Node = None, message: Node = None, more_games: int = 0) -> Node:
    """The layout of Home. The build draws it with no arguments, to show until Python has loaded."""
    main = h.main(".page.home")[
        lead, game_tiles("new"), _doors(more_games), h.div("#message")[message]
    ]
    return [_masthead(), main]


@cached_html
def _masthead() -> Node:
    # The language is named on the button, for a newcomer who cannot read this one.
    settings = h.button(".button.quiet", type="button", data_do=SETTINGS())[
        h.span(".unseen")[_("Settings"), ": "],
        icon("globe"),
        LANGUAGES[language()],
        icon("settings"),
    ]
    return h.header(".masthead")[h.h1(tabindex="-1")[die(5), "Terning"], settings]


@cached_html
def _doors(more_games: int) -> Node:
    waiting = ngettext("{count} more game", "{count} more games", more_games)
    doors = (
        ("#/score", "pad", _("Keep score"), _("For a table with real dice"), ""),
        ("#/more", "flame", _("More to play"), _("Today, the ladder and lessons"), ""),
        (
            "#/history",
            "people",
            _("The family"),
            _("Games, records and contests"),
            more_games and waiting,
        ),
    )
    return h.nav(".doors", aria_label=_("More"))[
        [
            h.a(".tool", href=address)[
                icon(symbol),
                h.strong[title],
                " ",
                h.span(".tag" if news else ".blurb")[news or blurb],
            ]
            for address, symbol, title, blurb, news in doors
        ]
    ]


def _contest(contest: Group) -> Node:
    return h.a(".resume", href=contest.address)[
        h.strong[h.bdi[contest.name]],
        h.span(".blurb")[_("The standings, and what comes next")],
        icon("trophy"),
    ]


def _again(last: LineUp) -> Node:
    return h.button(".resume", type="button", data_do=AGAIN())[
        h.strong[_("Play {game} again", game=title_of(last.game))],
        h.span(".blurb.name")[listed(last.names)],
        icon("redo"),
    ]
