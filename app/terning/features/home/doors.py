"""What lies behind two of Home's doors: keeping score, and more to play."""

from terning.features.home.tiles import game_tiles
from terning.features.registry import FEATURES
from terning.ui import tags as h
from terning.ui.actions import Action, Tappable
from terning.ui.feature import Waiting
from terning.ui.icons import icon
from terning.ui.parts import card, page
from terning.ui.screen import Query, Screen
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.who_plays import WhoPlayedLast
from terning.ui.words import _

TAKE_UP = Action("take_up", int)


class KeepScore(Screen):
    def title(self) -> str:
        return _("Keep score")

    def draw(self) -> Node:
        question = h.h2[_("Which game do you play?")]
        return page(self.title(), question, game_tiles("score"), kind="home")


class MoreToPlay(Screen):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        self._who = WhoPlayedLast(app, self.storage_changed)
        self.storage_changed()

    def storage_changed(self) -> None:
        finds = (find for feature in FEATURES for find in feature.waiting)
        self._today = [each for find in finds for each in find(self.app, self._who.person)]

    def parts(self) -> list[Tappable]:
        return [self._who]

    def title(self) -> str:
        return _("More to play")

    def draw(self) -> Node:
        tools = [
            h.a(".tool", href=tool.address)[_tool(icon(tool.symbol), _(tool.title), _(tool.blurb))]
            for tool in filter(None, (each.tool for each in FEATURES))
        ]
        today = card(
            "",
            h.div(".today-head")[h.h2[_("Today")], self._who.button()],
            [_waiting(place, each) for place, each in enumerate(self._today)],
            kind="today",
        )
        # A newcomer need give no name yet.
        question = bool(self.app.store.people.everyone) and self._who.question()
        return page(self.title(), question, today, h.div(".tools")[tools], kind="narrow")

    @TAKE_UP.handler
    def take_up(self, place: int) -> None:
        if callable(way := self._today[place].way):
            way()


def _waiting(place: int, waiting: Waiting) -> Node:
    picture, title, blurb, way, done = waiting
    classes = {"tool": True, "done": done}
    if isinstance(way, str):
        return h.a(class_=classes, href=way)[_tool(picture, title, blurb)]
    return h.button(class_=classes, type="button", data_do=TAKE_UP(place))[
        _tool(picture, title, blurb)
    ]


def _tool(picture: Node, title: str, blurb: str) -> Node:
    return [picture, h.strong[title], h.span(".blurb")[blurb]]
