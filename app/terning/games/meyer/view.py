"""Meyer on screen: the cup, with a button to roll blind and a way to pass it on unseen."""

from collections.abc import Sequence
from typing import ClassVar

from terning.analysis.strategy import Advice
from terning.engine.errors import Translatable
from terning.engine.events import Event
from terning.games.cup import cups
from terning.games.cup.position import BLIND, DECIDE, PASS, Position
from terning.games.cup.view import SHORTCUTS, CupView
from terning.games.meyer import words
from terning.games.meyer.rules import MEYER, RANKING, Meyer
from terning.ui.actions import Action
from terning.ui.table.rules_page import RulesPage
from terning.ui.table.tray import BigButton, caption
from terning.ui.table.view import NewKeys, Scene
from terning.ui.tags import Node
from terning.ui.words import _

PASSING = Action("passing")


class MeyerView(CupView):
    game: Meyer

    moves = words.MOVES
    shortcuts: ClassVar[Sequence[tuple[str, Translatable]]] = [
        ("S", Translatable("Say your claim")),
        ("B", Translatable("Roll again without looking")),
        ("V", Translatable("Pass it on unseen")),
        *SHORTCUTS,
    ]

    def reset(self) -> None:
        super().reset()
        # Whether the claims are open for a cup that is to be passed on unseen.
        self.passing = False

    @PASSING.gesture
    def toggle_passing(self, scene: Scene[Position]) -> NewKeys:
        self.passing, self.picked = not self.passing, None
        return NewKeys()

    def throw(self, rank: int) -> str:
        return words.throw(rank)

    def picked_move(self, scene: Scene[Position]) -> str | None:
        if self.passing and self.picked is not None:
            return RANKING.spell(PASS, self.picked)
        return super().picked_move(scene)

    def dice_tray(self, scene: Scene[Position]) -> Node:
        if not self.passing:
            return super().dice_tray(scene)
        higher = self.game.passable(scene.state.standing)
        return [
            cups.closed_cup(large=False),
            caption(_("Pick a higher claim, without looking."), "short"),
            cups.claims("claim", RANKING, higher, self.picked),
        ]

    def buttons(self, scene: Scene[Position]) -> list[BigButton]:
        if self.passing:
            return [self.hand_on_button(scene), BigButton(_("Back"), PASSING(), "V")]
        if scene.state.phase != DECIDE:
            return super().buttons(scene)
        blind = self.move_button(scene, BLIND, "B", _("Roll again without looking"))
        return [self.hand_on_button(scene), blind]

    def answers(self, scene: Scene[Position]) -> list[BigButton]:
        note = _("Takes at least {throw}.", throw=words.throw(scene.state.standing))
        answers = [self.accept_button(scene, note), self.challenge_button(scene)]
        return [*answers, self._pass_button(scene)] if self.game.pass_unseen else answers

    def rules_page(self) -> RulesPage:
        from terning.games.meyer.help import rules_page

        return rules_page(self.game)

    def tell(self, event: Event, name: str) -> str:
        return words.tell(event, name) or super().tell(event, name)

    def move_words(self, scene: Scene[Position], move: str) -> str:
        verb, *claim = move.split()
        if verb == PASS and claim:
            return _("Pass it on as {throw}", throw=words.throw(RANKING.read(claim)))
        return super().move_words(scene, move)

    def why(self, scene: Scene[Position], advice: Sequence[Advice]) -> str:
        if advice[0].move == BLIND:
            return words.why_blind(scene.state)
        return super().why(scene, advice)

    def why_answer(self, state: Position, best: str) -> str:
        return words.why_answer(state, best)

    def _pass_button(self, scene: Scene[Position]) -> BigButton:
        if self.game.spoken:
            return self.move_button(scene, PASS, "V", _("Say a higher claim."))
        off = scene.state.standing == MEYER
        note = _("Nothing beats a Meyer.") if off else _("Say a higher claim.")
        return BigButton(self.move_words(scene, PASS), PASSING(), "V", note, off=off)
