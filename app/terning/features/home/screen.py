"""Home: continue a game, play again, or open another."""

from terning.engine.errors import BadRules
from terning.features.home.game_tiles import COMPUTER, game_tiles
from terning.features.setup.line_up import (
    LineUp,
    against_the_computer,
    last_game_id,
    last_line_up,
    start_game,
)
from terning.storage.summaries import GameSummary
from terning.ui import tags as h
from terning.ui.actions import BACKUP, BRING_BACK, PASTE, SETTINGS, UPDATE, Action
from terning.ui.dialog import Notice
from terning.ui.drawing import cached_html
from terning.ui.feature import Group
from terning.ui.groups import current_group
from terning.ui.house_rules import RuleLines
from terning.ui.icons import die, icon
from terning.ui.parts import badge, button, card, link, row
from terning.ui.screen import Query, Screen
from terning.ui.settings import language_choice
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.upkeep import start_upkeep
from terning.ui.words import _, listed, ngettext, number, possessive, reason

_FEW = 3
# Home suggests a backup once this many games are in none.
_WORTH_A_BACKUP = 10

AGAIN = Action("again")
SHOW_ALL = Action("show_all")
HOME_SCREEN = Action("home_screen")


class Home(Screen):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        self.show_all = False
        self.rule_lines = RuleLines(app)
        self.storage_changed()
        app.history_page, app.games_list = 1, "#/history"
        start_upkeep(app)

    def title(self) -> str:
        return ""

    def storage_changed(self) -> None:
        saves = self.app.store.overview()
        self.under_way, self.unreadable = saves.unfinished, len(saves.unreadable)
        self.not_backed_up = saves.not_backed_up
        self.has_games = bool(saves.unfinished or saves.finished_ids or saves.unreadable)
        self.last = last_line_up(self.app.store)
        self.contest = current_group(self.app.store, last_game_id(self.app.store))

    def draw(self) -> Node:
        return frame(self._at_the_table(), self._messages(), self.last)

    @AGAIN.handler
    def play_again(self) -> None:
        if self.last:
            self._start(self.last)

    @COMPUTER.handler
    def play_the_computer(self) -> None:
        self._start(against_the_computer(self.last, self.app.store.people.everyone))

    @SHOW_ALL.handler
    def unfold(self) -> None:
        self.show_all = True

    @HOME_SCREEN.handler
    def explain_home_screen(self) -> None:
        from terning.features.backup.home_screen import HomeScreenGuide

        self.app.show(HomeScreenGuide(self.app, self.has_games))

    def _start(self, line_up: LineUp) -> None:
        try:
            start_game(self.app, line_up)
        except BadRules as refusal:
            self.app.go(f"#/new/{line_up.game}", notice=Notice(reason(refusal)))

    @property
    def _may_have_lost_games(self) -> bool:
        device = self.app.device
        return not self.has_games and (device.on_home_screen or device.offline.may_be_cleared)

    def _at_the_table(self) -> Node:
        if self._may_have_lost_games:
            return _played_before(installed=self.app.device.on_home_screen)
        if not self.under_way and not self.last:
            return None
        shown = self.under_way if self.show_all else self.under_way[:_FEW]
        more = len(self.under_way) - len(shown)
        date = self.app.device.local_date
        return h.section[
            h.h2[_("At the table")],
            h.div(".resumes")[
                [_under_way(each, date(each.updated), self.rule_lines.of(each)) for each in shown],
                self.contest and _contest(self.contest),
                self.last and _again(self.last, in_contest=bool(self.contest)),
            ],
            more > 0
            and row(button(ngettext("{count} more game", "{count} more games", more), SHOW_ALL())),
        ]

    def _messages(self) -> Node:
        offline = self.app.device.offline
        lines: list[Node] = []
        # Updating reloads the page, which would lose games that are only in memory.
        if offline.update_waiting and not self.app.store.problem:
            update = button(_("Update now"), UPDATE(), kind="main")
            lines.append([h.p[_("A new version is ready. Your games are kept.")], update])
        if self.unreadable:
            text = ngettext(
                "{count} saved game cannot be opened. It is kept as it is.",
                "{count} saved games cannot be opened. They are kept as they are.",
                self.unreadable,
            )
            lines.append([icon("warning"), h.p[text], link(_("See why"), "#/saves")])
        if self.app.damaged:
            text = _("Some of what is saved cannot be read. It is kept as it is.")
            lines.append([icon("warning"), h.p[text], link(_("See what"), "#/saves")])
        if self.app.store.nearly_full and not self.app.store.problem:
            text = _("Storage is getting full. Old games can be archived to a file.")
            lines.append([icon("warning"), h.p[text], link(_("Make room"), "#/saves")])
        if self.not_backed_up >= _WORTH_A_BACKUP:
            text = ngettext(
                "{count} game is not in a backup yet.",
                "{count} games are not in a backup yet.",
                self.not_backed_up,
            )
            lines.append([h.p[text], button(_("Back up"), BACKUP(), "download", "quiet")])
        if offline.may_be_cleared:
            text = _("This browser may clear saved games after a week without a visit.")
            lines.append([h.p[text], button(_("How to keep them"), HOME_SCREEN())])
        if self.has_games and self.app.device.on_home_screen:
            text = _("Have you copied a link, or the games in Safari?")
            lines.append([h.p[text], button(_("Paste"), PASTE(), "link", "quiet")])
        if not (self.has_games or self._may_have_lost_games):
            lines.append([h.p[_("Have you played before?")], _bring_back("quiet")])
        lines.append(
            [icon(_OFFLINE_ICONS[offline.status]), h.p("#offline")[_offline(offline.status)]]
        )
        return h.ul(".messages")[[h.li[line] for line in lines]]


