"""A position laid out as a question: first the moves to choose among, then what they are worth."""

from collections.abc import Sequence
from random import Random

from terning.analysis.accounts import grade_of, is_best, passes_up_a_win
from terning.analysis.strategy import Advice
from terning.engine.game import State
from terning.engine.match import Match
from terning.features.review.accounts import cost_words
from terning.games.registry import view_for
from terning.ui import tags as h
from terning.ui.actions import Action, Tappable
from terning.ui.drawing import plain
from terning.ui.parts import button
from terning.ui.table import board
from terning.ui.table.sheet import WHOLE_SHEET
from terning.ui.table.view import Scene, unit_words, value_words
from terning.ui.tags import Node
from terning.ui.words import _

# How many of the best moves are offered beside the one that was played. The rest are folded away.
OFFERED = 3

# The screen or dialog that shows a decision handles this action.
GUESS = Action("guess", str)


def shortlist(advice: Sequence[Advice], played: str, chance: Random) -> list[str]:
    moves = sorted({played, *(each.move for each in advice[:OFFERED])})
    # Any regular order would give the answer away: the best hold is often the shortest.
    chance.shuffle(moves)
    return moves


def verdict_on(picked: Advice, advice: list[Advice]) -> str:
    if is_best(picked, advice):
        return _("Well found! No move is clearly better.")
    if passes_up_a_win(picked, advice):
        return " ".join([_("That is not the best move."), _("Another is likelier to win.")])
    shortfall = cost_words(advice[0].merit - picked.merit, picked.unit, exact=picked.exact)
    is_near = grade_of(picked, advice) == "near"
    return " ".join([_("A near miss!") if is_near else _("That is not the best move."), shortfall])


class Decision(Tappable):
    def __init__(self, match: Match) -> None:
        self.match, self.view = match, view_for(match.rules)
        self._scene: Scene[State] = Scene(match, onlooker=match.seat)

    @WHOLE_SHEET.handler
    def show_whole_sheet(self) -> None:
        self._scene.whole = True

    def title(self) -> str:
        return _("What should {name} do?", name=self.match.players[self.match.seat])

    def words(self, move: str) -> str:
        return self.view.move_words(self._scene, move)

    def draw(self, verdicts: Node) -> Node:
        view, scene = self.view, self._scene
        layout = h.div(class_=f"retry {self.match.game}")[
            board.totals(self.match, view, scene),
            h.div(".felt")[h.p(".moment")[self._moment()], h.div(".tray")[view.tray(scene)]],
            verdicts,
            h.section(".pad", aria_label=_("The pad"), tabindex="0")[view.sheet(scene)],
        ]
        # A dialog is a region itself, and regions do not nest.
        return plain(layout)

    def question(self, offered: Sequence[str], *, any_move: bool = True) -> Node:
        others = [move for move in self.match.legal_moves() if any_move and move not in offered]
        return h.div("#question.verdicts")[
            self._guesses(offered),
            bool(others) and h.details[h.summary[_("Other moves")], self._guesses(others)],
        ]

    def explanation(self, advice: list[Advice], picked: str, played: str = "") -> Node:
        """Why the best beats the mistake that was made, and the values of the moves."""
        tagged = [
            (advice[0].move, _("Best move")),
            (picked, _("Your pick")),
            (played, _("Played in the game")),
        ]
        tried = (each for move in (picked, played) for each in advice if each.move == move)
        mistake = next((each for each in tried if not is_best(each, advice)), None)
        view, scene = self.view, self._scene
        why = view.why_not(scene, advice, mistake) if mistake else view.why(scene, advice)
        rows = [
            h.tr[
                h.th(scope="row")[
                    self.words(each.move),
                    h.small[" · ".join(tag for move, tag in tagged if tag and move == each.move)],
                ],
                h.td[value_words(each)],
            ]
            for each in advice
            if each in advice[:OFFERED] or each.move in dict(tagged)
        ]
        unit = unit_words(advice[0].unit)
        heads = h.tr[h.th(scope="col")[_("The move")], h.th(scope="col")[unit]]
        return [
            h.p[why],
            h.table(".answers")[h.thead[heads], h.tbody[rows]],
        ]

    def _moment(self) -> str:
        match, seat = self.match, self.match.seat
        steps, turn = match.steps[match.turn_start() :], match.round_of(seat) + 1
        if rolls := sum(step.verb == "roll" and step.seat == seat for step in steps):
            return _("Turn {number}, after roll {roll}", number=turn, roll=rolls)
        return _("Turn {number}", number=turn)

    def _guesses(self, moves: Sequence[str]) -> Node:
        return h.ul(".guesses")[[h.li[button(self.words(move), GUESS(move))] for move in moves]]
