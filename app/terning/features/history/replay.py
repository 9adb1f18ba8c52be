"""A finished game: its replay, and its whole sheet for printing."""

from markupsafe import Markup

from terning.engine.errors import Refusal
from terning.engine.game import State
from terning.engine.match import Match
from terning.games.registry import rule_book_for, view_for
from terning.ui import tags as h
from terning.ui.actions import EXPORT, Action, Field
from terning.ui.drawing import region
from terning.ui.house_rules import in_force, rules_line
from terning.ui.paper import Paper
from terning.ui.parts import button, card, link, page, row, verdict
from terning.ui.result.parts import PICTURE, headline, standings
from terning.ui.result.story import highlight_list, race_chart
from terning.ui.screen import Query, Screen, way_back
from terning.ui.shell import Shell
from terning.ui.table import board
from terning.ui.table.sheet import footnotes
from terning.ui.table.view import Scene
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.words import _, language

STEP = Action("step", int)
SEEK = Field("seek")
DELETE = Action("delete")


class Replay(Screen):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        self.id = name
        self.match = self.open(name)
        if not self.match.winners:
            raise Refusal("That game is not finished yet. It is waiting in History.")
        self.view = view_for(self.match.rules)
        self.book = rule_book_for(self.match.rules)
        self.count = len(self.match.steps)
        self._overviews: dict[str, Markup] = {}

    def title(self) -> str:
        return title_of(self.match.game)

    def open(self, name: str) -> Match:
        return self.app.store.peek(name)

    def draw(self) -> Node:
        return page(self.title(), self.content(), back=self.app.games_list, kind="archive")

    def content(self) -> Node:
        if language() not in self._overviews:
            self._overviews[language()] = h.render(self._overview())
        scene = self._scene()
        pad = h.section("#pad.pad", aria_label=_("The pad"), tabindex="0")[
            self.view.sheet(scene), region(footnotes(self.match))
        ]
        return [
            self._overviews[language()],
            h.div(class_=f"replaying {self.match.game}")[self._felt(scene), pad],
            card(_("House rules"), rules_line(self.book), in_force(self.book)),
        ]

    def ways_on(self) -> Node:
        match = self.match
        return [
            not match.rules.only_keeps_score and link(_("Review"), f"#/review/{self.id}", "chart"),
            button(_("Picture"), PICTURE(), "picture"),
            link(_("Print"), f"#/print/{self.id}", "print"),
            bool(match.notes.real_moves) and link(_("Correct"), f"#/game/{self.id}", "undo"),
            link(_("Rename players"), f"#/game/{self.id}?show=players", "people"),
            link(_("Send the game"), f"#/send/{self.id}", "link"),
            button(_("Save this game as a file"), EXPORT(self.id), "download"),
            button(_("Delete"), DELETE(), "bin"),
        ]

    @STEP.handler
    def step(self, by: int) -> None:
        self.seek(str(self.count + by))

    @SEEK.handler
    def seek(self, count: str) -> None:
        self.count = min(max(int(count), 0), len(self.match.steps))
        self.view.reset()
        self.app.device.announce(f"{self._position()}. {self.view.news(self._scene())}")

    @PICTURE.handler
    def show_picture(self) -> None:
        from terning.ui.result.sharing import PictureDialog

        self.app.show(PictureDialog(self.app, self.match))

    @DELETE.handler
    def delete(self) -> None:
        self.app.delete_game(self.id, self.app.games_list)

    def _scene(self) -> Scene[State]:
        return Scene(self.match.rewound(self.count), whole=True)

    def _position(self) -> str:
        return _("Move {number} of {moves}", number=self.count, moves=len(self.match.steps))

    def _overview(self) -> Node:
        match = self.match
        result = h.section(".felt.result", aria_label=_("Result"))[
            headline(match, self.app.device.local_date(match.notes.updated)),
            standings(match, self.view, Scene(match)),
            highlight_list(match),
        ]
        chart = bool(match.turns) and card("", race_chart(match))
        return [h.div(".side-by-side")[result, chart], h.div(".tiles.ways-on")[self.ways_on()]]

    def _felt(self, scene: Scene[State]) -> Node:
        last = len(self.match.steps)
        at_start, at_end = self.count == 0, self.count == last
        turn: Node = board.whose_turn(scene.names, scene.seat)
        if at_end:
            turn = h.div("#turn.turn")[h.h2[_("Step through the game")]]
            again = button(_("Replay from the start"), STEP(-last), "undo", "main")
            tray: Node = [h.p(".caption")[self.view.news(scene)], row(again)]
        else:
            tray = self.view.tray(scene)
        slider = h.input(
            "#seek",
            type="range",
            data_focus=True,
            min=0,
            max=last,
            value=str(self.count),
            data_input=SEEK(),
            aria_label=_("Move"),
            aria_valuetext=self._position(),
        )
        controls = h.div(".stepper")[
            button(_("Previous move"), STEP(-1), "back", "bare", key="ArrowLeft", off=at_start),
            h.span("#position")[self._position()],
            button(_("Next move"), STEP(1), "forward", "bare main", key="ArrowRight", off=at_end),
            slider,
        ]
        return board.felt(turn, tray, controls)


class Printout(Paper):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        self.match = app.store.peek(name)
        self.view = view_for(self.match.rules)
        self.back = way_back(self.match, query)

    def title(self) -> str:
        return _("Print the sheet")

    def subtitle(self) -> str:
        match = self.match
        date = match.notes.updated and self.app.device.local_date(match.notes.updated)
        result = verdict(match.players, match.status) if match.winners else ""
        return " · ".join(filter(None, (date, result)))

    def sheet(self) -> Node:
        return [self.view.sheet(Scene(self.match, whole=True)), footnotes(self.match)]
