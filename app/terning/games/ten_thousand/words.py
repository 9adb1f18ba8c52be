"""How 10 000 and Farkle are put into words: house rules, combinations, news and advice."""

from collections.abc import Mapping, Sequence
from math import gcd

from terning.advice.strategy import Advice
from terning.engine.dice import read_dice
from terning.engine.errors import Term
from terning.engine.game import Event
from terning.engine.options import Value
from terning.games.ten_thousand.rules import DICE, Position, TenThousand
from terning.games.ten_thousand.scoring import Combination, Split, bust_chance
from terning.ui.views.tray import roll_words
from terning.ui.views.view import OptionWords, value_words
from terning.ui.words import _, ngettext, number, percent

_OFF: Mapping[Value, Term] = {0: Term("Does not count")}
_NONE: Mapping[Value, Term] = {0: Term("None")}

OPTION_WORDS = {
    "entry": OptionWords(Term("Entry: the least a first bank can be"), _NONE),
    "target": OptionWords(Term("Points to win")),
    "exact": OptionWords(Term("The target must be hit exactly")),
    "last_round": OptionWords(Term("The others get a last round")),
    "straight": OptionWords(Term("Straight, 1 to 6"), _OFF),
    "three_pairs": OptionWords(Term("Three pairs"), _OFF),
    "four_and_pair": OptionWords(Term("Four alike and a pair count as three pairs")),
    "two_triples": OptionWords(Term("Two triples"), {0: Term("Count separately")}),
    "three_ones": OptionWords(Term("Three 1s")),
    "many_alike": OptionWords(
        Term("Four, five and six alike"),
        {
            "2-3-5": Term("Triple × 2, 3 and 5"),
            "2-3-4": Term("Triple × 2, 3 and 4"),
            "2-4-8": Term("Triple × 2, 4 and 8"),
            "flat": Term("1000, 2000 and 3000"),
            "none": Term("Nothing extra"),
        },
    ),
    "hot_dice": OptionWords(
        Term("When all six dice have scored"),
        {
            "may-roll": Term("Roll on or bank"),
            "must-roll": Term("You must roll on"),
            "safe": Term("The points are safe"),
        },
    ),
    "min_bank": OptionWords(Term("The least any bank can be"), _NONE),
    "third_bust": OptionWords(Term("Penalty for three busts in a row"), _NONE),
}

_SIX_DICE = {
    "straight": Term("Straight"),
    "three-pairs": Term("Three pairs"),
    "two-triples": Term("Two triples"),
}
_SINGLE = {1: Term("One 1"), 5: Term("One 5")}
_ALIKE = {
    2: Term("Two {faces}"),
    3: Term("Three {faces}"),
    4: Term("Four {faces}"),
    5: Term("Five {faces}"),
    6: Term("Six {faces}"),
}
_FACES = {1: Term("1s"), 2: Term("2s"), 3: Term("3s"), 4: Term("4s"), 5: Term("5s"), 6: Term("6s")}
_NEWS = {
    "keep": Term("{name} sets aside {points}."),
    "hot-dice": Term("Hot dice: all six have scored!"),
    "bank": Term("{name} banks {points}."),
    "bust": Term("{name} busts."),
    "safe": Term("{name} busts, but {points} were safe."),
    "overshoot": Term("{name} passes the target, so the turn counts nothing."),
    "entry": Term("{name} has made the entry."),
    "penalty": Term("The third bust in a row costs {points}."),
    "last-round": Term("Last round!"),
    "called-off": Term("The last round is called off."),
}


def combination_name(combination: Combination) -> str:
    dice = combination.dice
    if len(dice) == 1:
        return _(_SINGLE[dice[0]])
    return _(_SIX_DICE.get(combination.name) or _ALIKE[len(dice)], faces=_FACES[dice[0]])


def split_words(split: Split) -> str:
    """Each score with the rule that gave it: "Three 1s: 1 000 + One 5: 50"."""
    return " + ".join(f"{combination_name(each)}:\u00a0{number(each.points)}" for each in split)


def bust_words(rules: TenThousand, count: int) -> str:
    busts, rolls = bust_chance(rules.scoring, count)
    return _("Chance of a bust: {chance}", chance=percent(busts / rolls))


def dice_left(state: Position, kept: int) -> int:
    return len(state.dice) - kept or DICE


def tell(event: Event, name: str) -> str:
    kind, points = event.name if event.kind == "turn" else event.kind, abs(event.points)
    return _(_NEWS[kind], name=name, points=points) if kind in _NEWS else ""


def move_words(rules: TenThousand, state: Position, move: str) -> str:
    verb, *faces = move.split()
    dice = read_dice(faces)
    if verb == "bank":
        points = state.stake + rules.points_for(state, dice)
        return _("Take {dice} and bank {points}", dice=dice, points=points)
    return ngettext(
        "Set aside {dice} and roll {count} die",
        "Set aside {dice} and roll {count} dice",
        dice_left(state, len(dice)),
        dice=dice,
    )


def why(rules: TenThousand, state: Position, advice: Sequence[Advice]) -> str:
    """The best bank beside the best roll, with the risk of that roll."""
    bank = next((each for each in advice if each.move.startswith("bank")), None)
    keep = next(each for each in advice if each.move.startswith("keep"))
    count = dice_left(state, len(keep.move.split()) - 1)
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
    # Whole per cents, unless they would make the two look equal.
    close = bank is not None and abs(bank.value - keep.value) < 0.01
    values = {"roll": roll_words(count), "risk": risk, "rolling": value_words(keep, int(close))}
    if bank is None:
        return _("You cannot bank yet. {roll}: you win {rolling}, and {risk}.", **values)
    values["banking"] = value_words(bank, int(close))
    if bank is advice[0]:
        return _("Bank: you win {banking}. {roll}: {rolling}, and {risk}.", **values)
    return _("{roll}: you win {rolling}, even though {risk}. Bank: {banking}.", **values)
