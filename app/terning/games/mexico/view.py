"""Mexico on screen: stand or roll again in the open, or bluff over the cup."""

from collections.abc import Sequence
from typing import ClassVar, final

from terning.analysis.strategy import Advice
from terning.engine.errors import Translatable
from terning.engine.events import Events, Kind
from terning.games.cup import pieces
from terning.games.cup.position import CONCEDE, Call, Happened, Position
from terning.games.cup.view import SHORTCUTS, CupView
from terning.games.mexico import words
from terning.games.mexico.help import rules_page
from terning.games.mexico.rules import KEEP, STAND, Mexico
from terning.games.mexico.scoring import MEXICO, RANKING
from terning.ui.rule_book import RulesPage
from terning.ui.table.tray import BigButton, Die, caption, dice_row, roll_words
from terning.ui.table.view import MOVE, Scene
from terning.ui.tags import Node
from terning.ui.words import _, ngettext


@final
class MexicoView(CupView):
    game: Mexico

    moves = words.MOVES
    shortcuts: ClassVar[Sequence[tuple[str, Translatable]]] = [
        ("S", Translatable("Stand on the dice, or say your claim")),
        ("G", Translatable("Give in to a Mexico")),
        *SHORTCUTS,
    ]

    def throw(self, rank: int) -> str:
        return words.throw(rank)

    def dice_tray(self, scene: Scene[Position]) -> Node:
        if not self.game.in_the_open:
            return super().dice_tray(scene)
        state, stood = scene.state, scene.happened(Happened.STAND)
        lost, begins = scene.happened(Happened.LOST), scene.happened(Happened.ROLL_OFF)
        told = self.news(scene, skip=(Happened.STAND,) if lost or begins else ())
        if state.tied and not begins:
            tied = [scene.names[seat] for seat in state.tied]
            told = f"{words.roll_off(tied, begins=False)} {told}"
        # Until the next roll, the throws of the round that just ended stay in view.
        calls = state.calls
        if lost or begins:
            last = [Call(stood.seat, RANKING.rank_of(stood.dice))] if stood else []
            calls = (*scene.before.calls, *last)
        left = tuple(Die(face, dim=True) for face in stood.dice) if stood else (Die(0), Die(0))
        throws = tuple((call, words.throw(call.rank)) for call in calls)
        return [
            pieces.stood(scene.names, throws, state.stakes),
            self.dice(scene) or dice_row(left),
            caption(told, "bad" if lost else ""),
        ]

    def buttons(self, scene: Scene[Position]) -> list[BigButton]:
        if not self.game.in_the_open:
            return super().buttons(scene)
        return [self._roll_button(scene), self._stand_button(scene)]

    def answers(self, scene: Scene[Position]) -> list[BigButton]:
        standing, challenge = scene.state.standing, self.challenge_button(scene)
        concede = self.move_button(scene, CONCEDE, "G", _("Costs you 1 life."))
        if standing == MEXICO:
            return [concede, challenge]
        note = _("You must then claim more than {throw}.", throw=words.throw(standing))
        return [self.accept_button(scene, note), challenge, *([] if concede.off else [concede])]

    def rules_page(self) -> RulesPage:
        return rules_page(self.game)

    def news(self, scene: Scene[Position], skip: Sequence[Kind] = (), events: Events = ()) -> str:
        """What the last move did, in words. All who tie for a roll-off share one sentence."""
        told = super().news(scene, skip, events)
        tied = [scene.names[e.seat] for e in events or scene.events if e.kind is Happened.ROLL_OFF]
        return f"{told} {words.roll_off(tied, begins=True)}".strip() if tied else told

    def why(self, scene: Scene[Position], advice: Sequence[Advice]) -> str:
        if self.game.in_the_open:
            return words.why_open(self.game, scene.state, advice[0].move)
        return super().why(scene, advice)

    def why_answer(self, state: Position, best: str) -> str:
        return words.why_answer(state, best)

    def _roll_button(self, scene: Scene[Position]) -> BigButton:
        left = scene.state.limit - scene.state.rolls
        note = ngettext("{count} roll left", "{count} rolls left", left)
        if scene.to_roll:
            label = roll_words(scene.to_roll)
            return BigButton(label, MOVE("roll"), "R", note, main=True, throws=True)
        return self.move_button(scene, KEEP, "R", note)._replace(throws=True)

    def _stand_button(self, scene: Scene[Position]) -> BigButton:
        state = scene.state
        note = words.standing(self.game, state) if state.dice else ""
        stand = self.move_button(scene, STAND, "S", note)
        return stand._replace(main=not stand.off and state.rolls == state.limit)


VIEW = MexicoView
