"""What Meyer adds to the explanations of the cup."""

from collections.abc import Iterator
from typing import final

from terning.games.cup.explainer import CupExplainer
from terning.games.cup.position import DECIDE, Position
from terning.ui.table.explainer import Reason
from terning.ui.table.view import Scene
from terning.ui.words import _


@final
class MeyerExplainer(CupExplainer):
    def position(self, scene: Scene[Position]) -> Iterator[Reason]:
        yield from super().position(scene)
        if scene.state.phase == DECIDE:
            yield Reason(
                _(
                    "If you do not like what you see, say “that or higher”: roll once more and "
                    "hand the cup on without looking. The first player of a round cannot do this."
                )
            )


EXPLAINER = MeyerExplainer
