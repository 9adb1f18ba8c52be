"""A first game of Mexico, in the open."""

from terning.engine.errors import Translatable
from terning.session.lesson import Lesson, Mistake, Task, Tell

LESSON = Lesson(
    (
        Task(
            Translatable(
                "In each round the lowest throw loses a life. Today you have two each. Roll!"
            ),
            "roll",
            (1, 4),
        ),
        Task(
            Translatable(
                "Read the higher die first: 4-1 is low. You may roll up to three times. "
                "Stand, or roll again?"
            ),
            "keep",
            (5, 6),
            (
                Mistake(
                    "stand",
                    Translatable("Nearly any throw beats 4-1, so that cost you a life."),
                    reply="roll 2 5, stand",
                ),
            ),
        ),
        Task(
            Translatable("6-5 is a good throw. Only the last one counts. Stand, or roll again?"),
            "stand",
            mistakes=(
                Mistake(
                    "keep",
                    Translatable(
                        "Now you are stuck with 3-1, the lowest of all. Keep a good throw."
                    ),
                    (1, 3),
                ),
            ),
        ),
        Tell(
            Translatable("You took two rolls, so {rival} gets only two. They are not enough."),
            "roll 2 4, keep, roll 3 5, stand",
        ),
        Tell(
            Translatable("The loser starts. {rival} gets a double, and any double beats 6-5."),
            "roll 2 3, keep, roll 3 3, stand",
        ),
        Task(Translatable("Your turn again. Roll!"), "roll", (1, 2)),
        Task(
            Translatable("2-1 looks low, but it has a name: Mexico. Stand, or roll again?"),
            "stand",
            mistakes=(
                Mistake(
                    "keep",
                    Translatable("Oh no! Mexico is the best throw of all. It beats every double."),
                    (4, 5),
                ),
            ),
        ),
    ),
    {"lives": 2},
)
