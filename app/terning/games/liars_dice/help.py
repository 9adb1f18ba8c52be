"""How to play Tænkeboks, and the sentences that "Why?" shares with it."""

from terning.games.cup.help import paragraphs, worked_round
from terning.games.liars_dice.rules import OTHERS, LiarsDice
from terning.games.liars_dice.scoring import Bid
from terning.games.liars_dice.words import bid_words
from terning.ui.dice_words import so_many
from terning.ui.parts import card
from terning.ui.rule_book import RulesPage
from terning.ui.tags import Node
from terning.ui.words import _, ngettext


def rules_page(game: LiarsDice) -> RulesPage:
    about = _(
        "Everyone rolls under their own cup. Bid on what lies under all the cups together, until "
        "someone doubts a bid and lifts them."
    )
    dice = ngettext(
        "Everyone starts with {count} die.", "Everyone starts with {count} dice.", game.dice
    )
    round_ = paragraphs(
        _("A bid is a number of dice and a face. Bid more dice, or as many of a higher face."),
        lifting(),
        _("The loser opens the next round."),
        _("If you share the screen, hold your cup down to look."),
    )
    real_dice = paragraphs(
        _("Play the round on the table, then tap whoever lost it."),
        _("While a computer is in the game, everyone uses the app's dice."),
    )
    cards = [
        card(_("The aim"), paragraphs(dice, aim(game))),
        card(_("A round"), round_),
        bool(extras(game)) and card(_("What counts"), paragraphs(*extras(game))),
        _example(game),
        card(_("With real dice"), real_dice),
    ]
    ruling = _(
        "Tables disagree about 1s. Our standard is that they cannot be bid, and that a lone 1 is "
        "a staircase."
    )
    return RulesPage(about, cards, [ruling])


def aim(game: LiarsDice) -> str:
    if game.shed == OTHERS:
        return _(
            "After a round, everyone but its loser puts a die away. Without dice you are free, "
            "and the last one with dice loses the game."
        )
    return _(
        "A round's loser puts a die away. Without dice you are out, and the last one with dice "
        "wins."
    )


def lifting() -> str:
    return _(
        "If you doubt the last bid, lift the cups. With at least that many under them, you lose "
        "the round. If not, the bidder does."
    )


def extras(game: LiarsDice) -> list[str]:
    """The rules in force by which dice count as a face that they do not show."""
    jokers = _("A 1 is a joker, which counts as any face.")
    staircase = _(
        "A cup that counts up from 1, such as 1, 2, 3, is a staircase. All its dice count, and "
        "one more."
    )
    return [jokers] * game.ones_wild + [staircase] * game.staircase


def _example(game: LiarsDice) -> Node:
    ada, bo, bid = (1, 5, 5, 6), (1, 2, 3, 4), Bid(4, 5)
    found = sum(game.counting.in_cup(cup, bid.face) for cup in (ada, bo))
    lost = _("{name} loses the round.", name="Bo" if found >= bid.dice else "Ada")
    return worked_round(
        (ada, _("{name} bids {bid}.", name="Ada", bid=bid_words(bid))),
        (bo, _("{name} doubts {bid}.", name="Bo", bid=bid_words(bid))),
        ((), f"{_('The cups hold {dice}.', dice=so_many(found, bid.face))} {lost}"),
    )
