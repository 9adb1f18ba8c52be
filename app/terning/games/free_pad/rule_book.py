"""The free pad's options in words."""

from collections.abc import Sequence
from typing import final

from terning.engine.errors import Translatable
from terning.games.free_pad.rules import FreePad, Position
from terning.ui.rule_book import OptionWords, RuleBook
from terning.ui.words import _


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
        OptionWords(
            FreePad.lives, Translatable("Lives for each player"), {0: Translatable("Count points")}
        ),
    )

    def remarks(self, players: int) -> Sequence[str]:
        if self.game.house_rules.keys() > {FreePad.lives.name}:
            return [_("With lives, the last one left wins, and the other choices do not apply.")]
        return []


RULE_BOOK = FreePadRuleBook
