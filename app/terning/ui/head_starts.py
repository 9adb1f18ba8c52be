"""Head starts in words."""

from terning.engine.game import Game, S
from terning.ui.words import _, ngettext


def amount_words(rules: Game[S], amount: int) -> str:
    if rules.scores_add_up:
        return ngettext("{count} point", "{count} points", amount)
    return ngettext("{count} extra life", "{count} extra lives", amount)


def starts_with(rules: Game[S], name: str, amount: int) -> str:
    """A sentence without its full stop."""
    return _("{name} starts with {amount}", name=name, amount=amount_words(rules, amount))
