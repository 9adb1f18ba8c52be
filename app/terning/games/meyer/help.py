"""How to play Meyer."""

from terning.games.cup import help as cards
from terning.games.meyer.rules import Meyer
from terning.ui.parts import card
from terning.ui.rule_book import RulesPage
from terning.ui.tags import Node
from terning.ui.words import _


def rules_page(game: Meyer) -> RulesPage:
    throws = cards.throws(
        game,
        _("Best of all is 2-1, the Meyer."),
        _("Second is 3-1, the Little Meyer."),
        rest=_("Then the rest, from 6-5 down to 3-2."),
    )
    ways = [cards.bare_cup(game), cards.real_dice(game)]
    ruling = _(
        "Tables disagree on what a Meyer costs. Our standard is two lives when it is challenged. "
        "It can also be accepted, since a claim may equal the one before."
    )
    return RulesPage(
        cards.about_bluffing(), [cards.aim(game), throws, _round(game), _example(), ways], [ruling]
    )


def _round(game: Meyer) -> Node:
    rules = cards.paragraphs(
        cards.rolling(),
        _("The next player may accept, and must then roll and claim the same or higher."),
        _(
            "If you do not like what you see, say “that or higher”: roll once more and hand the "
            "cup on without looking. The first player of a round cannot do this."
        ),
        game.pass_unseen
        and _(
            "You may also answer by passing the cup on unrolled and unseen, with a higher claim."
        ),
        _(
            "A challenge lifts the cup. If the dice are at least as good as the claim, the "
            "challenger loses a life. If not, whoever handed the cup on does."
        ),
        _("A challenged claim of Meyer costs the loser two lives. Nothing else does."),
    )
    return card(_("A round"), rules)


def _example() -> Node:
    return cards.worked_round(
        ((6, 6), _("Ada looks under the cup and claims double 6, which is true.")),
        ((4, 2), _("Bo accepts and rolls too low. He says “that or higher” and rolls blind.")),
        ((3, 1), _("Cai challenges, and finds a Little Meyer. Cai loses a life and starts anew.")),
    )
