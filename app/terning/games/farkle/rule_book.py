"""Farkle's house rules are those of 10 000, but the rule sets in print are not about it."""

from terning.games.ten_thousand.rule_book import OUR_OWN, TenThousandRuleBook


class FarkleRuleBook(TenThousandRuleBook):
    presets = OUR_OWN
