"""How to play Yatzy and Maxi Yatzy. The rules score every pictured example."""

from terning.engine.dice import Dice
from terning.games.yatzy.rule_book import example, lower_box
from terning.games.yatzy.rules import PadGame
from terning.games.yatzy.scoring import UPPER, Pad
from terning.ui import tags as h
from terning.ui.icons import pictured
from terning.ui.parts import card
from terning.ui.rule_book import RulesPage
from terning.ui.tags import Node
from terning.ui.words import _, ngettext, number


def rules_page(game: PadGame) -> RulesPage:
    about = _(
        "Roll for pairs, straights and all alike, and fill one box each turn. "
        "Each box is used once, so choose well. The highest total wins."
    )
    rulings = [
        _(
            "Our standard is that each group in a box needs a face of its own, so four alike are "
            "not two pairs. The other way is a house rule."
        ),
        _("A second Yatzy earns nothing extra. It goes in another box, like any other dice."),
    ]
    cards = [_turn(game), _upper(game), _lower(game.pad), _worked_turn(game), _real_dice(game)]
    return RulesPage(about, cards, rulings)


def _turn(game: PadGame) -> Node:
    lines = [
        ngettext(
            "Roll {count} die. You may roll twice more, and each time you hold "
            "whichever dice you like.",
            "Roll all {count} dice. You may roll twice more, and each time you hold "
            "whichever dice you like.",
            game.pad.dice,
        ),
        _("Then write the dice in your first empty box, going from the top of the pad.")
        if game.forced
        else _("Then write the dice in one of your empty boxes."),
        _("If the dice do not fit the box, you scratch it: it is filled, and worth nothing."),
    ]
    if game.saves_rolls:
        lines.append(
            _("Rolls that you do not use are saved, and you may use them in any later turn.")
        )
    lines.append(_("When every box is filled, the highest total wins. Equal totals share the win."))
    return card(_("A turn"), [h.p[line] for line in lines])


def _upper(game: PadGame) -> Node:
    dice = example(game.pad, "444126")
    bonus = _(
        "As soon as these six boxes add up to {line}, you get a bonus of {bonus}.",
        line=game.bonus_at,
        bonus=game.bonus,
    )
    return card(
        _("The upper boxes"),
        h.p[_("Each box from Ones to Sixes gives the sum of the dice that show its face.")],
        h.p[pictured(dice), " ", _gives(game.pad, "fours", dice)],
        bool(game.bonus) and h.p[bonus],
    )


def _lower(pad: Pad) -> Node:
    rows = []
    for box, name in enumerate(pad.boxes[UPPER:], UPPER):
        takes, dice = lower_box(pad, name)
        rows.append(
            h.tr[
                h.th(scope="row")[_(pad.title(box)), h.small[_(takes)]],
                h.td[pictured(pad.counted(name, dice))],
                h.td[number(pad.points(box, dice))],
            ]
        )
    intro = _(
        "A box gives the sum of the dice that it takes, and the others do not count. "
        "Yatzy always gives {points}.",
        points=pad.yatzy,
    )
    grid = h.table(".pictures")[h.tbody[rows]]
    return card(_("The lower boxes"), h.p[intro], grid)


def _worked_turn(game: PadGame) -> Node:
    first, second, third = (example(game.pad, faces) for faces in ("551264", "555131", "555221"))
    steps = [
        (first, _("You hold the two 5s and roll the rest.")),
        (second, _("Another 5. You hold all three and roll once more.")),
        (third, _("That was your third roll.")),
    ]
    choice = (
        _("If Fives is your next box, that is where the dice go.")
        if game.forced
        else _("Pick one of these boxes, or any other that is empty.")
    )
    boxes = ["fives"] if game.forced else ["fives", "two-pairs", "full-house"]
    return card(
        _("An example"),
        h.ol(".worked")[[h.li[pictured(dice), h.p[words]] for dice, words in steps]],
        h.p[choice],
        h.ul[[h.li[_gives(game.pad, name, third)] for name in boxes]],
    )


def _real_dice(game: PadGame) -> Node:
    if game.saves_rolls:
        text = _(
            "Tap in each roll and the dice that you hold, so that the app can count your rolls."
        )
    else:
        text = _("Play your turn on the table, tap in the dice that you end with, and pick a box.")
    return card(_("With real dice"), h.p[text])


def _gives(pad: Pad, name: str, dice: Dice) -> str:
    box = pad.boxes.index(name)
    return _("These dice give {points} in {box}.", points=pad.points(box, dice), box=pad.title(box))
