"""The house rules of Yatzy and Maxi Yatzy in words, and their score table."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from terning.engine.errors import Translatable
from terning.engine.options import YES_NO
from terning.games.yatzy.examples import lower_box
from terning.games.yatzy.rules import PadGame, Position, Yatzy
from terning.games.yatzy.scoring import UPPER
from terning.ui.rule_book import OptionWords, Question, RuleBook, ScoreRow
from terning.ui.words import _, number


class PadRuleBook(RuleBook[Position]):
    game: PadGame
    shows_examples = True
    option_words: ClassVar[Sequence[OptionWords]] = (
        OptionWords(
            Yatzy.order,
            Translatable("Order of the boxes"),
            {"free": Translatable("Any order"), "forced": Translatable("Forced: top to bottom")},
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
