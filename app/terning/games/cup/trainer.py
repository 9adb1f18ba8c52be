"""Habits in the games of bluffing, and a rule of thumb."""

from collections.abc import Mapping
from typing import ClassVar

from terning.analysis.trainer import Tip, Trainer
from terning.engine.errors import Translatable
from terning.games.cup.position import ANSWER, CHALLENGE, CLAIM, Position
from terning.games.cup.rules import CupGame

_DOUBTED = (6, 3)


class BluffingTrainer(Trainer[Position]):
    # Only answers: a claim is judged only where the cup was lifted, which is no fair sample.
    habits: ClassVar[Mapping[str, Translatable]] = {
        "doubts": Translatable("You lift the cup too often."),
        "believes": Translatable("You believe too much of what you are told."),
    }

    def __init__(self, game: CupGame) -> None:
        self._game = game

    def habit(self, state: Position, move: str, best: str) -> str | None:
        return {move: "doubts", best: "believes"}.get(CHALLENGE)

    def tips(self) -> list[Tip]:
        doubt = Translatable("Lift the cup on a claim of {dice} or better. Believe anything lower.")
        return [
            Tip(doubt, dice=_DOUBTED),
            Tip(Translatable("Say what you have, if it is high enough.")),
            Tip(Translatable("If it is not, claim as little as you may.")),
        ]

    def by_the_rule(self, state: Position) -> str:
        game, ranking = self._game, self._game.ranking
        if state.phase == ANSWER:
            doubts = state.standing >= ranking.rank_of(_DOUBTED)
            return CHALLENGE if doubts else game.decisions(state)[0]
        least = game.claimable(state.standing)[0]
        return ranking.spell(CLAIM, max(ranking.rank_of(state.dice), least))
