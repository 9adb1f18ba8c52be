"""The felt once the game is over.

The tap that ends a game only names the winner, which is as quick as any move. The result needs
the whole screen laid out anew, so it follows, and then the story: both within the pause in which
no tap counts.
"""

from collections.abc import Callable, Hashable

from terning.engine.events import Common
from terning.engine.game import PLAY_ON, State
from terning.engine.match import Match
from terning.engine.notes import PERSON
from terning.features.play.far_turn import SEND
from terning.features.play.last_word import last_word, next_opponent
from terning.features.play.record_watch import RecordWatch
from terning.features.setup.line_up import line_up_after, start_game
from terning.features.setup.seats import Seat
from terning.session.session import Session
from terning.storage.away import seats_away
from terning.ui import tags as h
from terning.ui.actions import BACKUP, Action, Tap, Tappable
from terning.ui.drawing import cached_html, region
from terning.ui.feature import AfterGame, Group
from terning.ui.groups import after_game, current_group
from terning.ui.icons import icon
from terning.ui.opponents import CHARACTERS
from terning.ui.parts import button, latest_verdict, link, row
from terning.ui.ratings import RatingUpdates
from terning.ui.result.parts import PICTURE, headline
from terning.ui.shell import Shell
from terning.ui.table import board
from terning.ui.table.moves import Moves
from terning.ui.table.view import Scene
from terning.ui.tags import Node
from terning.ui.words import _, language

REMATCH = Action("rematch")
NEXT_GAME = Action("next_game")
NEXT_PLACE = Action("next_place")

_RESULT_SECONDS, _STORY_SECONDS = 0.15, 0.1
_CONFETTI = 24


