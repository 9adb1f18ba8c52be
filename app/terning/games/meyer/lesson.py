"""A first game of Meyer."""

from terning.engine.errors import Translatable
from terning.session.lesson import Lesson, Mistake, Task, Tell

LESSON = Lesson(
    (
        Task(
            Translatable("In Meyer you may lie about your dice. Today you have three lives. Roll!"),
            "roll",
            (2, 4),
        ),
        Task(
            Translatable(
                "Hold your finger on the cup to look. Read the higher die first. "
                "Then pick 4-2, and claim it."
            ),
            "claim 42",
        ),
        Tell(
            Translatable("{rival} believes you, rolls, and must claim the same or higher."),
            "accept, roll 3 5, claim 53",
        ),
        Task(
            Translatable("Do you believe 5-3? Accept and roll, or challenge to lift the cup."),
            "accept",
            (2, 3),
            (
                Mistake(
                    "challenge",
                    Translatable(
                        "It was true, so you lose a life. Most rolls are at least 5-3, "
                        "so there was little need to lie."
                    ),
                ),
            ),
        ),
        Task(
            Translatable("Look: your dice are too low. So bluff! Claim 6-2, as if you had it."),
            "claim 62",
            mistakes=(
                Mistake(
                    "claim 21",
                    Translatable(
                        "2-1 is Meyer, the best throw. It is so rare that {rival} lifts the cup, "
                        "and a false Meyer costs two lives."
                    ),
                    reply="challenge",
                ),
            ),
        ),
        Tell(
            Translatable("It worked! {rival} rolls and claims a double, which beats 6-5."),
            "accept, roll 1 4, claim 55",
        ),
        Task(
            Translatable("Few rolls are as good as double 5. Accept or challenge?"),
            "challenge",
            mistakes=(
                Mistake(
                    "accept",
                    Translatable(
                        "Now you must claim double 5 or higher yourself, and your dice are too low."
                    ),
                    (3, 4),
                ),
            ),
        ),
        Tell(Translatable("Caught! Whoever is wrong when the cup is lifted loses a life.")),
        Tell(Translatable("The loser starts the next round."), "roll 1 6, claim 61"),
        Task(Translatable("That may well be true. Accept and roll."), "accept", (3, 4)),
        Task(
            Translatable(
                "Too low again. There is another way out: “That or higher” rolls once more, "
                "and you hand the cup on without looking."
            ),
            "blind",
            (4, 6),
        ),
        Tell(
            Translatable("{rival} accepts, and claims Meyer. That is 2-1, the best throw of all."),
            "accept, roll 2 5, claim 21",
        ),
        Task(
            Translatable("Whoever is wrong about a Meyer loses two lives. Do you dare challenge?"),
            "challenge",
            mistakes=(
                Mistake(
                    "accept",
                    Translatable("Now you need a Meyer yourself, and it is very rare."),
                    (3, 5),
                ),
            ),
        ),
    ),
    {"lives": 3},
)
