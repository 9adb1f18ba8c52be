"""The house rules of 10 000: their words, the presets, and the questions that find a family's."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from terning.engine.errors import Translatable
from terning.engine.options import Option, Options, Value
from terning.games.ten_thousand import score_rows
from terning.games.ten_thousand.position import Position
from terning.games.ten_thousand.remarks import remarks
from terning.games.ten_thousand.rules import TenThousand
from terning.games.ten_thousand.scoring import Scoring
from terning.ui.rule_book import OptionWords, Preset, Question, RuleBook, ScoreRow
from terning.ui.words import _

_OFF = {0: Translatable("Does not count")}
_NONE = {0: Translatable("None")}

_OPTION_WORDS = (
    OptionWords(
        TenThousand.entry,
        Translatable("Points needed to get on the pad"),
        _NONE,
        short=Translatable("Entry"),
    ),
    OptionWords(TenThousand.target, Translatable("Points to win"), short=Translatable("Target")),
    OptionWords(
        TenThousand.exact,
        Translatable("The target must be hit exactly"),
        short=Translatable("Exact target"),
    ),
    OptionWords(
        TenThousand.last_round,
        Translatable("The others get a last round"),
        short=Translatable("Last round"),
    ),
    OptionWords(TenThousand.straight, Translatable("Straight, 1 to 6"), _OFF),
    OptionWords(TenThousand.low_straight, Translatable("Straight, 1 to 5"), _OFF),
    OptionWords(TenThousand.high_straight, Translatable("Straight, 2 to 6"), _OFF),
    OptionWords(TenThousand.three_pairs, Translatable("Three pairs"), _OFF),
    OptionWords(
        TenThousand.four_and_pair_points,
        Translatable("Four alike and a pair"),
        {0: Translatable("No score of its own")},
    ),
    OptionWords(TenThousand.six_as_pairs, Translatable("Six alike may count as three pairs")),
    OptionWords(TenThousand.full_house, Translatable("Three alike and a pair"), _OFF),
    OptionWords(
        TenThousand.six_ones, Translatable("Six 1s"), {0: Translatable("As any six alike")}
    ),
    OptionWords(TenThousand.six_ones_win, Translatable("Six 1s win the game")),
    OptionWords(
        TenThousand.piggyback,
        Translatable("The next player may take over a bank"),
        short=Translatable("Taking over"),
    ),
    OptionWords(
        TenThousand.four_and_pair, Translatable("Four alike and a pair count as three pairs")
    ),
    OptionWords(
        TenThousand.two_triples, Translatable("Two triples"), {0: Translatable("Count separately")}
    ),
    OptionWords(TenThousand.three_ones, Translatable("Three 1s")),
    OptionWords(
        TenThousand.many_alike,
        Translatable("Four, five and six alike"),
        {
            "flat": Translatable("1000, 2000 and 3000"),
            "none": Translatable("Nothing extra"),
        },
    ),
    OptionWords(
        TenThousand.hot_dice,
        Translatable("When all six dice have scored"),
        {
            "may-roll": Translatable("Roll on or bank"),
            "must-roll": Translatable("You must roll on"),
            "safe": Translatable("The points are safe"),
        },
        short=Translatable("Hot dice"),
    ),
    OptionWords(
        TenThousand.min_bank,
        Translatable("The least any bank can be"),
        _NONE,
        short=Translatable("Minimum bank"),
    ),
    OptionWords(TenThousand.third_bust, Translatable("Penalty for three busts in a row"), _NONE),
)


def _scoring(**differences: Value) -> Options:
    """All of the scoring, and nothing else: the entry and the ending are the table's own."""
    options = TenThousand.resolve(differences)
    return {name: options[name] for name in Scoring._fields}


_IN_PRINT = (
    Preset(
        Translatable("Each extra die doubles"),
        Translatable("The scoring is from the article “10.000” in Danish Wikipedia."),
        _scoring(many_alike="2-4-8", straight=2000, six_ones=10000),
    ),
    Preset(
        Translatable("Three pairs give 750"),
        Translatable("The scoring is from a Norwegian rules site."),
        _scoring(three_pairs=750, four_and_pair_points=1500, many_alike="2-3-4"),
    ),
    Preset(
        Translatable("Six 1s win"),
        Translatable("The scoring is from a popular phone app."),
        _scoring(straight=1200, three_pairs=600, many_alike="2-4-10", six_ones_win=True),
    ),
)
OUR_OWN = (
    Preset(
        Translatable("Short game"),
        Translatable("The short game is our own: half as far to go."),
        {"target": 5000, "entry": 500, "hot_dice": "may-roll"},
    ),
    Preset(
        Translatable("Children's game"),
        Translatable("The children's game is our own: soon over, and with less to lose."),
        {"target": 3000, "entry": 0, "hot_dice": "safe"},
    ),
)


class TenThousandRuleBook(RuleBook[Position]):
    game: TenThousand
    option_words = _OPTION_WORDS
    presets: ClassVar[Sequence[Preset]] = (*_IN_PRINT, *OUR_OWN)

    def score_rows(self) -> list[ScoreRow]:
        return score_rows.rows(self.game)

    def questions(self) -> list[Callable[[], Question | None]]:
        rules = self.game

        def more_alike(count: int) -> Question | None:
            return score_rows.many_alike(rules, count) if rules.scoring.multiples else None

        def entry() -> Question:
            answers = self.answers(TenThousand.entry, TenThousand.entry.offered)
            return Question(_("How much must a player's first bank be?"), (), answers)

        # Those on which tables differ most come first.
        return [
            partial(score_rows.many_alike, rules, 4),
            partial(more_alike, 5),
            partial(more_alike, 6),
            partial(score_rows.amount, "straight"),
            partial(score_rows.amount, "three-pairs"),
            partial(score_rows.four_and_pair, rules),
            score_rows.six_ones,
            partial(score_rows.amount, "two-triples"),
            partial(score_rows.amount, "low-straight"),
            lambda: score_rows.amount("high-straight") if rules.low_straight else None,
            score_rows.three_ones,
            entry,
        ]

    def remarks(self, players: int) -> list[str]:
        return remarks(self.game, players)

    def value_words(self, option: Option[Value], value: Value) -> str:
        if option.name == TenThousand.many_alike.name and str(value)[0].isdigit():
            four, five, six = str(value).split("-")
            return _("Triple × {four}, {five} and {six}", four=four, five=five, six=six)
        return super().value_words(option, value)


RULE_BOOK = TenThousandRuleBook
