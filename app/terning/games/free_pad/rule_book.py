"""The free pad's options in words."""

from typing import final

from terning.engine.errors import Translatable
from terning.games.free_pad.rules import FreePad, Position
from terning.ui.rule_book import OptionWords, RuleBook


@final
class FreePadRuleBook(RuleBook[Position]):
    option_words = (
        OptionWords(
            FreePad.wins,
            Translatable("Who wins"),
            {
                "highest": Translatable("The highest total"),
                "lowest": Translatable("The lowest total"),
            },
        ),
        OptionWords(
            FreePad.target, Translatable("Total that ends the game"), {0: Translatable("None")}
        ),
        OptionWords(
            FreePad.rounds, Translatable("Number of rounds"), {0: Translatable("No limit")}
        ),
    )


RULE_BOOK = FreePadRuleBook
