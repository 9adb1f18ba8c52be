"""The lesson for 10 000. Farkle's lesson shares its opening."""

from terning.engine.errors import Translatable
from terning.games.ten_thousand.scoring import NOTHING
from terning.session.lesson import Later, Lesson, Mistake, Task, Tell

_ROLL = Translatable("Your turn again. Roll!")

OPENING = (
    Task(
        Translatable("This is a race to {target} points. Roll the six dice!"),
        "roll",
        (1, 2, 3, 3, 4, 6),
    ),
    Task(
        Translatable("A 1 gives 100 points, so it is set aside. Roll the other five for more."),
        "keep 1",
        (2, 2, 2, 3, 5),
    ),
    Task(
        Translatable(
            "A 5 gives 50, and three 2s give 200. Tap those four dice. "
            "Your first bank must be at least {entry}, so roll on."
        ),
        "keep 2 2 2 5",
        (1,),
    ),
    Task(
        Translatable("All six dice have scored! That lets you roll all six again."),
        "keep 1",
        (2, 3, 4, 6, 6, 6),
    ),
    Task(
        Translatable(
            "Three 6s give 600. Will you bank 1\u00a0050 to keep them, or risk another roll?"
        ),
        "bank 6 6 6",
        mistakes=(
            Mistake(
                "keep",
                Translatable(
                    "Nothing scored, so all 1\u00a0050 are lost. That is a bust. "
                    "With a lot at stake and few dice left, bank."
                ),
                NOTHING,
            ),
        ),
    ),
    Tell(
        Translatable(
            "Now {rival} rolls on and gets nothing that scores. "
            "That is a bust: the points of the turn are lost."
        ),
        "roll 1 1 2 3 4 6, keep 1 1, roll 2 3 4 6",
    ),
    Task(_ROLL, "roll", (1, 2, 3, 4, 6, 6)),
    Task(
        Translatable("From now on you may bank any amount. Will you bank 100, or roll five dice?"),
        "keep 1",
        (2, 3, 5, 5, 5),
        (
            Mistake(
                "bank",
                Translatable(
                    "Safe, but too careful. Five dice seldom bust, and you had only 100 to lose."
                ),
            ),
        ),
    ),
    Task(
        Translatable("Three 5s give 500, and only two dice are left. Bank or roll?"),
        "bank 5 5 5",
        mistakes=(
            Mistake(
                "keep",
                Translatable("Bust! The fewer dice you roll, the more often nothing scores."),
                NOTHING,
            ),
        ),
    ),
)
NEAR_THE_END = (
    Later(
        Translatable("Let's jump ahead. You are close to {target}."),
        "total 2400, total 1500, total 0, total 0, total 1850, total 2050, total 600, "
        "total 1300, total 900, total 0, total 0, total 3200, total 750",
    ),
    Task(_ROLL, "roll", (1, 1, 1, 2, 3, 4)),
)

LESSON = Lesson(
    (
        *OPENING,
        *NEAR_THE_END,
        Task(
            Translatable("Three 1s are special: they give {three_ones}. Bank them, and win!"),
            "bank 1 1 1",
            mistakes=(
                Mistake(
                    "keep",
                    Translatable("Bust! You had enough to win, so there was nothing to roll for."),
                    NOTHING,
                ),
            ),
        ),
    )
)
