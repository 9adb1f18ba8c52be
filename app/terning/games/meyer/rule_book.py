"""Meyer's house rules in words."""

from typing import final

from terning.engine.errors import Translatable
from terning.games.cup.position import Position
from terning.games.cup.rule_book import BARE_CUP_WORDS, LIVES_WORDS, WAY_OF_PLAYING
from terning.games.cup.rules import BARE_CUP, BLUFF
from terning.games.meyer.rules import Meyer
from terning.ui.rule_book import OptionWords, RuleBook


@final
class MeyerRuleBook(RuleBook[Position]):
    game: Meyer

    option_words = (
        OptionWords(
            Meyer.style,
            WAY_OF_PLAYING,
            {BLUFF: Translatable("Pick the claims on the screen"), BARE_CUP: BARE_CUP_WORDS},
        ),
        OptionWords(Meyer.lives, LIVES_WORDS),
        OptionWords(Meyer.first_out, Translatable("The game ends when the first player is out")),
        OptionWords(Meyer.pass_unseen, Translatable("The cup may be passed on unseen")),
    )


RULE_BOOK = MeyerRuleBook