_OFFLINE_ICONS = {"ready": "check", "pending": "download"} | dict.fromkeys(
    ("insecure", "unsupported", "failed"), "warning"
)


def _offline(status: str) -> str:
    return {
        "ready": _("Ready to play offline."),
        "pending": _("Getting ready to play offline…"),
        "insecure": _("No offline play here: browsers allow it only on https addresses."),
        "unsupported": _("No offline play here: this browser or private window does not allow it."),
        "failed": _("Not ready to play offline: the download did not finish. Reload to try again."),
    }[status]


def frame(at_the_table: Node = None, messages: Node = None, last: LineUp | None = None) -> Node:
    """The layout of Home. The build draws it with no arguments, to show until Python has loaded."""
    games = game_tiles(against_the_computer(last).game)
    return [_masthead(), h.main(".page.home")[at_the_table, games, _more(), messages]]


@cached_html
def _masthead() -> Node:
    return h.header(".masthead")[
        h.h1(tabindex="-1")[die(5), "Terning"],
        language_choice(),
        button(_("Settings"), SETTINGS(), "settings", "quiet bare"),
    ]


@cached_html
def _more() -> Node:
    return h.nav(".tiles", aria_label=_("More"))[
        link(_("History"), "#/history", "history"),
        link(_("Statistics"), "#/players", "chart"),
        link(_("People"), "#/people", "people"),
        link(_("Are the dice fair?"), "#/dice", "die"),
        link(_("Saved games"), "#/saves", "download"),
    ]


def _played_before(*, installed: bool) -> Node:
    """The card that offers to bring games back to an empty app, which may have lost them."""
    text = (
        _("This app cannot see Safari's games. Copy them there, under “How to keep them”.")
        if installed
        else _("Your games may be in a file among your downloads. Choose the newest.")
    )
    ways = row(installed and button(_("Paste"), PASTE(), "link", "main"), _bring_back(""))
    return card(_("Have you played before?"), h.p[text], ways, kind="played-before")


def _bring_back(kind: str) -> Node:
    return button(_("Bring back games from a file"), BRING_BACK(), "upload", kind)


def _standing(names: tuple[str, ...], seat: int, score: int) -> Node:
    return h.span(".standing")[
        badge(names, seat), h.span(".unseen")[names[seat]], " ", number(score), " "
    ]


def _under_way(summary: GameSummary, date: str, rules: str) -> Node:
    present = [seat for seat in range(len(summary.players)) if seat not in summary.gone]
    return h.a(".resume", href=f"#/game/{summary.id}")[
        h.strong[_("Continue {game}", game=title_of(summary.game))],
        h.span(".blurb")[
            _("{date}, {whose} turn", date=date, whose=possessive(summary.players[summary.seat]))
        ],
        h.span(".blurb.rules-line", title=rules or None)[rules],
        h.span(".standings-line")[
            [_standing(summary.players, s, summary.scores[s]) for s in present]
        ],
        icon("forward"),
    ]


def _contest(contest: Group) -> Node:
    return h.a(".resume.again", href=contest.address)[
        h.strong[h.bdi[contest.name]],
        h.span(".blurb")[_("The standings, and what comes next")],
        icon("trophy"),
    ]


def _again(last: LineUp, *, in_contest: bool) -> Node:
    return h.button(class_=["resume", {"again": not in_contest}], type="button", data_do=AGAIN())[
        h.strong[_("Play {game} again", game=title_of(last.game))],
        h.span(".blurb.name")[_("Outside the contest") if in_contest else listed(last.names)],
        icon("redo"),
    ]
