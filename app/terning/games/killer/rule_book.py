"""Killer's house rules in words, and its score table."""

from typing import final

from terning.engine.errors import Translatable
from terning.games.killer.rules import Killer, Position
from terning.games.killer.scoring import EXAMPLES, TITLES
from terning.ui.rule_book import OptionWords, RuleBook, ScoreRow
from terning.ui.words import _, number


@final
class KillerRuleBook(RuleBook[Position]):
    shows_examples = True
    option_words = (
        OptionWords(Killer.rolls, Translatable("Rolls in a turn")),
        OptionWords(
            Killer.opening,
            Translatable("A number is opened"),
            {"own": Translatable("By each player"), "shared": Translatable("Once, for everyone")},
        ),
        OptionWords(
            Killer.reroll,
            Translatable("When you roll again, you roll"),
            {"any": Translatable("The dice you choose"), "all": Translatable("All five dice")},
        ),
        OptionWords(Killer.must_score, Translatable("Dice that can score must be written")),
    )

    def score_rows(self) -> list[ScoreRow]:
        examples = zip(TITLES.values(), EXAMPLES, strict=True)
        return [ScoreRow(_(title), dice, number(sum(dice))) for title, dice in examples]


RULE_BOOK = KillerRuleBook
