"""Killer's rules page."""

from terning.engine.dice import Dice
from terning.engine.errors import Translatable
from terning.games.killer.rules import Killer
from terning.games.killer.scoring import (
    CATEGORIES,
    EXAMPLES,
    NUMBERS,
    TITLES,
    members,
    takes,
)
from terning.ui import tags as h
from terning.ui.icons import pictured
from terning.ui.parts import card
from terning.ui.rule_book import RulesPage
from terning.ui.tags import Node
from terning.ui.words import _, ngettext

MUST_SCORE = Translatable(
    "You choose how to split the dice, but none that could still score may be left out."
)
_CLOSING = Translatable(
    "When the last player scores there, that entry counts, and a cross closes it for all."
)


def rules_page(rules: Killer) -> RulesPage:
    about = _(
        "Collect points in ten rows with five dice. You can score in a row again and again, "
        "until the last player gets there and closes it. The most points win."
    )
    ruling = _(
        "The traditional rules leave some things open. Our standard is that you may hold dice, "
        "open each number yourself, and must score when you can, so that nobody can refuse to "
        "close the last category. The other ways are house rules."
    )
    return RulesPage(
        about, [_a_turn(rules), _categories(rules), _example(rules), _closing()], [ruling]
    )


def explanation(rules: Killer, category: int, last: str | None) -> Node:
    """What one row of the pad takes, and what its marks mean. `last` names who can close it."""
    dice, is_number = EXAMPLES[category], category in members(NUMBERS)
    return [
        last is not None
        and h.p[h.span(".tag.last")[_("last one")], " ", last_one_words(last, category)],
        h.p(".example")[pictured(dice), " = ", h.b[sum(dice)]],
        h.p[_("It takes {what}, and gives the sum of those dice.", what=takes(category))],
        is_number and h.p[opening_words(rules)],
        last is None and h.p[_(_CLOSING)],
    ]


def last_one_words(name: str, category: int) -> str:
    return _(
        "Only {name} has not scored in {category}. The others can score there again and again, "
        "until {name} does and closes it for all.",
        name=name,
        category=TITLES[CATEGORIES[category]],
    )


def _a_turn(rules: Killer) -> Node:
    if rules.may_hold:
        reroll = ngettext(
            "If you like, hold some and roll the rest once more.",
            "If you like, hold some and roll the rest, up to {count} more times.",
            rules.rolls - 1,
        )
    else:
        reroll = ngettext(
            "If you like, roll all five once more.",
            "If you like, roll all five up to {count} more times.",
            rules.rolls - 1,
        )
    steps = [
        _("Roll five dice."),
        reroll,
        _(
            "Write the dice on the sheet. You may use several categories, with one entry in each. "
            "An entry is worth the sum of its dice, and each die counts once."
        ),
        _(MUST_SCORE) if rules.must_score else _("You may leave out any dice, or write nothing."),
    ]
    return card(_("A turn"), h.ol[[h.li[step] for step in steps]])


def _categories(rules: Killer) -> Node:
    def line(title: Translatable, what: str, dice: Dice) -> Node:
        return h.tr[
            h.th(scope="row")[_(title), h.small[what]], h.td[pictured(dice)], h.td[sum(dice)]
        ]

    rows = [
        line(Translatable("Ones to Sixes"), _("dice of that number"), (6, 6, 6)),
        [
            line(TITLES[CATEGORIES[each]], _(takes(each)), dice)
            for each, dice in enumerate(EXAMPLES)
            if each not in members(NUMBERS)
        ],
    ]
    return card(_("What scores"), h.table(".pictures")[h.tbody[rows]], h.p[opening_words(rules)])


def opening_words(rules: Killer) -> str:
    return (
        _("It takes three dice to open a number. Once anyone has, one die is enough for all.")
        if rules.shared_opening
        else _("It takes three dice to open a number for yourself. After that, one is enough.")
    )


def _example(rules: Killer) -> Node:
    reroll = (
        _("You have opened Threes earlier. You hold the two 5s and roll the rest.")
        if rules.may_hold
        else _("You have opened Threes earlier. You roll all five again.")
    )
    writing = _(
        "The three 5s open Fives for 15, and the 3 goes into Threes: 18 in all. "
        "The 1 is no use, since you have not opened Ones."
    )
    steps = [((1, 2, 4, 5, 5), reroll), ((1, 3, 5, 5, 5), writing)]
    return card(
        _("An example"), h.ol(".worked")[[h.li[pictured(dice), h.p[text]] for dice, text in steps]]
    )


def _closing() -> Node:
    lines = [
        _("You can score in a category again and again while someone has yet to score in it."),
        _(_CLOSING),
        _("The game ends when all ten are closed. The highest total wins; equal totals share."),
    ]
    return card(_("Winning"), h.ul[[h.li[line] for line in lines]])
