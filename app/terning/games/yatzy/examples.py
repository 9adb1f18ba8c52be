"""What the lower boxes take, in words and in dice."""

from terning.engine.dice import Dice, read_dice
from terning.engine.errors import Translatable
from terning.games.yatzy.scoring import Pad

# What each lower box takes, and an example. Five dice use the first five of the six.
_LOWER = {
    "one-pair": (Translatable("Two alike"), "551236"),
    "two-pairs": (Translatable("Two pairs of different faces"), "336612"),
    "three-pairs": (Translatable("Three pairs of different faces"), "224455"),
    "three-alike": (Translatable("Three of one face"), "444126"),
    "four-alike": (Translatable("Four of one face"), "333356"),
    "five-alike": (Translatable("Five of one face"), "555552"),
    "small-straight": (Translatable("One to five in a row"), "123452"),
    "large-straight": (Translatable("Two to six in a row"), "234564"),
    "full-straight": (Translatable("One to six in a row"), "123456"),
    "full-house": (Translatable("Three of one face and two of another"), "666221"),
    "villa": (Translatable("Three of one face and three of another"), "333555"),
    "tower": (Translatable("Four of one face and two of another"), "444466"),
    "chance": (Translatable("Any dice"), "245661"),
    "yatzy": (Translatable("All the dice alike"), "222222"),
}
_SAME_FACES = {
    "two-pairs": (Translatable("Two pairs, alike or not"), "666612"),
    "three-pairs": (Translatable("Three pairs, alike or not"), "224444"),
    "full-house": (Translatable("Three alike and a pair, of any faces"), "555551"),
    "villa": (Translatable("Two triples, alike or not"), "333333"),
    "tower": (Translatable("Four alike and a pair, of any faces"), "444444"),
}


def example(pad: Pad, faces: str) -> Dice:
    return read_dice(faces[: pad.dice])


def lower_box(pad: Pad, name: str) -> tuple[Translatable, Dice]:
    takes, faces = (_LOWER | _SAME_FACES if pad.same_faces else _LOWER)[name]
    return takes, example(pad, faces)
