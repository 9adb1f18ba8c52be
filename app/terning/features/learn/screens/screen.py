"""A game's lesson, played at the real table."""

from terning.engine.errors import IllegalMove
from terning.engine.game import State
from terning.engine.names import identity
from terning.features.learn.guide import Guide
from terning.features.learn.screens.finish import Finish, known_learner
from terning.features.setup.lesson_offer import stop_offering
from terning.features.setup.seats import default_name
from terning.formats.record import PublicMatch
from terning.games.registry import GAMES, game_class
from terning.session.lesson import Task, Tell
from terning.ui import tags as h
from terning.ui.actions import Action, Tappable
from terning.ui.icons import icon
from terning.ui.parts import link
from terning.ui.screen import Query
from terning.ui.shell import Shell
from terning.ui.table import board
from terning.ui.table.screen import TableScreen
from terning.ui.table.tray import BigButton, actions
from terning.ui.table.view import Scene
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.words import _

NEXT = Action("next_step")
PREVIOUS = Action("previous_step")
TRY_AGAIN = Action("try_again")
HURRY = Action("hurry")

# Slower than in a game, since the learner is reading too.
MOVE_SECONDS = 1.0
_RIVALS = ("Bo", "Ada")


class LessonScreen(TableScreen):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        seats, lesson = game_class(name).seats, GAMES[name].lesson()
        self._learner = known_learner(app.store, seats)
        learner = self._learner.name if self._learner else default_name(0, ())
        self._rival = next(each for each in _RIVALS if identity(each) != identity(learner))
        opening = PublicMatch(name, [learner, self._rival], **lesson.options)
        opening.notes.player_types[1] = "gentle"
        self.guide = Guide(lesson, opening, app.device.chance)
        super().__init__(app, self.guide.session)
        # Only the lessons' own list is worth coming back to with the lesson left half done.
        self._way_out = "#/learn" if app.previous_route == "#/learn" else app.set_up_of(name)
        self._finish: Finish | None = None
        # A legal move that the lesson has no use for was tried.
        self._strayed = False
        # Counts the timers set, so that one for an earlier step does nothing.
        self._timers = 0
        stop_offering(app.store, name)
        steps = {str(place + 1): place for place in range(len(lesson.steps))}
        self._go_to(steps.get(query.get("step", ""), 0))

    def title(self) -> str:
        return _("Learn {game}", game=title_of(self.session.match.game))

    def layout(self) -> str:
        step = self.guide.step
        points = isinstance(step, Tell) and step.look_at_pad and not self.guide.to_watch
        return f"{super().layout()} lesson" + " look-at-pad" * points

    def parts(self) -> list[Tappable | None]:
        return [self._finish]

    def scene(self) -> Scene[State]:
        scene = super().scene()
        scene.live, scene.correctable = self.guide.task is not None, False
        return scene

    def bar(self, scene: Scene[State]) -> Node:
        guide = self.guide
        back = h.button(
            ".button.quiet.bare",
            type="button",
            data_do=PREVIOUS(),
            aria_label=_("One step back"),
            aria_keyshortcuts="U",
            aria_disabled=not (guide.place or guide.mistake) and "true",
        )
        return h.header("#bar.bar")[
            link(_("Leave the lesson"), self._way_out, "cross", "quiet bare"),
            h.h1(".unseen", tabindex="-1")[self.title()],
            h.div(class_={"guide": True, "mistake": bool(guide.mistake)})[
                h.p("#guide")[self._words()],
                h.progress(max=len(guide.steps), value=str(guide.place), aria_label=self.title()),
            ],
            back[icon("undo")],
        ]

    def heading(self, scene: Scene[State]) -> Node:
        if scene.seat == 0 and not scene.status.over:
            return h.div("#turn.turn")[h.div("#your-turn.whose.seat-0")[h.h2[_("Your turn")]]]
        if scene.status.over:
            return h.div("#turn.turn")[h.h2[_("The game is over.")]]
        return board.whose_turn(scene.names, scene.seat)

    def buttons(self, scene: Scene[State]) -> Node:
        if scene.live:
            return super().buttons(scene)
        if self.guide.to_watch:
            return actions(BigButton(_("Skip ahead"), HURRY(), "S"))
        if self.guide.mistake:
            return actions(BigButton(_("Try again"), TRY_AGAIN(), "R", main=True))
        return actions(BigButton(_("Continue"), NEXT(), "R", main=True))

    def result(self, scene: Scene[State]) -> Node:
        return self._finish.draw(scene) if self._finish else self.felt(scene)

    def make(self, move: str) -> None:
        if not (task := self.guide.task):
            return
        self.app.close_dialog()
        try:
            self._strayed = not self.guide.admits(task, move)
        except IllegalMove as refusal:
            self.moves.refuse(refusal)
            return
        if self._strayed:
            self.view.reset()
            self.app.device.announce(self._words())
            return
        self.moves.make(move)
        if not self.guide.mistake:
            self.guide.go_on()
        self._show_step(told=self.view.news(Scene(self.session.match)))

    @NEXT.handler
    def go_on(self) -> None:
        self.guide.go_on()
        self.session.show_anew()
        self._show_step()

    @PREVIOUS.handler
    def go_back(self) -> None:
        self._go_to(self.guide.place - (not self.guide.mistake))

    @TRY_AGAIN.handler
    def try_again(self) -> None:
        self._go_to(self.guide.place)

    @HURRY.handler
    def hurry(self) -> None:
        while self.guide.to_watch:
            self._play_next()

    def _words(self) -> str:
        step, match = self.guide.step, self.session.match
        if step is None:
            return _("Well done! Now you know how to play {game}.", game=title_of(match.game))
        text = self.guide.mistake.why if self.guide.mistake else step.say
        words = _(text, rival=self._rival, **match.options)
        if not (self._strayed and isinstance(step, Task)):
            return words
        if step.move in match.legal_moves():
            words = self.view.move_words(self.scene(), step.move) + "."
        return _("That is allowed, but try this first: {words}", words=words)

    def _go_to(self, place: int) -> None:
        self.guide.go_to(place)
        self.session.show_anew()
        self._show_step()

    def _show_step(self, told: str = "") -> None:
        guide, match = self.guide, self.session.match
        self._strayed = False
        self._finish = None if guide.step else Finish(self.app, match, self.view, self._learner)
        # A reload comes back to this step, or begins a finished lesson anew.
        step = f"?step={guide.place + 1}" if guide.step and guide.place else ""
        self.app.change_address(f"#/learn/{match.game}{step}")
        self.app.device.announce(f"{told} {self._words()}".strip())
        self.app.pause_taps()
        self._wait_for_move()

    def _wait_for_move(self) -> None:
        def play() -> None:
            if timer == self._timers and self.guide.to_watch:
                self._play_next()
                self._wait_for_move()

        self._timers += 1
        timer = self._timers
        if self.guide.to_watch:
            self.app.later(MOVE_SECONDS, play)

    def _play_next(self) -> None:
        self.session.play(self.guide.to_watch.pop(0), automatic=True)
        if not self.guide.to_watch:
            # A tap meant for Skip must not also go on.
            self.app.pause_taps()
