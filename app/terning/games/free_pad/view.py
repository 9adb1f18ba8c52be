"""The free pad on screen: a keypad with a sign, and running columns."""

from collections.abc import Sequence
from typing import final

from terning.analysis.strategy import Advice
from terning.engine.errors import Translatable
from terning.engine.events import Common, Event
from terning.games.cup.pieces import lives, lives_in_short, losers, spotlight
from terning.games.free_pad.help import rules_page
from terning.games.free_pad.rules import FreePad, Position, Written
from terning.ui import tags as h
from terning.ui.actions import Action
from terning.ui.parts import segments
from terning.ui.rule_book import RulesPage
from terning.ui.table import columns, keypad
from terning.ui.table.keypad import KeypadView
from terning.ui.table.tray import BigButton, actions, caption, facts
from terning.ui.table.view import Scene
from terning.ui.tags import Node
from terning.ui.words import _, reason

Now = Scene[Position]

SIGN = Action("sign", str)


@final
class FreePadView(KeypadView[Position]):
    game: FreePad
    shortcuts = (("W", Translatable("Write the points")),)

    def reset(self) -> None:
        super().reset()
        self.negative = False

    def choice_words(self, scene: Now) -> str:
        return "" if self.keys.typed else self._write_words()

    @SIGN.gesture
    def choose_sign(self, scene: Now, sign: str) -> None:
        self.negative = sign == "minus"

    @keypad.TYPED.gesture
    def type(self, scene: Now, text: str) -> None:
        digits = text.strip().lstrip("-−–")
        self.negative |= digits != text.strip()
        self.keys.type(digits if digits != text.strip() else text)

    @keypad.TOTAL.gesture
    def write(self, scene: Now) -> str:
        if fault := self.keys.fault:
            raise fault
        return f"score {self._points()}"

    def tray(self, scene: Now) -> Node:
        if self.game.lives:
            seat = turn.seat if (turn := scene.happened(Common.TURN)) else scene.seat
            left = min(max(scene.status.scores[seat], 0), self.game.lives)
            hearts = lives(left, self.game.lives)
            return [spotlight(scene.names, seat, hearts), caption(self.news(scene))]
        if not scene.live:
            return [facts(self._facts(scene.state)), caption(self.news(scene))]
        signs = [("plus", _("Plus")), ("minus", _("Minus"))]
        sign = segments(_("Plus or minus"), SIGN, signs, "minus" if self.negative else "plus")
        typing = h.div(".typing")[self.keys.field(), sign]
        return [facts(self._facts(scene.state)), typing, self.keys.draw()]

    def actions(self, scene: Now) -> Node:
        if self.game.lives:
            return losers(scene.names, self.game.contenders(scene.state), 1, _("Who loses a life?"))
        status, _events, refusal = self.try_move(scene, f"score {self._points()}")
        refusal = reason(fault) if (fault := self.keys.fault) else refusal
        note = refusal or _("Your total: {total}", total=status.scores[scene.seat])
        return actions(
            BigButton(self._write_words(), keypad.TOTAL(), "W", note, off=bool(refusal), main=True)
        )

    def score(self, scene: Now, seat: int) -> str:
        total = scene.status.scores[seat]
        return lives_in_short(total) if self.game.lives else super().score(scene, seat)

    def sheet(self, scene: Now) -> Node:
        return columns.pad(scene)

    def blank_sheet(self) -> Node:
        return columns.blank()

    def rules_page(self) -> RulesPage:
        return rules_page(self.game)

    def tell(self, event: Event, name: str) -> str:
        if event.how is Written.LOST_A_LIFE:
            return _("{name} loses a life.", name=name)
        is_turn = event.kind is Common.TURN
        return _("{name} writes {points}.", name=name, points=event.points) if is_turn else ""

    def move_words(self, scene: Now, move: str) -> str:
        raise NotImplementedError("This pad has no decisions.")

    def why(self, scene: Now, advice: Sequence[Advice]) -> str:
        raise NotImplementedError("This pad has no decisions.")

    def _points(self) -> int:
        return (self.keys.amount or 0) * (-1 if self.negative else 1)

    def _write_words(self) -> str:
        return _("Write {points}", points=self._points())

    def _facts(self, state: Position) -> tuple[str, ...]:
        game, now = self.game, state.rounds_played + 1
        if game.target_reached(state) or now == game.rounds:
            progress = _("Last round!")
        elif game.rounds:
            progress = _("Round {number} of {rounds}", number=now, rounds=game.rounds)
        else:
            progress = _("Round {number}", number=now)
        aim = _("The highest wins") if game.wins == "highest" else _("The lowest wins")
        return (progress, aim, *[_("Play to {target}", target=game.target)] * bool(game.target))


VIEW = FreePadView
