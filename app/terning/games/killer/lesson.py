"""A first game of Killer."""

from terning.engine.errors import Translatable
from terning.session.lesson import Later, Lesson, Mistake, Task, Tell, in_turns

_ROLL = Translatable("Your turn again. Roll!")


def _turns(*turns: tuple[str, str]) -> list[str]:
    return [f"final {' '.join(dice)}, write {entries}" for dice, entries in turns]


# These close every row but Bull's eye, where only the rival scores.
_NUMBERS = _turns(
    ("12666", "sixes=666"),
    ("12444", "fours=444"),
    ("12333", "threes=333"),
    ("13222", "twos=222"),
    ("11123", "ones=111"),
)
_SEQUENCE, _NOTHING = ("13456", "sequences=3456"), ("12356", "")
_LATER = in_turns(
    [*_turns(("12555", "fives=555")), *_NUMBERS, *_turns(("12555", "triple=555"), _SEQUENCE)],
    [*_NUMBERS, *_turns(("12666", "triple=666"), _SEQUENCE, _NOTHING)],
)

LESSON = Lesson(
    (
        Task(
            Translatable("In Killer, whoever gets the most points wins. Roll the five dice!"),
            "roll",
            (1, 2, 3, 5, 5),
        ),
        Task(
            Translatable("You may roll once more. Tap both 5s to hold them, then roll the rest."),
            "keep 5 5",
            (1, 3, 5),
            (
                Mistake(
                    "write",
                    Translatable(
                        "That wasted a roll. With the 5s held, you could not lose the pair, "
                        "and you might get more."
                    ),
                ),
            ),
        ),
        Task(
            Translatable("Three 5s make 15 points. They fit Fives or Triple. Write them in Fives."),
            "write fives=555",
            mistakes=(
                Mistake(
                    "write triple=555",
                    Translatable(
                        "Triple gives 15 too. But three 5s in Fives would open that row, "
                        "so that every 5 scores for you later."
                    ),
                ),
            ),
        ),
        Tell(
            Translatable(
                "It takes three alike to open a number. Now Fives is open for you, "
                "and even one 5 will score."
            ),
            look_at_pad=True,
        ),
        Tell(
            Translatable(
                "“Last one” means that only {rival} has not scored in Fives. "
                "Until {rival} does, you can score there again and again."
            ),
            look_at_pad=True,
        ),
        Tell(
            Translatable("{rival} writes two pairs in Doubles. There, you are the last one."),
            "roll 1 4 4 6 6, write doubles=4466",
            look_at_pad=True,
        ),
        Task(_ROLL, "roll", (1, 2, 3, 4, 5)),
        Task(
            Translatable(
                "You may split the dice. 1-2-3-4 goes in Sequences, and the 5 in Fives. Write 15."
            ),
            "write fives=5 sequences=1234",
            mistakes=(
                Mistake(
                    "write sequences=2345",
                    Translatable(
                        "That left the 1 unused. Split the other way, and all five score."
                    ),
                ),
            ),
        ),
        Tell(
            Translatable("{rival} scores in Doubles again! Only you can put a stop to that."),
            "roll 2 5 5 6 6, write doubles=5566",
            look_at_pad=True,
        ),
        Task(_ROLL, "roll", (1, 2, 4, 6, 6)),
        Task(Translatable("Hold the 6s, and roll the rest."), "keep 6 6", (1, 3, 3)),
        Task(
            Translatable(
                "A row closes when the last one scores in it. Where do you write to stop {rival}?"
            ),
            "write doubles=3366",
            mistakes=(
                Mistake(
                    "write bulls-eye=3366",
                    Translatable(
                        "The points are the same, but Doubles stays open, "
                        "and {rival} gets 22 more there."
                    ),
                    reply="roll 3 5 5 6 6, write doubles=5566",
                ),
            ),
        ),
        Tell(
            Translatable("Closed! The cross means that nobody can score in Doubles again."),
            look_at_pad=True,
        ),
        Later(
            Translatable(
                "Let's jump ahead. Only Bull's eye is left, which takes two different pairs. "
                "When it closes, the game is over."
            ),
            f"{_LATER}, final 1 3 3 4 4, write bulls-eye=3344",
        ),
        Task(_ROLL, "roll", (1, 2, 2, 6, 6)),
        Task(
            Translatable(
                "{rival} has 152 and you have 132. Will you write 16, or hold the 6s and roll?"
            ),
            "keep 6 6",
            (3, 5, 5),
            (
                Mistake(
                    "write",
                    Translatable(
                        "That closed the last row while you were behind, so {rival} won. "
                        "Look at the totals before you close it."
                    ),
                ),
            ),
        ),
        Task(Translatable("22 points is enough. Write them, and win!"), "write bulls-eye=5566"),
    )
)
