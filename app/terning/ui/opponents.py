"""What the opponents are called and what they say, and a rating in their terms."""

from typing import NamedTuple

from terning.analysis.ladder import rung_of
from terning.engine.errors import Translatable
from terning.engine.looks import OPPONENTS, Opponent
from terning.ui import tags as h
from terning.ui.faces import face
from terning.ui.tags import Node
from terning.ui.words import _


class Character(NamedTuple):
    # Short enough for a column of a phone's pad.
    name: Translatable
    in_a_sentence: Translatable
    style: Translatable
    greeting: Translatable
    when_beaten: Translatable


CHARACTERS: dict[Opponent, Character] = {
    "nisse": Character(
        Translatable("Nisse"),
        Translatable("the nisse"),
        Translatable("Half asleep"),
        Translatable("Is it my turn? I was dreaming of porridge."),
        Translatable("Well played. Now I can get back to the hay."),
    ),
    "troll": Character(
        Translatable("Troll"),
        Translatable("the troll"),
        Translatable("Never stops rolling"),
        Translatable("One more roll! Always one more!"),
        Translatable("Grr! I should have rolled again."),
    ),
    "huldra": Character(
        Translatable("Huldra"),
        Translatable("the huldra"),
        Translatable("Bluffs and gambles"),
        Translatable("Would I ever fool you?"),
        Translatable("Oh dear, you saw my tail."),
    ),
    "vette": Character(
        Translatable("Vette"),
        Translatable("the vette"),
        Translatable("Stops too early"),
        Translatable("A little in the bag is plenty for me."),
        Translatable("Perhaps I was a tiny bit careful."),
    ),
    "draug": Character(
        Translatable("Draug"),
        Translatable("the draug"),
        Translatable("Grabs all it can"),
        Translatable("Whatever washes up is mine."),
        Translatable("Sunk! And in my own half boat."),
    ),
    "nokken": Character(
        Translatable("Nøkken"),
        Translatable("the nøkken"),
        Translatable("Waits for the big catch"),
        Translatable("Come closer. I can wait."),
        Translatable("You did not go under. Few can say that."),
    ),
    "norn": Character(
        Translatable("Norn"),
        Translatable("the norn"),
        Translatable("Always plays best"),
        Translatable("I spin no luck. I only count."),
        Translatable("That was not in my weave. Well done."),
    ),
}

# For games of earlier releases.
LEVEL_WORDS = {
    "gentle": Translatable("Computer, gentle"),
    "ordinary": Translatable("Computer, ordinary"),
    "best": Translatable("Computer, best"),
}
# A place this near a rung is called level with it.
_LEVEL = 0.2


def at_rung(rung: float) -> Translatable:
    """The opponent nearest to a place on the ladder, as in the middle of a sentence."""
    return CHARACTERS[OPPONENTS[min(max(round(rung), 0), len(OPPONENTS) - 1)]].in_a_sentence


def place_words(weakness: float) -> str:
    """A rating, such as "Between the troll and the huldra"."""
    rung = rung_of(weakness)
    if rung < -_LEVEL:
        return _("On the way up to {opponent}", opponent=at_rung(0))
    if abs(rung - round(rung)) <= _LEVEL:
        return _("Level with {opponent}", opponent=at_rung(rung))
    return _(
        "Between {lower} and {higher}", lower=at_rung(int(rung)), higher=at_rung(int(rung) + 1)
    )


def portrait_of(who: Opponent) -> Node:
    return h.span(".badge.folk-portrait", aria_hidden="true")[face(who)]


def speech(who: Opponent, line: Translatable) -> Node:
    return h.p(".speech")[
        portrait_of(who), h.span(".unseen")[_(CHARACTERS[who].name), ": "], h.q[_(line)]
    ]
