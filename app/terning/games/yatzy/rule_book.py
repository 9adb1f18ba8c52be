"""The house rules of Yatzy and Maxi Yatzy in words, and their score table."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from terning.engine.dice import Dice, read_dice
from terning.engine.errors import Translatable
from terning.engine.options import YES_NO
from terning.games.yatzy.rules import PadGame, Position, Yatzy
from terning.games.yatzy.scoring import UPPER, Pad
from terning.ui.rule_book import OptionWords, Question, RuleBook, ScoreRow
from terning.ui.words import _, number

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
# How many of its example's dice a box takes, where that may not be all.
_TAKEN = {"one-pair": 2, "three-alike": 3, "two-pairs": 4, "four-alike": 4} | dict.fromkeys(
    ("five-alike", "small-straight", "large-straight", "full-house"), 5
)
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


def picture_of(pad: Pad, box: int) -> Dice:
    """Just the dice that a box takes, in an example."""
    if box < UPPER:
        return (box + 1,)
    name = pad.boxes[box]
    return read_dice(_LOWER[name][1][: _TAKEN.get(name, pad.dice)])


class PadRuleBook(RuleBook[Position]):
    game: PadGame
    shows_examples = True
    option_words: ClassVar[Sequence[OptionWords]] = (
        OptionWords(
            Yatzy.order,
            Translatable("Order of the boxes"),
            {"free": Translatable("Any order"), "forced": Translatable("From top to bottom")},
        ),
        OptionWords(
            Yatzy.bonus, Translatable("Bonus for the upper boxes"), {0: Translatable("No bonus")}
        ),
        OptionWords(Yatzy.bonus_at, Translatable("Upper sum that earns the bonus")),
        OptionWords(Yatzy.same_faces, Translatable("Four alike may count as two pairs, and so on")),
    )

    def score_rows(self) -> list[ScoreRow]:
        pad, rows = self.game.pad, []
        for box, name in enumerate(pad.boxes):
            dice = (box + 1,) * 3 if box < UPPER else lower_box(pad, name)[1]
            points = number(pad.points(box, dice))
            rows.append(ScoreRow(_(pad.title(box)), pad.counted(name, dice), points))
        return rows

    def questions(self) -> list[Callable[[], Question]]:
        kind, four = type(self.game), (4, 4, 4, 4)
        return [
            lambda: Question(
                _("Does {dice} count as two pairs?", dice=four),
                four,
                self.answers(kind.same_faces, YES_NO),
            ),
            lambda: Question(
                _("In which order do you fill the boxes?"),
                (),
                self.answers(kind.order, kind.order.allowed),
            ),
            lambda: Question(
                _("What is your bonus for the upper boxes?"),
                (),
                self.answers(kind.bonus, kind.bonus.offered),
            ),
        ]

    def remarks(self, players: int) -> list[str]:
        if self.game.bonus or Yatzy.bonus_at.name not in self.game.house_rules:
            return []
        return [_("With no bonus, the upper sum that earns it makes no difference.")]


RULE_BOOK = PadRuleBook
