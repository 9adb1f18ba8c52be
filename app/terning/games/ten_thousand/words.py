"""How 10 000 and Farkle are put into words: house rules, combinations, news and advice."""

from collections.abc import Mapping
from math import gcd

from terning.advice.strategy import TURNS, Advice
from terning.engine.errors import Translatable
from terning.engine.events import Common, Event, Kind
from terning.games.ten_thousand.position import DICE, Ending, Happened, Offer, Position
from terning.games.ten_thousand.rules import TenThousand
from terning.games.ten_thousand.scoring import Combination, Name, Split, bust_chance
from terning.ui.views.tray import roll_words
from terning.ui.views.view import MoveResult, OptionWords, value_words
from terning.ui.words import _, ngettext, number, percent

_OFF = {0: Translatable("Does not count")}
_NONE = {0: Translatable("None")}

OPTION_WORDS = (
    OptionWords(TenThousand.entry, Translatable("Entry: the least a first bank can be"), _NONE),
    OptionWords(TenThousand.target, Translatable("Points to win")),
    OptionWords(TenThousand.exact, Translatable("The target must be hit exactly")),
    OptionWords(TenThousand.last_round, Translatable("The others get a last round")),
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
    OptionWords(TenThousand.piggyback, Translatable("The next player may take over a bank")),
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
            "2-3-5": Translatable("Triple × 2, 3 and 5"),
            "2-3-4": Translatable("Triple × 2, 3 and 4"),
            "2-4-8": Translatable("Triple × 2, 4 and 8"),
            "2-4-10": Translatable("Triple × 2, 4 and 10"),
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
    ),
    OptionWords(TenThousand.min_bank, Translatable("The least any bank can be"), _NONE),
    OptionWords(TenThousand.third_bust, Translatable("Penalty for three busts in a row"), _NONE),
)

_MIXED: dict[Name, Translatable] = {
    "straight": Translatable("Straight"),
    "three-pairs": Translatable("Three pairs"),
    "two-triples": Translatable("Two triples"),
    "low-straight": Translatable("Straight, 1 to 5"),
    "high-straight": Translatable("Straight, 2 to 6"),
    "four-and-pair": Translatable("Four alike and a pair"),
    "full-house": Translatable("Three alike and a pair"),
}
_SINGLE = {1: Translatable("One 1"), 5: Translatable("One 5")}
_ALIKE = {
    2: Translatable("Two {faces}"),
    3: Translatable("Three {faces}"),
    4: Translatable("Four {faces}"),
    5: Translatable("Five {faces}"),
    6: Translatable("Six {faces}"),
}
_FACES = {
    1: Translatable("1s"),
    2: Translatable("2s"),
    3: Translatable("3s"),
    4: Translatable("4s"),
    5: Translatable("5s"),
    6: Translatable("6s"),
}
_NEWS: dict[Kind, Translatable] = {
    Common.KEEP: Translatable("{name} sets aside {points}."),
    Happened.HOT_DICE: Translatable("Hot dice: all six have scored!"),
    Ending.BANK: Translatable("{name} banks {points}."),
    Common.BUST: Translatable("{name} busts."),
    Ending.SAFE: Translatable("{name} busts, but {points} were safe."),
    Ending.OVERSHOOT: Translatable("{name} passes the target, so the turn counts nothing."),
    Ending.SIX_ONES: Translatable("Six 1s win the game outright."),
    Happened.INHERIT: Translatable("{name} takes over {points}."),
    Happened.FRESH: Translatable("{name} starts afresh."),
    Happened.ENTRY: Translatable("{name} has made the entry."),
    Happened.PENALTY: Translatable("The third bust in a row costs {points}."),
    Happened.LAST_ROUND: Translatable("Last round!"),
    Happened.CALLED_OFF: Translatable("The last round is called off."),
}


def combination_name(combination: Combination) -> str:
    dice = combination.dice
    if len(dice) == 1:
        return _(_SINGLE[dice[0]])
    return _(_MIXED.get(combination.name) or _ALIKE[len(dice)], faces=_FACES[dice[0]])


def split_words(split: Split) -> str:
    """Each score with the rule that gave it: "Three 1s: 1 000 + One 5: 50"."""
    return " + ".join(f"{combination_name(each)}:\u00a0{number(each.points)}" for each in split)


