"""The lesson for Maxi Yatzy: the same as for Yatzy, with six dice and the extra boxes."""

from terning.engine.errors import Translatable
from terning.games.yatzy import lesson as yatzy
from terning.session.lesson import Later, Lesson, Mistake, Task, Tell, in_turns

_LATER = in_turns(
    yatzy.entered(
        "ones 3, twos 8, threes 12, fours 12, fives 15, one-pair 12, two-pairs 20, three-pairs 24, "
        "three-alike 15, four-alike 20, five-alike 0, small-straight 15, large-straight 20, "
        "full-straight 21, full-house 24, villa 27"
    ),
    yatzy.entered(
        "ones 4, twos 8, threes 12, fives 20, one-pair 10, two-pairs 18, three-pairs 22, "
        "three-alike 12, four-alike 16, five-alike 0, small-straight 15, large-straight 0, "
        "full-house 22, villa 0, tower 0, chance 25"
    ),
)

LESSON = Lesson(
    (
        Task(yatzy.START, "roll", (1, 2, 3, 4, 4, 4)),
        Task(yatzy.HOLD, "keep 4 4 4", (1, 2, 4), (yatzy.TOO_SOON,)),
        Task(yatzy.HOLD_MORE, "keep 4 4 4 4", (1, 3), (yatzy.TOO_SOON,)),
        yatzy.WRITE_FOURS,
        yatzy.BONUS,
        Tell(
            Translatable(
                "The lower boxes take patterns. {rival} gets a tower: four alike and a pair."
            ),
            "roll 3 3 5 5 5 5, write tower",
            look_at_pad=True,
        ),
        Task(yatzy.ROLL, "roll", (1, 2, 3, 4, 5, 6)),
        Task(
            Translatable("One to six in a row is a full straight. Will you write it, or roll on?"),
            "write full-straight",
            mistakes=(Mistake("keep", yatzy.BROKEN, (2, 2, 2, 3, 3, 3)),),
        ),
        Later(
            yatzy.JUMP,
            f"{_LATER}, enter chance 26, "
            "roll 1 2 3 3 4 5, keep, roll 1 2 2 4 4 5, keep, roll 1 2 3 3 5 5",
        ),
        yatzy.SCRATCH,
        Later(
            yatzy.SIXES,
            "enter yatzy 0, roll 1 2 3 4 6 6, keep 6 6, roll 1 4 6 6, keep 6 6 6 6, roll 2 3",
        ),
        yatzy.LAST_BOX,
        Tell(yatzy.LAST_TURN, "roll 1 2 4 6 6 6, write sixes"),
    )
)
