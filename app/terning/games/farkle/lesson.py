"""The lesson for Farkle: the same as for 10 000, but with a last round."""

from terning.engine.errors import Translatable
from terning.games.ten_thousand.lesson import NEAR_THE_END, OPENING
from terning.games.ten_thousand.scoring import NOTHING
from terning.session.lesson import Lesson, Mistake, Task, Tell

LESSON = Lesson(
    (
        *OPENING,
        *NEAR_THE_END,
        Task(
            Translatable("Three 1s give {three_ones}, and that takes you to {target}. Bank them!"),
            "bank 1 1 1",
            mistakes=(
                Mistake(
                    "keep",
                    Translatable("Bust! You had reached the target, and now you must try again."),
                    NOTHING,
                ),
            ),
        ),
        Tell(
            Translatable("{rival} gets one last turn to beat you, and busts."),
            "roll 1 2 3 3 4 6, keep 1, roll 2 2 3 4 6",
        ),
    )
)
