"""The rules page of 10 000 and Farkle. Every figure on it comes from the rules in force."""

from terning.engine.dice import FACES, Dice
from terning.games.ten_thousand.limits import HotDice
from terning.games.ten_thousand.rules import TenThousand
from terning.games.ten_thousand.scoring import SIX_ONES, best_split, worth
from terning.games.ten_thousand.terms import combination_name
from terning.games.ten_thousand.words import split_words
from terning.ui import tags as h
from terning.ui.icons import pictured
from terning.ui.parts import card
from terning.ui.rule_book import RulesPage
from terning.ui.tags import Node
from terning.ui.words import _, number

_EXAMPLES = (
    (1,),
    (5,),
    *((face,) * 3 for face in FACES),
    *((4,) * count for count in (4, 5, 6)),
    SIX_ONES,
    FACES,
    FACES[:-1],
    FACES[1:],
    (3, 3, 3, 4, 4),
    (2, 2, 3, 3, 6, 6),
    (3, 3, 3, 3, 4, 4),
    (2, 2, 2, 6, 6, 6),
)


def rules_page(rules: TenThousand) -> RulesPage:
    about = _(
        "A race to {target} points with six dice. Every roll can add to your turn, or lose all "
        "of it. The art is to stop in time.",
        target=rules.target,
    )
    ruling = _(
        "Tables disagree on whether hot dice must be rolled, and on whether they are safe. "
        "Our standard is a free choice at your own risk; the other ways are house rules."
    )
    cards = [_a_turn(rules), _scores(rules), _example(rules), _winning(rules)]
    return RulesPage(about, cards, [ruling])


def _a_turn(rules: TenThousand) -> Node:
    hot_dice: dict[HotDice, str] = {
        "may-roll": _(
            "When all six dice have scored, you have hot dice: you may roll all six again and "
            "carry on. The points are still at stake."
        ),
        "must-roll": _(
            "When all six dice have scored, you have hot dice: you must roll all six again. "
            "The points are still at stake."
        ),
        "safe": _(
            "When all six dice have scored, you have hot dice and may roll all six again. "
            "If you could have banked then, that much is yours even if you bust later."
        ),
    }
    steps = [
        _("Roll six dice, and set aside at least one that scores. You choose which."),
        _("Then bank the points of the turn, or roll the rest of the dice for more."),
        _("A roll in which nothing scores is a bust: the points of the turn are lost."),
        hot_dice[rules.hot_dice],
    ]
    if rules.piggyback:
        steps.append(
            _(
                "After a bank the next player, if past the entry, may take over: start with those "
                "points at stake, and roll the dice that were left, or six if none were. "
                "Whoever banked keeps the points."
            )
        )
    return card(_("A turn"), h.ol[[h.li[step] for step in steps]])


def _scores(rules: TenThousand) -> Node:
    splits = (best_split(rules.scoring, dice) for dice in _EXAMPLES)
    rows = [
        h.tr[
            h.th(scope="row")[combination_name(split[0])],
            h.td[pictured(split[0].dice)],
            h.td[number(split[0].points)],
        ]
        for split in splits
        if len(split) == 1 and not (rules.six_ones_win and split[0].dice == SIX_ONES)
    ]
    if rules.six_ones_win:
        name = h.th(scope="row")[_("Six 1s")]
        rows.append(h.tr[name, h.td[pictured(SIX_ONES)], h.td[_("Wins the game")]])
    pairs = rules.six_as_pairs and _("Six alike count as three pairs where that gives more.")
    note = _("The dice of a combination must come from one roll. A third 1 later is just 100.")
    return card(
        _("What scores"), h.table(".pictures")[h.tbody[rows]], pairs and h.p[pairs], h.p[note]
    )


def _example(rules: TenThousand) -> Node:
    def step(roll: Dice, text: str) -> Node:
        return h.li[pictured(roll), h.p[text]]

    first, second = (best_split(rules.scoring, dice) for dice in ((1, 1, 1, 5), (5,)))
    stake, total = worth(first), worth(first + second)
    opening = _("You set aside four dice. {score}. You roll on.", score=split_words(first))
    lucky = _("The 5 scores too, which makes {points}.", points=total)
    choice = (
        _("You bank them.")
        if total >= rules.least_bank(rules.start(2))
        else _("That is too little for a first bank, so you would have to roll on.")
    )
    unlucky = _("Had you rolled this instead, the {points} would have been lost.", points=stake)
    steps = [step((1, 1, 1, 3, 5, 6), opening), step((2, 5), f"{lucky} {choice}")]
    return card(_("An example"), h.ol(".worked")[steps, step((2, 3), unlucky)])


def _winning(rules: TenThousand) -> Node:
    if not rules.last_round:
        end = _("The first to reach {target} wins.", target=rules.target)
    elif rules.exact:
        end = _(
            "When someone reaches {target}, the others get one more turn each. "
            "All who hit it share the win.",
            target=rules.target,
        )
    else:
        end = _(
            "When someone reaches {target}, the others get one more turn each. "
            "The highest sum wins; to equal it is not enough.",
            target=rules.target,
        )
    lines = [
        rules.entry and _("Your first bank must be at least {entry}.", entry=rules.entry),
        rules.min_bank
        and _("Every bank must be at least {least}, but for the last.", least=rules.min_bank),
        _("Banked points are safe from a bust.")
        if not rules.third_bust
        else _("After your first bank, three busts in a row cost {cost}.", cost=rules.third_bust),
        end,
        rules.six_ones_win
        and _("Six 1s in one roll win at once. With real dice, tap them in instead of a total."),
        _("Alone, try to reach the target in the fewest turns."),
        rules.exact and _("You must hit the target exactly. A bank that passes it counts nothing."),
    ]
    return card(_("Winning"), h.ul[[h.li[line] for line in lines if line]])
