"""Mexico's house rules in words."""

from collections.abc import Sequence
from typing import final

from terning.engine.errors import Translatable
from terning.games.cup.position import Position
from terning.games.cup.rule_book import BARE_CUP_WORDS, LIVES_WORDS, WAY_OF_PLAYING
from terning.games.cup.rules import BARE_CUP, BLUFF
from terning.games.mexico.rules import OPEN, Mexico
from terning.ui.rule_book import OptionWords, RuleBook
from terning.ui.words import _


@final
class MexicoRuleBook(RuleBook[Position]):
    game: Mexico

    option_words = (
        OptionWords(
            Mexico.style,
            WAY_OF_PLAYING,
            {
                OPEN: Translatable("Open: the lowest loses"),
                BLUFF: Translatable("Bluffing: under the cup"),
                BARE_CUP: BARE_CUP_WORDS,
            },
        ),
        OptionWords(Mexico.lives, LIVES_WORDS),
        OptionWords(
            Mexico.double_stakes, Translatable("In open play, a Mexico doubles the stakes")
        ),
        OptionWords(Mexico.lead_passes, Translatable("In open play, a Mexico passes the lead on")),
    )

    def remarks(self, players: int) -> Sequence[str]:
        if (self.game.double_stakes or self.game.lead_passes) and not self.game.in_the_open:
            return [_("Double stakes and passing the lead only count in open play.")]
        return []


RULE_BOOK = MexicoRuleBook
