"""How to play Mexico, in the style that the table has chosen."""

from htpy import Node

from terning.engine.dice import Dice
from terning.games.mexico.rules import Mexico
from terning.games.mexico.scoring import MEXICO, THROWS
from terning.ui import tags as h
from terning.ui.icons import pictured
from terning.ui.parts import card
from terning.ui.words import _, ngettext


def rules_page(game: Mexico) -> Node:
    playing = _bluffing() if game.bluffing else _open()
    return [_aim(game), _throws(), playing, _real_dice(game)]


def _paragraphs(*lines: str) -> Node:
    return [h.p[line] for line in lines]


def _worked_round(*steps: tuple[Dice, str]) -> Node:
    items = [h.li[bool(dice) and [pictured(dice), " "], words] for dice, words in steps]
    return card(_("A worked round"), h.ol[items])


def _aim(game: Mexico) -> Node:
    lives = ngettext(
        "Everyone starts with {count} life.", "Everyone starts with {count} lives.", game.lives
    )
    rounds = _(
        "Every round has one loser, who then starts the next. Without lives you are out, "
        "and the last player left wins."
    )
    return card(_("Stay alive"), _paragraphs(lives, rounds))


def _throws() -> Node:
    others = THROWS[:MEXICO][::-1]
    groups = [
        (_("Best of all is 2-1, the Mexico."), [THROWS[MEXICO]]),
        (_("Next come the doubles."), [dice for dice in others if dice[0] == dice[1]]),
        (
            _("Then the rest, from 6-5 down to 3-1."),
            [dice for dice in others if dice[0] != dice[1]],
        ),
    ]
    return card(
        _("What beats what"),
        h.p[_("Read the higher die first.")],
        [[h.p[words], h.p(".throws")[map(pictured, throws)]] for words, throws in groups],
    )


def _open() -> Node:
    rules = _paragraphs(
        _("The first player rolls both dice up to three times, and stands on the last roll."),
        _("The others may roll as many times as the first player did, but no more."),
        _(
            "The lowest throw loses a life. If several share it, they roll once each until "
            "one of them is lowest."
        ),
    )
    example = _worked_round(
        ((4, 1), _("Ada starts with a poor throw and rolls again.")),
        ((6, 2), _("She stands. The others now have two rolls each.")),
        ((3, 3), _("Bo stands at once, as any double beats 6-2.")),
        ((5, 4), _("Cai is lowest, and uses the second roll.")),
        ((6, 1), _("Still lowest. Cai loses a life and starts the next round.")),
    )
    return [card(_("A round"), rules), example]


def _bluffing() -> Node:
    rules = _paragraphs(
        _(
            "Roll under the cup. Shield the screen with one hand and hold the cup down to look. "
            "Then claim a throw, true or not."
        ),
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
    example = _worked_round(
        ((6, 1), _("Ada looks under the cup and claims 6-1, which is true.")),
        ((4, 2), _("Bo accepts and rolls too low. He has to bluff, and claims 6-4.")),
        (
            (),
            _("Cai challenges. The cup is lifted, and Bo loses a life and starts the next round."),
        ),
    )
    return [card(_("A round"), rules), example]


def _real_dice(game: Mexico) -> Node:
    return card(
        _("With real dice"),
        h.p[_("Play the round on the table, then tap whoever lost it.")],
        game.bluffing and h.p[_("For two lives, tap that player twice.")],
        h.p[_("While a computer is in the game, everyone uses the app's dice.")],
    )
