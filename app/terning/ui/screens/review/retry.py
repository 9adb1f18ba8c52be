"""A second try at a costly decision: first the position and the moves, then the answer."""

from random import Random

from htpy import Node

from terning.advice.accounts import Mistake, is_slight, passes_up_a_win
from terning.advice.strategy import Advice
from terning.engine.game import State
from terning.engine.match import Match
from terning.games.registry import view_for
from terning.ui import tags as h
from terning.ui.actions import CLOSE, Action
from terning.ui.dialog import Dialog
from terning.ui.drawing import plain
from terning.ui.parts import button, row
from terning.ui.screens.play import board
from terning.ui.screens.review.accounts import cost_words
from terning.ui.shell import Shell
from terning.ui.views.sheet import WHOLE_SHEET
from terning.ui.views.view import Scene, unit_words, value_words
from terning.ui.words import _

# How many of the best moves are offered beside the one that was played. The rest are folded away.
OFFERED = 3

GUESS = Action("guess", str)


class Retry(Dialog):
    def __init__(self, app: Shell, match: Match, mistake: Mistake) -> None:
        self.app = app
        self._match, self._mistake = match.rewound(mistake.place), mistake
        self._view = view_for(match.rules)
        self._scene: Scene[State] = Scene(self._match, onlooker=mistake.seat)
        self._picked: Advice | None = None

    def title(self) -> str:
        return _("What should {name} do?", name=self._scene.names[self._mistake.seat])

    def draw(self) -> Node:
        view, scene = self._view, self._scene
        layout = h.div(class_=f"retry {self._match.game}")[
            board.totals(self._match, view, scene),
            h.div(".felt")[h.p(".moment")[self._moment()], h.div(".tray")[view.tray(scene)]],
            self._answer(self._picked) if self._picked else self._question(),
            h.section(".pad", aria_label=_("The pad"), tabindex="0")[view.sheet(scene)],
        ]
        # The dialog is a region itself, and regions do not nest.
        return plain(layout)

    @GUESS.handler
    def guess(self, move: str) -> None:
        advice = self._mistake.advice
        self._picked = next(each for each in advice if each.move == move)
        self.app.pause_taps()
        self.app.device.announce(self._verdict(self._picked))

    @WHOLE_SHEET.handler
    def show_whole_sheet(self) -> None:
        self._scene.whole = True

    def _moment(self) -> str:
        match, seat = self._match, self._mistake.seat
        steps, turn = match.steps[match.turn_start() :], match.turns_of(seat) + 1
        if rolls := sum(step.verb == "roll" and step.seat == seat for step in steps):
            return _("Turn {number}, after roll {roll}", number=turn, roll=rolls)
        return _("Turn {number}", number=turn)

    def _question(self) -> Node:
        mistake = self._mistake
        shortlist = sorted({each.move for each in (*mistake.advice[:OFFERED], mistake.played)})
        # Any regular order would give the answer away: the best hold is often the shortest.
        Random(mistake.place).shuffle(shortlist)
        others = [move for move in self._match.legal_moves() if move not in shortlist]
        return h.div("#question.verdicts")[
            self._guesses(shortlist),
            bool(others) and h.details[h.summary[_("Other moves")], self._guesses(others)],
        ]

    def _guesses(self, moves: list[str]) -> Node:
        words = self._view.move_words
        return h.ul(".guesses")[
            [h.li[button(words(self._scene, move), GUESS(move))] for move in moves]
        ]

    def _verdict(self, picked: Advice) -> str:
        cost = self._mistake.advice[0].merit - picked.merit
        if passes_up_a_win(picked, self._mistake.advice):
            return " ".join([_("That is not the best move."), _("Another is likelier to win.")])
        if is_slight(cost, picked.unit):
            return _("Well found! No move is clearly better.")
        shortfall = cost_words(cost, picked.unit, exact=picked.exact)
        return " ".join([_("That is not the best move."), shortfall])

    def _answer(self, picked: Advice) -> Node:
        advice, played = self._mistake.advice, self._mistake.played
        tags = [
            (advice[0], _("Best move")),
            (picked, _("Your pick")),
            (played, _("Played in the game")),
        ]
        rows = [
            h.tr[
                h.th(scope="row")[
                    self._view.move_words(self._scene, each.move),
                    h.small[" · ".join(tag for tagged, tag in tags if tagged == each)],
                ],
                h.td[value_words(each)],
            ]
            for each in advice
            if each in (*advice[:OFFERED], picked, played)
        ]
        heads = h.tr[h.th(scope="col")[_("The move")], h.th(scope="col")[unit_words(picked.unit)]]
        return h.div("#answer.verdicts")[
            h.p[h.b[self._verdict(picked)]],
            h.p[self._view.why(self._scene, advice)],
            h.table(".answers")[h.thead[heads], h.tbody[rows]],
            row(button(_("Back to the review"), CLOSE(), kind="main")),
        ]
