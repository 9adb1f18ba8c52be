"""A guided first game as data. Each game's folder has one, in `lesson.py`.

Moves are spelled as in the log and separated by commas. The learner has seat 0 and a rival seat 1.
A text may name the `{rival}`, and any option of the game, such as `{entry}`.
"""

from collections.abc import Mapping
from itertools import chain
from typing import NamedTuple

from terning.engine.dice import Dice
from terning.engine.errors import Translatable
from terning.engine.options import Value


class Mistake(NamedTuple):
    """A wrong move that the learner may make. It is played, explained, and then taken back."""

    # A move, or its first words for any that begins so.
    move: str
    why: Translatable
    # What it rolls, from the left, and what the rival then does.
    dice: Dice = ()
    reply: str = ""


class Task(NamedTuple):
    """A step in which the learner makes a move."""

    say: Translatable
    move: str
    # What the move rolls.
    dice: Dice = ()
    mistakes: tuple[Mistake, ...] = ()


class Tell(NamedTuple):
    """A step in which the learner reads, and watches these moves one by one."""

    say: Translatable
    moves: str = ""
    # Whether to point at the pad's latest entry.
    look_at_pad: bool = False


class Later(NamedTuple):
    """A step in which the game jumps ahead by these moves."""

    say: Translatable
    moves: str


Step = Task | Tell | Later


class Lesson(NamedTuple):
    """The steps of a guided game, the last of which ends it."""

    steps: tuple[Step, ...]
    # What differs from the standard rules.
    options: Mapping[str, Value] = {}


def in_turns(first: list[str], second: list[str]) -> str:
    """The turns of two players, one after the other."""
    return ", ".join(chain.from_iterable(zip(first, second, strict=True)))
