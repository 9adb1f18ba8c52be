"""How to play Mexico, in the style that the table has chosen."""

from terning.games.cup import help as cards
from terning.games.mexico.rules import Mexico
from terning.ui.parts import card
from terning.ui.rule_book import RulesPage
from terning.ui.tags import Node
from terning.ui.words import _


def rules_page(game: Mexico) -> RulesPage:
    throws = cards.throws(
        game, _("Best of all is 2-1, the Mexico."), rest=_("Then the rest, from 6-5 down to 3-1.")
    )
    playing = _open(game) if game.in_the_open else _bluffing()
    ways = [cards.bare_cup(game), cards.real_dice(game)]
    about = _(
        "Everyone rolls two dice, and the lowest loses a life. The last one with lives left wins."
    )
    ruling = _(
        "Tables disagree on what a Mexico does. Our standard in open play is that it only beats "
        "every other throw. Doubled stakes and passing the lead on are house rules."
    )
    return RulesPage(
        about if game.in_the_open else cards.about_bluffing(),
        [cards.aim(game), throws, playing, ways],
        [ruling],
    )


def _open(game: Mexico) -> Node:
    rules = cards.paragraphs(
        _("The first player rolls both dice up to three times, and stands on the last roll."),
        _("The others may roll as many times as the first player did, but no more."),
        game.lead_passes
        and _(
            "A first player who stands on a Mexico sets no limit. The next player then has three "
            "rolls, and counts as the first."
        ),
        _(
            "The lowest throw loses a life. If several share it, they roll once each until "
            "one of them is lowest."
        ),
        game.double_stakes
        and _("If anyone stands on a Mexico, the round costs two lives, however many do."),
    )
    example = cards.worked_round(
        ((4, 1), _("Ada starts with a poor throw and rolls again.")),
        ((6, 2), _("She stands. The others now have two rolls each.")),
        ((3, 3), _("Bo stands at once, as any double beats 6-2.")),
        ((5, 4), _("Cai is lowest, and uses the second roll.")),
        ((6, 1), _("Still lowest. Cai loses a life and starts the next round.")),
    )
    return [card(_("A round"), rules), example]


def _bluffing() -> Node:
    rules = cards.paragraphs(
        cards.rolling(),
        _("The next player may accept, and must then roll and claim something higher."),
        _(
            "Or they may challenge, which lifts the cup. If the dice are at least as good as "
            "the claim, the challenger loses a life. If not, the bluffer does."
        ),
        _(
            "Nothing beats a claimed Mexico. Give in and lose one life, or challenge and lose "
            "two if it was true."
        ),
    )
    example = cards.worked_round(
        ((6, 1), _("Ada looks under the cup and claims 6-1, which is true.")),
        ((4, 2), _("Bo accepts and rolls too low. He has to bluff, and claims 6-4.")),
        (
            (),
            _("Cai challenges. The cup is lifted, and Bo loses a life and starts the next round."),
        ),
    )
    return [card(_("A round"), rules), example]
