"""Tænkeboks's house rules in words."""

from typing import final

from terning.engine.errors import Translatable
from terning.games.liars_dice.rules import LOSER, OTHERS, LiarsDice, Position
from terning.ui.rule_book import OptionWords, RuleBook


@final
class LiarsDiceRuleBook(RuleBook[Position]):
    game: LiarsDice

    option_words = (
        OptionWords(LiarsDice.dice, Translatable("Dice for each player")),
        OptionWords(LiarsDice.ones_wild, Translatable("1s are jokers")),
        OptionWords(LiarsDice.staircase, Translatable("A staircase counts extra")),
        OptionWords(
            LiarsDice.shed,
            Translatable("Who puts a die away"),
            {OTHERS: Translatable("Everyone but the loser"), LOSER: Translatable("The loser")},
        ),
    )


RULE_BOOK = LiarsDiceRuleBook
