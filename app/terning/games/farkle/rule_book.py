"""Farkle's house rules: those of 10 000, without the presets from published 10 000 rules."""

from typing import final

from terning.games.ten_thousand.rule_book import OUR_OWN, TenThousandRuleBook


@final
class FarkleRuleBook(TenThousandRuleBook):
    presets = OUR_OWN


RULE_BOOK = FarkleRuleBook
