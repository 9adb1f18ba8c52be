"""What lies behind two of Home's doors: keeping score, and more to play."""

from terning.features.home.tiles import game_tiles
from terning.features.registry import FEATURES
from terning.features.setup.line_up import against_the_computer, last_line_up, start_or_set_up
from terning.ui import tags as h
from terning.ui.actions import Action
from terning.ui.icons import icon
from terning.ui.parts import page
from terning.ui.screen import Query, Screen
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.words import _

COMPUTER = Action("computer")


class KeepScore(Screen):
    def title(self) -> str:
        return _("Keep score")

    def draw(self) -> Node:
        question = h.h2[_("Which game do you play?")]
        return page(self.title(), question, game_tiles("score"), kind="home")


class MoreToPlay(Screen):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        self._duel = against_the_computer(last_line_up(app.store), app.store.people.everyone)

    def title(self) -> str:
        return _("More to play")

    def draw(self) -> Node:
        tools = [
            h.a(".tool", href=tool.address)[_tool(tool.symbol, _(tool.title), _(tool.blurb))]
            for tool in filter(None, (each.tool for each in FEATURES))
        ]
        duel = _("{game}, right away", game=title_of(self._duel.game))
        computer = h.button(".tool", type="button", data_do=COMPUTER())
        tools.insert(1, computer[_tool("computer", _("Play the computer"), duel)])
        return page(self.title(), h.div(".tools.large")[tools], kind="narrow")

    @COMPUTER.handler
    def play_the_computer(self) -> None:
        start_or_set_up(self.app, self._duel)


def _tool(symbol: str, title: str, blurb: str) -> Node:
    return [icon(symbol), h.strong[title], h.span(".blurb")[blurb]]
