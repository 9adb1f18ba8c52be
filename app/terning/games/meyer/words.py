"""Meyer in sentences: its throws, its own moves, and why the coach likes an answer."""

from terning.engine.errors import Translatable
from terning.engine.events import Event
from terning.games.cup.position import ACCEPT, BLIND, CHALLENGE, PASS, Happened, Position
from terning.games.meyer.rules import LITTLE_MEYER, MEYER, RANKING
from terning.ui.words import _, ngettext

MOVES = {BLIND: Translatable("That or higher"), PASS: Translatable("Pass it on unseen")}


def throw(rank: int) -> str:
    high, low = RANKING.throws[rank]
    if rank == MEYER:
        return _("Meyer")
    if rank == LITTLE_MEYER:
        return _("Little Meyer")
    return _("double {face}", face=high) if high == low else f"{high}-{low}"


def tell(event: Event, name: str) -> str:
    if event.kind is Happened.BLIND:
        return _("{name} rolls again without looking.", name=name)
    if event.how is Happened.BLIND:
        return _("{name} says “that or higher”.", name=name)
    if event.kind is not Happened.PASS:
        return ""
    if not event.dice:
        return _("{name} passes the cup on unseen.", name=name)
    claim = throw(RANKING.rank_of(event.dice))
    return _("{name} passes the cup on unseen as {throw}.", name=name, throw=claim)


def why_blind(state: Position) -> str:
    return _with_odds(_("Your best chance is to roll again without looking."), state)


def why_answer(state: Position, best: str) -> str:
    if best == ACCEPT:
        return _with_odds(_("Accept: you get two tries, and you can bluff."), state)
    if best != CHALLENGE:
        return _("Pass it on: nobody has seen these dice, so they may well be higher.")
    if state.calls[state.last_roll].how is Happened.BLIND:
        return _with_odds(_("Challenge: nobody has seen these dice."), state)
    if state.calls[-1].how is Happened.PASS:
        return _("Challenge: the player who looked claimed less than this.")
    return _with_odds(_("Challenge: it may well be a bluff."), state)


def _with_odds(reason: str, state: Position) -> str:
    odds = ngettext(
        "{count} roll in 36 is at least {throw}.",
        "{count} rolls in 36 are at least {throw}.",
        RANKING.reaching(state.standing),
        throw=throw(state.standing),
    )
    return f"{reason} {odds}"
