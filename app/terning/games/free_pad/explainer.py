"""Explanations for the free pad. It knows no dice, so they cover who leads and when it ends."""

from collections.abc import Iterable
from typing import final

from terning.engine.events import Common, Events
from terning.games.free_pad.help import ending_words
from terning.games.free_pad.rules import FreePad, Position
from terning.ui.table.explainer import Explainer, Names, Reason
from terning.ui.table.view import Scene


@final
class FreePadExplainer(Explainer[Position]):
    game: FreePad

    def position(self, scene: Scene[Position]) -> Iterable[Reason]:
        return map(Reason, ending_words(self.game))

    def played(self, names: Names, before: Position, events: Events) -> Iterable[Reason]:
        return [self.told(names, event) for event in events if event.kind is Common.TURN]


EXPLAINER = FreePadExplainer
