"""How the free pad is used."""

from terning.games.free_pad.rules import FreePad
from terning.ui import tags as h
from terning.ui.parts import card
from terning.ui.rule_book import RulesPage
from terning.ui.words import _, ngettext


def rules_page(rules: FreePad) -> RulesPage:
    turn = [
        _("Play any game, and write each player's points here, round by round."),
        _("Tap Minus for points that are taken away."),
        _("Tap an entry on the pad to correct it, or a player to score for that one."),
    ]
    about = _("A score pad for any game with points. You play, and it adds up.")
    cards = [
        card(_("Keeping score"), h.ul[[h.li[line] for line in turn]]),
        card(_("Winning"), h.ul[[h.li[line] for line in ending_words(rules)]]),
    ]
    return RulesPage(about, cards)


def ending_words(rules: FreePad) -> list[str]:
    if rules.lives:
        return [_("Tap whoever loses a life. The last one with lives left wins.")]
    ending = [
        _("The highest total wins.") if rules.wins == "highest" else _("The lowest total wins."),
        bool(rules.target)
        and _(
            "The game ends after the round in which someone has {target} or more.",
            target=rules.target,
        ),
        bool(rules.rounds)
        and ngettext(
            "The game ends after {count} round.",
            "The game ends after {count} rounds.",
            rules.rounds,
        ),
        _("You can end the game from the menu at any time."),
    ]
    return [line for line in ending if line]
