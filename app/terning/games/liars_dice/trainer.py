"""Habits in Tænkeboks, and a rule of thumb."""

from collections.abc import Mapping
from typing import ClassVar

from terning.analysis.trainer import Tip, Trainer
from terning.engine.errors import Translatable
from terning.games.liars_dice.rules import LIFT, LiarsDice, Position
from terning.games.liars_dice.scoring import Bid


class LiarsDiceTrainer(Trainer[Position]):
    habits: ClassVar[Mapping[str, Translatable]] = {
        "doubts": Translatable("You lift the cup too often."),
        "believes": Translatable("You believe too much of what you are told."),
        "overbids": Translatable("You bid more than the cups are likely to hold."),
    }
    games = 30

    def __init__(self, game: LiarsDice) -> None:
        self._game = game
        self._one_in = 3 if game.ones_wild else 6

    def habit(self, state: Position, move: str, best: str) -> str | None:
        if LIFT in (move, best):
            return "doubts" if move == LIFT else "believes"
        return "overbids" if Bid.read(move).dice > Bid.read(best).dice else None

    def tips(self) -> list[Tip]:
        count = Translatable(
            "Count your own dice of a face, and add one in {every} of the others'."
        )
        return [
            Tip(count, every=self._one_in),
            Tip(Translatable("Lift if the bid is more than one above that.")),
            Tip(Translatable("Otherwise make the lowest bid on the face that you have most of.")),
        ]

    def by_the_rule(self, state: Position) -> str:
        cup, raises = state.cup_of(state.status.seat), self._game.raises(state)

        def spare(bid: Bid) -> float:
            others = (state.dice_in_play - len(cup)) / self._one_in
            return self._game.counting.in_cup(cup, bid.face) + others - bid.dice

        if not raises or (state.calls and spare(state.calls[-1].bid) < -1):
            return LIFT
        return max(raises, key=lambda bid: self._game.counting.in_cup(cup, bid.face)).move


TRAINER = LiarsDiceTrainer
