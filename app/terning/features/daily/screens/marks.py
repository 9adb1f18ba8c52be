"""How a try went, in marks for the screen and in lines to send."""

from collections.abc import Sequence
from datetime import date

from terning.features.daily.attempts import Answer, Outcome
from terning.features.daily.challenge import counts_turns
from terning.features.daily.schedule import POOLS, solo_of
from terning.features.review.quiz import answer_marks
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.words import _, ngettext, percent


def right_words(answers: Sequence[Answer]) -> str:
    right = sum(each.right for each in answers)
    return _("{right} of {count} right", right=right, count=len(POOLS))


def marks(answers: Sequence[Answer]) -> Node:
    return answer_marks([each.right for each in answers], len(POOLS), right_words(answers))


def score_words(day: date, score: int) -> str:
    if counts_turns(day):
        return ngettext("{count} turn", "{count} turns", score)
    return ngettext("{count} point", "{count} points", score)


def streak_words(days: int) -> str:
    return ngettext("{count} day in a row", "{count} days in a row", days)


def lines_to_share(
    day: date, outcome: Outcome, answers: Sequence[Answer], streak: int
) -> list[str]:
    """The lines of a result to share. They give away no die and no move."""
    game, score = title_of(solo_of(day).game), score_words(day, outcome.score)
    return [
        f"Terning {day}",
        f"{game}: {score}",
        _("Accuracy: {share}", share=percent(outcome.accuracy)),
        "".join("●" if each.right else "○" for each in answers) + " " + right_words(answers),
        *([streak_words(streak)] if streak > 1 else []),
    ]
