"""A game's ladder: who has been beaten, and who is next. Any of them can be played."""

from terning.engine.errors import Refusal
from terning.engine.looks import OPPONENTS, Opponent
from terning.features.ladder.climb import LADDERS, Climb, latest_game
from terning.ui import tags as h
from terning.ui.actions import Action, Field, Tappable, one_of
from terning.ui.icons import icon
from terning.ui.opponents import CHARACTERS, portrait_of
from terning.ui.parts import options, page
from terning.ui.screen import Query, Screen
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.who_plays import WhoPlayedLast
from terning.ui.words import _

GAME = Field("ladder_game")
PLAY = Action("play_opponent", one_of(*OPPONENTS))


class LadderScreen(Screen):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        if name and name not in LADDERS:
            raise Refusal("There is no page at this address.")
        self._game = name or latest_game(app.store)
        self._who = WhoPlayedLast(app, self.storage_changed)
        self.storage_changed()

    def storage_changed(self) -> None:
        self._climb = Climb(self.app, self._game, self._who.person)

    def parts(self) -> list[Tappable]:
        return [self._who]

    def title(self) -> str:
        return _("The ladder")

    def draw(self) -> Node:
        games = options([(game, title_of(game)) for game in LADDERS], self._game)
        return page(
            self.title(),
            h.div(".today-head")[
                h.select(aria_label=_("Game"), data_input=GAME())[games], self._who.button()
            ],
            self._who.question(),
            h.ol(".rungs")[[h.li[self._rung(who)] for who in OPPONENTS]],
            h.p(".aside-note")[
                _("Win without the coach, Undo or a head start to climb. The dice are always fair.")
            ],
            back="#/more",
            kind="narrow ladder",
        )

    @GAME.handler
    def choose_game(self, game: str) -> None:
        self._game = game
        self.app.change_address(f"#/ladder/{game}")
        self.storage_changed()

    @PLAY.handler
    def play(self, who: Opponent) -> None:
        self._climb.play(who)

    def _rung(self, who: Opponent) -> Node:
        character, is_beaten = CHARACTERS[who], who in self._climb.beaten
        is_next = who == self._climb.next and not is_beaten
        tag = _("Continue") if who in self._climb.under_way else is_next and _("Next")
        return h.button(class_={"rung": True, "next": is_next}, type="button", data_do=PLAY(who))[
            portrait_of(who),
            h.span[
                h.strong[_(character.name)],
                " ",
                h.span(".blurb")[_(character.style)],
                " ",
                h.q[_(character.when_beaten) if is_beaten else _(character.greeting)],
            ],
            is_beaten and h.span(".beaten", role="img", aria_label=_("Beaten"))[icon("check")],
            tag and h.span(".tag")[tag],
        ]
