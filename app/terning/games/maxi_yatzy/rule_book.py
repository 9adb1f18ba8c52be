"""Maxi Yatzy's house rules in words: those of Yatzy, and saved rolls."""

from typing import final

from terning.engine.errors import Translatable
from terning.games.maxi_yatzy.rules import MaxiYatzy
from terning.games.yatzy.rule_book import PadRuleBook
from terning.ui.rule_book import OptionWords


@final
class MaxiYatzyRuleBook(PadRuleBook):
    option_words = (
        *PadRuleBook.option_words,
        OptionWords(MaxiYatzy.saved_rolls, Translatable("Save unused rolls for later turns")),
    )


RULE_BOOK = MaxiYatzyRuleBook
