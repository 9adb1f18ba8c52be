"""A first try of the free pad."""

from terning.engine.errors import Translatable
from terning.session.lesson import Lesson, Mistake, Task, Tell

LESSON = Lesson(
    (
        Task(
            Translatable(
                "This pad keeps score in any game. Say you got 12: tap 1 and 2, and write."
            ),
            "score 12",
        ),
        Tell(
            Translatable("Everyone gets a number in each round. The pad adds them up."),
            "score 10",
        ),
        Task(
            Translatable("This time you lose 5 points. Write that."),
            "score -5",
            mistakes=(
                Mistake("score 5", Translatable("That added 5. Tap Minus to take points away.")),
            ),
        ),
        Tell(Translatable("This game has two rounds. You can also play to a target."), "score -4"),
    ),
    {"rounds": 2},
)
