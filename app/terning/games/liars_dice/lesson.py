"""A first game of Tænkeboks."""

from terning.engine.errors import Translatable
from terning.session.lesson import Later, Lesson, Mistake, Task, Tell

LESSON = Lesson(
    (
        Later(
            Translatable("You each have two dice under a cup. You see only your own."),
            "roll 5 5, roll 1 3",
        ),
        Task(
            Translatable(
                "A bid is about all the dice together. You have two fives, so pick 2 and the five, "
                "and bid."
            ),
            "bid 2 5",
            mistakes=(
                Mistake(
                    "bid 4 6",
                    Translatable("You have no sixes, so that cannot be true. {rival} lifts."),
                    reply="lift",
                ),
            ),
        ),
        Tell(Translatable("{rival} must bid more dice, or as many of a higher face."), "bid 3 3"),
        Task(
            Translatable("Three threes? You have none. If you doubt a bid, lift the cups."),
            "lift",
            mistakes=(
                Mistake(
                    "bid 3 4",
                    Translatable(
                        "You have no fours either. {rival} lifts, and you lose the round."
                    ),
                    reply="lift",
                ),
            ),
        ),
        Tell(
            Translatable(
                "A 1 is a joker, but that makes only two threes. {rival} loses, so you put a die "
                "away."
            )
        ),
        Later(
            Translatable(
                "Dice that count up from 1 are a staircase, and give an extra joker. "
                "So your lone 1 counts twice!"
            ),
            "roll 1, roll 4 6",
        ),
        Tell(Translatable("The loser opens the next round."), "bid 1 4"),
        Task(
            Translatable("{rival} seems to have a four, and you have two jokers. Bid three fours."),
            "bid 3 4",
            mistakes=(
                Mistake("lift", Translatable("Your own jokers make that bid true, so you lose.")),
            ),
        ),
        Tell(Translatable("Get rid of your last die, and you are free."), "lift"),
    ),
    {"dice": 2},
)
