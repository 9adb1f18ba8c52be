"""Farkle's house rules are those of 10 000, but the rule sets in print are not about it."""

from typing import final

from terning.games.ten_thousand.rule_book import OUR_OWN, TenThousandRuleBook


@final
class FarkleRuleBook(TenThousandRuleBook):
    presets = OUR_OWN


RULE_BOOK = FarkleRuleBook