class GameEnd(Tappable):
    def __init__(self, app: Shell, session: Session, moves: Moves, records: RecordWatch) -> None:
        self._app, self._session, self._moves, self._records = app, session, moves, records
        self._far = bool(seats_away(app.store, session.id))
        # The value of `Session.changes` when the winner was named, and when the result opened.
        self._named_at = self._opened_at = -1
        self._told_for: Hashable = None
        self._story: Node = None
        self._confetti: Node = None
        self._contest: Group | None = None
        self._after: AfterGame | None = None

    @property
    def is_open(self) -> bool:
        """Whether the result has taken over the screen."""
        over = bool(self._session.shown.winners)
        return over and (not self._by_a_move or self._opened_at == self._session.changes)

    @property
    def _by_a_move(self) -> bool:
        return self._moves.moment is not None

    def draw(self, scene: Scene[State]) -> Node:
        return self._result(scene) if self.is_open else self._winner(scene)

    @REMATCH.handler
    def rematch(self) -> None:
        """Start the same game again or, after a win on the ladder, against the next opponent."""
        app, above = self._app, next_opponent(self._session.match)
        if game := app.store.summary(self._session.id):
            line_up = line_up_after(app.store, game).with_successors()
            if above:
                seats = [s if s.kind == PERSON else Seat(kind=above) for s in line_up.seats]
                line_up = line_up._replace(seats=seats, even=False)
            self._go_on(lambda: start_game(app, line_up, replace=True))

    @NEXT_GAME.handler
    def next_game(self) -> None:
        if after := after_game(self._app, self._session.id):
            self._go_on(after.go_on)

    @property
    def _needs_a_file(self) -> bool:
        return self._app.device.offline.may_be_cleared

    def _go_on(self, way: Callable[[], object]) -> None:
        """Call `way`, after saving the games to a file if the browser may clear its storage."""
        if self._needs_a_file:
            from terning.features.backup.exporting import back_up

            back_up(self._app, then=way)
        else:
            way()

    def storage_changed(self) -> None:
        if self._contest:
            self._told_for = None

    @NEXT_PLACE.handler
    def play_on(self) -> None:
        self._moves.make(PLAY_ON)

    @PICTURE.handler
    def show_picture(self) -> None:
        from terning.ui.result.sharing import PictureDialog

        self._app.show(PictureDialog(self._app, self._session.match))

    def _winner(self, scene: Scene[State]) -> Node:
        if self._named_at != (changes := self._session.changes):
            self._named_at = changes
            device, then = self._app.device, self._app.callback(lambda: self._open(changes))
            # Counted from the end of this tap, so that a slow tablet paints it first.
            device.later(0, lambda: device.later(_RESULT_SECONDS, then))
        # It holds the focus until the result's first button can take it.
        winner = h.h2("#winner", tabindex="-1", data_focus=True)
        named = h.div("#turn.turn")[winner[latest_verdict(scene.names, scene.status)]]
        return board.felt(named, None, None, side=self._session.side)

    def _open(self, changes: int) -> None:
        self._opened_at = changes

    def _result(self, scene: Scene[State]) -> Node:
        match = self._session.shown
        if self._told_for != (key := (self._session.changes, language())):
            self._told_for, self._story, self._confetti = key, None, None
            self._contest, self._after = current_group(self._app.store, self._session.id), None
            self._app.later(_STORY_SECONDS, self._draw_story)
        # The headline names the winner, but not who has since taken a later place.
        told_above = (Common.ROLL,) if match.status.placed else (Common.ROLL, Common.OVER)
        story = h.div("#story.story", role="group", aria_label=_("How it went"), tabindex="0")
        return h.section("#result.felt.result", aria_label=_("Result"))[
            headline(match, self._moves.view.news(scene, skip=told_above)),
            region(story[self._story and [self._records.in_the_result(), self._story]]),
            self._far and row(button(_("Send the result"), SEND(), "link")),
            _buttons(match.notes.id, self._main_tap(), reviewed=not match.rules.only_keeps_score),
            region(h.div("#confetti.confetti", aria_hidden="true")[self._confetti]),
        ]

    def _main_tap(self) -> tuple[str, Tap, str]:
        if not self._contest:
            return self._rematch_tap()
        if self._needs_a_file:
            return _("Save and go on"), NEXT_GAME(), "forward"
        if self._after and self._after.is_last:
            return _("Diploma"), NEXT_GAME(), "trophy"
        return _("Next game"), NEXT_GAME(), "forward"

    def _rematch_tap(self) -> tuple[str, Tap, str]:
        if not (above := next_opponent(self._session.match)):
            again = _("Save and play again") if self._needs_a_file else _("Rematch")
            return again, REMATCH(), "redo"
        onward = _("Play {opponent}", opponent=CHARACTERS[above].in_a_sentence)
        return _("Save and go on") if self._needs_a_file else onward, REMATCH(), "ladder"

    def _draw_story(self) -> None:
        from terning.ui.result.story import highlight_list, race_chart

        if self.is_open:
            match = self._session.shown
            self._after = after = after_game(self._app, self._session.id)
            standings = after.draw() if after else None
            self._story = h.render(
                [
                    self._needs_a_file and _backup_button(),
                    last_word(match, climbing=not self._contest),
                    _playing_on(match),
                    standings,
                    highlight_list(match),
                    race_chart(match),
                ]
            )
            if match.notes.evened:
                RatingUpdates(self._app, match.game).begin_soon(match.person_ids)
            self._confetti = self._by_a_move and not match.status.drawn and [h.span] * _CONFETTI


def _backup_button() -> Node:
    return button(_("Last game today? Save the games"), BACKUP(), "download", "play-on")


def _playing_on(match: Match) -> Node:
    if (after := match.rules.playing_on(match.state)) is None:
        return None
    place = after.status.next_place
    label = (
        _("Play on for second place") if place == 2 else _("Play on for place {place}", place=place)
    )
    return button(label, NEXT_PLACE(), "flag", "play-on")


@cached_html
def _buttons(game_id: str, first: tuple[str, Tap, str], *, reviewed: bool) -> Node:
    label, do, symbol = first
    return h.div(".row")[
        h.button(".button.main", type="button", data_do=do, data_focus=True)[
            icon(symbol), h.span[label]
        ],
        button(_("Picture"), PICTURE(), "picture"),
        reviewed and link(_("Review"), f"#/review/{game_id}?from=game", "chart"),
        link(_("Replay"), f"#/history/{game_id}", "history"),
    ]
