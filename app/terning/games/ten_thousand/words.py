"""How 10 000 and Farkle are put into words: scores, news and advice."""

from collections.abc import Mapping
from math import gcd

from terning.analysis.strategy import TURNS, Advice
from terning.engine.errors import Translatable
from terning.engine.events import Common, Event, Kind
from terning.games.ten_thousand.position import DICE, Happened, Offer, Position, TurnEnd
from terning.games.ten_thousand.rules import TenThousand
from terning.games.ten_thousand.scoring import Split, bust_chance
from terning.games.ten_thousand.terms import combination_name
from terning.ui.dice_words import in_words
from terning.ui.table.tray import roll_words
from terning.ui.table.view import MoveResult, value_words
from terning.ui.table.winning import ending_words
from terning.ui.words import _, ngettext, number, percent

_NEWS: dict[Kind, Translatable] = {
    Common.KEEP: Translatable("{name} sets aside {points}."),
    Happened.HOT_DICE: Translatable("Hot dice: all six have scored!"),
    TurnEnd.BANK: Translatable("{name} banks {points}."),
    Common.BUST: Translatable("{name} busts."),
    TurnEnd.SAFE: Translatable("{name} busts, but {points} were safe."),
    TurnEnd.OVERSHOOT: Translatable("{name} passes the target, so the turn counts nothing."),
    TurnEnd.SIX_ONES: Translatable("Six 1s win the game outright."),
    Happened.INHERIT: Translatable("{name} takes over {points}."),
    Happened.FRESH: Translatable("{name} starts afresh."),
    Happened.ENTRY: Translatable("{name} is on the pad."),
    Happened.PENALTY: Translatable("The third bust in a row costs {points}."),
    Happened.LAST_ROUND: Translatable("Last round!"),
    Happened.CALLED_OFF: Translatable("The last round is called off."),
}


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
    if _overshoots(result):
        return _("Keep {dice}, and end the turn with nothing", dice=in_words(dice))
    if ending := result.causes(Common.TURN):
        return _("Keep {dice}, and bank {points}", dice=in_words(dice), points=ending.points)
    return ngettext(
        "Keep {dice}, and roll {count} die",
        "Keep {dice}, and roll {count} dice",
        dice_left(state, len(dice)),
        dice=in_words(dice),
    )


def _overshoots(result: MoveResult) -> bool:
    return any(event.how is TurnEnd.OVERSHOOT for event in result.events)


def _kept(result: MoveResult) -> Event:
    return next(event for event in result.events if event.kind is Common.KEEP)


def why(rules: TenThousand, state: Position, results: Mapping[Advice, MoveResult]) -> str:
    """The reason for the advice: it compares the best bank with the best roll and its risk."""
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
    if bank is advice[0] and bank.unit != TURNS and results[bank].status.over:
        return ending_words(results[bank].status, state.status.seat)
    if bank is not None and _overshoots(results[bank]):
        if bank is advice[0]:
            return _("The turn is past the target and counts nothing, so you may as well end it.")
        return _(
            "{roll}: that bank would pass the target, and count nothing.", roll=roll_words(count)
        )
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
