"""The view that Killer and Yatzy share for holding dice and rolling again."""

from collections.abc import Sequence
from typing import ClassVar

from terning.analysis.strategy import Advice
from terning.engine.dice import Dice, spell
from terning.engine.errors import Translatable
from terning.engine.events import Common
from terning.engine.hand import H, Hand, HandGame
from terning.ui.dice_words import in_words
from terning.ui.table.tray import (
    ERASE,
    FACE,
    PICK,
    UNDO,
    BigButton,
    Die,
    dice_row,
    is_among,
    roll_words,
)
from terning.ui.table.view import MOVE, Scene, View
from terning.ui.table.winning import for_the_win
from terning.ui.tags import Node
from terning.ui.words import _, ngettext


class HandView(View[H]):
    game: HandGame[H]

    shortcuts: ClassVar[Sequence[tuple[str, Translatable]]] = [
        ("R", Translatable("Roll the dice")),
        ("1–6", Translatable("Hold a die, or enter a real one")),
        ("W", Translatable("Write the dice on the sheet")),
    ]

    def real_verb(self) -> str:
        """Whether real dice are entered once ("final") or roll by roll ("roll")."""
        return "final"

    def reset(self) -> None:
        # The dice tapped since the roll: each has changed between held and free.
        self.flipped: set[int] = set()
        super().reset()

    @PICK.gesture
    def pick(self, scene: Scene[H], key: int) -> None:
        self.flipped ^= {key - 1}

    @FACE.gesture
    def add_face(self, scene: Scene[H], face: int) -> str | None:
        return self.faces.add(face, self.real_verb(), scene.to_roll)

    @ERASE.gesture
    def erase(self, scene: Scene[H]) -> None:
        self.faces.erase()

    def entering(self, scene: Scene[H]) -> bool:
        """Whether the tray is asking for real dice; it then has a caption of its own."""
        return scene.live and scene.real_dice and scene.to_roll > 0

    def dice(self, scene: Scene[H], unused: Dice = ()) -> Node:
        """The row of dice. Those in `unused`, which the chosen entry leaves out, are dimmed."""
        hand = scene.state.hand
        if self.entering(scene):
            return self.faces.draw(hand.to_roll, hand.held)
        if not hand.touched:
            last = scene.before.hand.dice if scene.happened(Common.TURN) else ()
            return dice_row(tuple(Die(face, dim=True) for face in last or (0,) * hand.size))
        faces = hand.held + (hand.thrown or (0,) * hand.to_roll)
        tappable = scene.live and not hand.to_roll and hand.rolls_left > 0 and self.game.may_hold
        return dice_row(
            tuple(
                Die(
                    face,
                    dim=faces[place:].count(face) <= unused.count(face),
                    aside=self._is_held(hand, place),
                    key=place + 1 if tappable else 0,
                    thrown=bool(face) and place >= len(hand.held),
                    marked=is_among(faces, place, scene.marked),
                )
                for place, face in enumerate(faces)
            )
        )

    def roll_action(self, scene: Scene[H]) -> BigButton:
        """The first big button, which rolls the dice or removes the last real die entered."""
        hand = scene.state.hand
        if self.entering(scene):
            return self.faces.erase_action()
        if hand.to_roll:
            return BigButton(roll_words(hand.to_roll), MOVE("roll"), "R", main=True, throws=True)
        held = self._held(hand)
        move = spell("keep", held)
        refusal = self.try_move(scene, move).refusal
        if refusal:
            if scene.real_dice and self.real_verb() == "final":
                # The last die completed the roll at once, and may have been a slip.
                return BigButton(_("Remove the last die"), UNDO(), "Backspace")
            return BigButton(_("Roll again"), MOVE(move), "R", refusal, off=True)
        left = ngettext("{count} roll left", "{count} rolls left", hand.rolls_left)
        return BigButton(
            roll_words(hand.size - len(held)), MOVE(move), "R", left, throws=not scene.real_dice
        )

    def why_not(self, scene: Scene[H], advice: Sequence[Advice], mistake: Advice) -> str:
        pair = advice[0], mistake
        if all(self.rerolls(scene, each.move) for each in pair):
            return for_the_win(pair) or self.better_words(scene, *pair)
        return self.why(scene, pair)

    def rerolls(self, scene: Scene[H], move: str) -> bool:
        return self.try_move(scene, move).causes(Common.KEEP) is not None

    def keep_words(self, scene: Scene[H], held: Dice) -> str:
        if not held:
            return _("Roll all the dice again")
        count = scene.state.hand.size - len(held)
        return ngettext(
            "Hold {dice}, and roll {count} die",
            "Hold {dice}, and roll {count} dice",
            count,
            dice=in_words(held),
        )

    def _is_held(self, hand: Hand, place: int) -> bool:
        return (place < len(hand.held)) != (place in self.flipped)

    def _held(self, hand: Hand) -> Dice:
        faces = hand.held + hand.thrown
        return tuple(face for place, face in enumerate(faces) if self._is_held(hand, place))
