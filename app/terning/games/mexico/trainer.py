"""Habits in open Mexico, and a rule of thumb. Bluffing uses those in cup/trainer.py."""

from collections.abc import Mapping
from typing import ClassVar

from terning.analysis.trainer import Tip, Trainer
from terning.engine.errors import Translatable
from terning.games.cup.position import Position
from terning.games.cup.trainer import BluffingTrainer
from terning.games.mexico.rules import KEEP, STAND, Mexico
from terning.games.mexico.scoring import RANKING

_ENOUGH = (5, 3)


def trainer_for_style(game: Mexico) -> Trainer[Position]:
    return OpenTrainer(game) if game.in_the_open else BluffingTrainer(game)


class OpenTrainer(Trainer[Position]):
    habits: ClassVar[Mapping[str, Translatable]] = {
        "stands": Translatable("You stand on throws that are too low."),
        "rolls": Translatable("You roll again when the dice are good enough."),
    }

    def __init__(self, game: Mexico) -> None:
        self._game = game

    def habit(self, state: Position, move: str, best: str) -> str:
        return "stands" if move == STAND else "rolls"

    def tips(self) -> list[Tip]:
        lead = Translatable("When you roll first, stand on {dice} or better.")
        follow = Translatable("After that, stand as soon as you beat the lowest throw so far.")
        return [Tip(lead, dice=_ENOUGH), Tip(follow)]

    def by_the_rule(self, state: Position) -> str:
        to_beat = min((call.rank for call in state.calls), default=RANKING.rank_of(_ENOUGH) - 1)
        stands = state.rolls == state.limit or RANKING.rank_of(state.dice) > to_beat
        return STAND if stands else KEEP


TRAINER = trainer_for_style
