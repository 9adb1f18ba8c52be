"""The score table of 10 000, and the question behind each row that a family may change."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from terning.engine.dice import FACES, Dice
from terning.engine.options import Option, Options, Value
from terning.games.ten_thousand.limits import MOST_TIMES
from terning.games.ten_thousand.rules import TenThousand
from terning.games.ten_thousand.scoring import SIX_ONES, Name
from terning.games.ten_thousand.terms import MIXED, alike_words
from terning.ui.rule_book import Answer, Question, ScoreRow
from terning.ui.words import _, number

# The face that stands for any four, five or six alike.
_FACE = 4
FOUR_AND_PAIR = (3, 3, 3, 3, 4, 4)
# The combinations that are simply worth an amount.
AMOUNTS: dict[Name, tuple[Option[int], Dice]] = {
    "straight": (TenThousand.straight, FACES),
    "low-straight": (TenThousand.low_straight, FACES[:-1]),
    "high-straight": (TenThousand.high_straight, FACES[1:]),
    "three-pairs": (TenThousand.three_pairs, (2, 2, 3, 3, 4, 4)),
    "full-house": (TenThousand.full_house, (3, 3, 3, 4, 4)),
    "two-triples": (TenThousand.two_triples, (2, 2, 2, 3, 3, 3)),
}


def rows(rules: TenThousand) -> list[ScoreRow]:
    scoring = rules.scoring

    def alike(
        face: int,
        count: int,
        options: Sequence[Option[Value]] = (),
        ask: Callable[[], Question] | None = None,
    ) -> ScoreRow:
        dice = (face,) * count
        return ScoreRow(alike_words(dice), dice, _shown(scoring.alike(face, count)), options, ask)

    ones = alike(1, 6, (TenThousand.six_ones, TenThousand.six_ones_win), six_ones)
    as_pairs = rules.three_pairs if rules.four_and_pair else 0
    return [
        ScoreRow(alike_words((1,)), (1,), number(100)),
        ScoreRow(alike_words((5,)), (5,), number(50)),
        alike(1, 3, (TenThousand.three_ones,), three_ones),
        *(alike(face, 3) for face in FACES[1:]),
        *(
            alike(_FACE, count, (TenThousand.many_alike,), partial(many_alike, rules, count))
            for count in (4, 5, 6)
        ),
        ones._replace(points=_("Wins the game")) if rules.six_ones_win else ones,
        *(
            ScoreRow(
                _("Straight, 1 to 6") if dice == FACES else _(MIXED[name]),
                dice,
                _shown(option.of(rules)),
                (option,),
                partial(amount, name),
            )
            for name, (option, dice) in AMOUNTS.items()
        ),
        ScoreRow(
            _(MIXED["four-and-pair"]),
            FOUR_AND_PAIR,
            _shown(rules.four_and_pair_points or as_pairs),
            (TenThousand.four_and_pair, TenThousand.four_and_pair_points),
            partial(four_and_pair, rules),
        ),
    ]


def amount(name: Name) -> Question:
    option, dice = AMOUNTS[name]
    return _amounts(dice, option, [Answer(_("Nothing extra"), {option.name: 0})])


def three_ones() -> Question:
    option = TenThousand.three_ones
    return _asked((1, 1, 1), [Answer(number(n), {option.name: n}) for n in option.allowed])


def six_ones() -> Question:
    points, wins = TenThousand.six_ones, TenThousand.six_ones_win.name
    words = [
        Answer(_("As any six alike"), {points.name: 0, wins: False}),
        Answer(_("Wins the game"), {points.name: 0, wins: True}),
    ]
    return _amounts(SIX_ONES, points, words, {wins: False})


def four_and_pair(rules: TenThousand) -> Question:
    points, as_pairs = TenThousand.four_and_pair_points, type(rules).four_and_pair
    words = [
        Answer(_("Nothing extra"), {points.name: 0, as_pairs.name: False}),
        Answer(_("As three pairs"), {points.name: 0, as_pairs.name: True}),
    ]
    return _amounts(FOUR_AND_PAIR, points, words, {as_pairs.name: as_pairs.default})


def many_alike(rules: TenThousand, count: int) -> Question:
    """The question on what `count` alike give. Multiples must rise, so later ones may go up."""
    name, place = TenThousand.many_alike.name, count - 4
    now = list(rules.scoring.multiples or (2, 3, 5))
    least = now[place - 1] + 1 if place else 2

    def answer(times: int) -> Answer:
        multiples = [*now[:place], times]
        for later in now[place + 1 :]:
            multiples.append(max(later, multiples[-1] + 1))
        points = times * rules.scoring.alike(_FACE, 3)
        words = _("{points}: triple × {times}", points=points, times=times)
        return Answer(words, {name: "-".join(map(str, multiples))})

    possible = range(least, MOST_TIMES - (6 - count) + 1)
    usual = ({2, 3}, {3, 4}, {4, 5, 8, 10})[place] | {now[place]}
    flat = Answer(_("{points} for any face", points=1000 * (count - 3)), {name: "flat"})
    return _asked(
        (_FACE,) * count,
        [
            *(answer(times) for times in possible if times in usual),
            flat,
            Answer(_("Nothing extra"), {name: "none"}),
        ],
        [answer(times) for times in possible if times not in usual],
    )


def _amounts(
    dice: Dice, option: Option[int], words: list[Answer], besides: Options | None = None
) -> Question:
    def answers(amounts: Iterable[int]) -> list[Answer]:
        return [Answer(number(n), {option.name: n, **(besides or {})}) for n in amounts if n]

    others = (each for each in option.allowed if each not in option.offered)
    return _asked(dice, [*words, *answers(option.offered)], answers(others))


def _asked(dice: Dice, usual: Sequence[Answer], others: Sequence[Answer] = ()) -> Question:
    return Question(_("What do you give for {dice}?", dice=dice), dice, usual, others)


def _shown(points: int) -> str | None:
    return number(points) if points else None