def bust_words(rules: TenThousand, count: int) -> str:
    busts, rolls = bust_chance(rules.scoring, count)
    return _("Chance of a bust: {chance}", chance=percent(busts / rolls))


def dice_left(state: Position, kept: int) -> int:
    return len(state.dice) - kept or DICE


def tell(event: Event, name: str) -> str:
    kind, points = event.how or event.kind, abs(event.points)
    return _(_NEWS[kind], name=name, points=points) if kind in _NEWS else ""


def offer_words(offer: Offer) -> str:
    return ngettext(
        "Take over {points} and roll {count} die",
        "Take over {points} and roll {count} dice",
        offer.left,
        points=offer.points,
    )


def move_words(rules: TenThousand, state: Position, result: MoveResult) -> str:
    if offer := rules.offer(state):
        return offer_words(offer) if result.causes(Happened.INHERIT) else _("Start afresh")
    kept = _kept(result)
    dice = kept.dice
    if result.causes(Common.TURN):
        return _("Take {dice} and bank {points}", dice=dice, points=state.stake + kept.points)
    return ngettext(
        "Set aside {dice} and roll {count} die",
        "Set aside {dice} and roll {count} dice",
        dice_left(state, len(dice)),
        dice=dice,
    )


def _kept(result: MoveResult) -> Event:
    return next(event for event in result.events if event.kind is Common.KEEP)


def why(rules: TenThousand, state: Position, results: Mapping[Advice, MoveResult]) -> str:
    """The best bank beside the best roll, with the risk of that roll."""
    advice = list(results)
    if offer := rules.offer(state):
        return _why_answer(rules, offer, results)
    bank = next((each for each in advice if results[each].causes(Common.TURN)), None)
    keep = next(each for each in advice if not results[each].causes(Common.TURN))
    count = dice_left(state, len(_kept(results[keep]).dice))
    busts, rolls = bust_chance(rules.scoring, count)
    common = gcd(busts, rolls)
    if rolls // common < 20:
        risk = ngettext(
            "{count} roll in {rolls} busts",
            "{count} rolls in {rolls} bust",
            busts // common,
            rolls=rolls // common,
        )
    else:
        risk = _("{share} of rolls bust", share=percent(busts / rolls))
    if keep.unit == TURNS:
        return _why_alone(bank, keep, roll_words(count), risk)
    # Whole per cents, unless they would make the two look equal.
    close = bank is not None and abs(bank.value - keep.value) < 0.01
    values = {"roll": roll_words(count), "risk": risk, "rolling": value_words(keep, int(close))}
    if bank is None:
        return _("You cannot bank yet. {roll}: you win {rolling}, and {risk}.", **values)
    values["banking"] = value_words(bank, int(close))
    if values["banking"] == values["rolling"]:
        if bank is advice[0]:
            return _("Bank: you win {banking}, and rolling on is no better.", **values)
        return _("{roll}: you win {rolling}, and banking is no better.", **values)
    if bank is advice[0]:
        return _("Bank: you win {banking}. {roll}: {rolling}, and {risk}.", **values)
    return _("{roll}: you win {rolling}, even though {risk}. Bank: {banking}.", **values)


def _why_alone(bank: Advice | None, keep: Advice, roll: str, risk: str) -> str:
    values = {"roll": roll, "risk": risk, "rolling": value_words(keep)}
    if bank is None:
        return _("You cannot bank yet. {roll}: {rolling} more turns, and {risk}.", **values)
    values["banking"] = value_words(bank)
    if not bank.value:
        return _("Bank: that reaches the target.")
    if bank.value <= keep.value:
        return _("Bank: {banking} more turns. {roll}: {rolling}, and {risk}.", **values)
    return _("{roll}: {rolling} more turns, even though {risk}. Bank: {banking}.", **values)


def _why_answer(rules: TenThousand, offer: Offer, results: Mapping[Advice, MoveResult]) -> str:
    best, other = results
    busts, rolls = bust_chance(rules.scoring, offer.left)
    risk = _("{share} of rolls bust", share=percent(busts / rolls))
    values = {"best": value_words(best), "other": value_words(other), "risk": risk}
    if results[best].causes(Happened.INHERIT):
        return _("Take over: you win {best}, even though {risk}. Afresh: {other}.", **values)
    return _("Start afresh: you win {best}. Taking over: {other}, and {risk}.", **values)
