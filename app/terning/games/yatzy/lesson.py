"""The lesson for Yatzy. Maxi Yatzy's lesson reuses most of its words, with other dice."""

from terning.engine.errors import Translatable
from terning.session.lesson import Later, Lesson, Mistake, Task, Tell, in_turns

START = Translatable("Each turn fills one box on the pad. The most points wins. Roll the dice!")
HOLD = Translatable("You have three rolls. Tap the 4s to hold them, then roll the rest.")
HOLD_MORE = Translatable("Another 4! Hold that too, and use your last roll.")
TOO_SOON = Mistake(
    "write",
    Translatable("You had a roll left. Held dice are safe, so it was free to try for more."),
)
WRITE_FOURS = Task(
    Translatable("Four 4s give 16, in Fours or in Four alike. Pick Fours, and write."),
    "write fours",
    mistakes=(
        Mistake(
            "write four-alike",
            Translatable("That gives 16 too, but only Ones to Sixes count towards the bonus."),
        ),
        Mistake(
            "write chance",
            Translatable("Chance takes any dice. Save it for a turn when nothing else fits."),
        ),
    ),
)
BONUS = Tell(
    Translatable("Get {bonus_at} points in Ones to Sixes, and you earn a bonus of {bonus}."),
    look_at_pad=True,
)
ROLL = Translatable("Your turn again. Roll!")
BROKEN = Translatable("Now the straight is gone. You need not use all three rolls.")
JUMP = Translatable(
    "Let's jump ahead. You have two boxes left, Sixes and Yatzy, and your three rolls are used."
)
SCRATCH = Task(
    Translatable("Nothing fits, so you must scratch a box. Which can you best do without?"),
    "write yatzy",
    mistakes=(
        Mistake(
            "write sixes",
            Translatable(
                "Without Sixes you lose the bonus too. A Yatzy, with all the dice alike, is rare."
            ),
        ),
    ),
)
SIXES = Translatable("{rival} has scratched Yatzy too. In your last turn you have collected 6s.")
LAST_BOX = Task(Translatable("That is enough for the bonus. Write it in Sixes!"), "write sixes")
LAST_TURN = Translatable("{rival} fills the last box, and the game is over.")


def entered(entries: str) -> list[str]:
    return [f"enter {entry}" for entry in entries.split(", ")]


_LATER = in_turns(
    entered(
        "ones 2, twos 6, threes 9, fours 12, fives 10, one-pair 12, two-pairs 18, three-alike 15, "
        "four-alike 20, small-straight 15, large-straight 20"
    ),
    entered(
        "ones 2, twos 6, threes 9, fives 15, one-pair 10, two-pairs 16, three-alike 12, "
        "four-alike 0, small-straight 0, full-house 22, chance 21"
    ),
)

LESSON = Lesson(
    (
        Task(START, "roll", (1, 2, 4, 4, 4)),
        Task(HOLD, "keep 4 4 4", (2, 4), (TOO_SOON,)),
        Task(HOLD_MORE, "keep 4 4 4 4", (1,), (TOO_SOON,)),
        WRITE_FOURS,
        BONUS,
        Tell(
            Translatable("The lower boxes take patterns. {rival} gets three alike and a pair."),
            "roll 3 3 5 5 5, write full-house",
            look_at_pad=True,
        ),
        Task(ROLL, "roll", (2, 3, 4, 5, 6)),
        Task(
            Translatable("Two to six in a row is a large straight. Will you write it, or roll on?"),
            "write large-straight",
            mistakes=(Mistake("keep", BROKEN, (1, 1, 1, 2, 2)),),
        ),
        Later(
            JUMP,
            f"{_LATER}, enter chance 23, "
            "roll 1 2 3 3 4, keep, roll 1 2 2 4 5, keep, roll 1 2 3 3 5",
        ),
        SCRATCH,
        Later(SIXES, "enter yatzy 0, roll 1 2 3 6 6, keep 6 6, roll 1 4 6, keep 6 6 6, roll 2 3"),
        LAST_BOX,
        Tell(LAST_TURN, "roll 1 2 4 6 6, write sixes"),
    )
)
