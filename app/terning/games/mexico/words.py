"""Mexico in sentences: what happened, what a move is called, and why the coach likes it."""

from collections.abc import Iterable

from terning.engine.errors import Translatable
from terning.engine.events import Common, Event, Kind
from terning.games.mexico.rules import (
    ACCEPT,
    ANSWER,
    CHALLENGE,
    CONCEDE,
    KEEP,
    STAND,
    Happened,
    Loss,
    Position,
)
from terning.games.mexico.scoring import MEXICO, THROWS, WAYS, rank_of
from terning.ui.words import _, listed, ngettext

_NEWS: dict[Kind, Translatable] = {
    Happened.STAND: Translatable("{name} stands on {throw}."),
    Happened.CLAIM: Translatable("{name} claims {throw}."),
    Happened.ACCEPT: Translatable("{name} accepts the claim."),
    Happened.CHALLENGE: Translatable("{name} challenges the claim."),
    Common.REVEAL: Translatable("The cup hid {throw}."),
    Happened.RESTART: Translatable("The round starts again."),
    Happened.OUT: Translatable("{name} is out."),
    Loss.LOWEST: Translatable("{name} is lowest and loses a life."),
    Loss.CAUGHT: Translatable("{name} was bluffing and loses a life."),
    Loss.DOUBTED: Translatable("The claim was good, so {name} loses a life."),
    Loss.CONCEDED: Translatable("{name} gives in and loses a life."),
    Loss.TOLD: Translatable("{name} loses a life."),
}
_MOVES = {
    KEEP: Translatable("Roll again"),
    STAND: Translatable("Stand"),
    ACCEPT: Translatable("Accept and roll"),
    CHALLENGE: Translatable("Challenge"),
    CONCEDE: Translatable("Give in"),
}


def throw(rank: int) -> str:
    return _("Mexico") if rank == MEXICO else "-".join(map(str, THROWS[rank]))


def tell(event: Event, name: str) -> str:
    if event.kind is Common.ROLL:
        return _("{name} rolls under the cup.", name=name)
    if event.kind is Happened.LOST and event.points < -1:
        return _("The claim was good, so {name} loses two lives.", name=name)
    template = _NEWS.get(event.how or event.kind)
    if not template:
        return ""
    return _(template, name=name, throw=throw(rank_of(event.dice)) if event.dice else "")


def roll_off(names: Iterable[str], *, begins: bool) -> str:
    if begins:
        return _("{names} tie for lowest. A roll-off begins: one roll each.", names=listed(names))
    return _("Roll-off between {names}.", names=listed(names))


def move_words(move: str, claim: Event | None) -> str:
    """`claim` is what the move would tell, if it is one."""
    return _("Claim {throw}", throw=throw(rank_of(claim.dice))) if claim else _(_MOVES[move])


def standing(state: Position) -> str:
    """In open play, what it would mean to stand on the dice."""
    rank = rank_of(state.dice)
    if not state.calls:
        return ngettext(
            "The others get {count} roll.", "The others get up to {count} rolls.", state.rolls
        )
    lowest = min(call.rank for call in state.calls)
    if rank > lowest:
        return _("Safe: {throw} beats {lowest}.", throw=throw(rank), lowest=throw(lowest))
    if rank == lowest:
        return _("{throw} ties for lowest.", throw=throw(rank))
    return _("{throw} is the lowest so far.", throw=throw(rank))


def why(state: Position, best: str, claim: Event | None) -> str:
    if state.phase == ANSWER:
        return _why_answer(state, best)
    return _why_claim(state, rank_of(claim.dice)) if claim else _why_open(state, best)


def _beaten_by(rank: int) -> int:
    """How many of the 36 rolls are higher."""
    return sum(WAYS[rank + 1 :])


def _why_open(state: Position, best: str) -> str:
    rank = rank_of(state.dice)
    if state.rolls == state.limit:
        return _("No rolls are left.")
    if best == KEEP:
        return ngettext(
            "Roll again: {count} roll in 36 beats {throw}.",
            "Roll again: {count} rolls in 36 beat {throw}.",
            _beaten_by(rank),
            throw=throw(rank),
        )
    if rank == MEXICO:
        return _("Stand: nothing beats a Mexico.")
    if not state.calls:
        return ngettext(
            "Stand: {count} roll in 36 beats {throw}, and the others get no more rolls than you.",
            "Stand: {count} rolls in 36 beat {throw}, and the others get no more rolls than you.",
            _beaten_by(rank),
            throw=throw(rank),
        )
    if rank > min(call.rank for call in state.calls):
        return _("Stand: someone else is lower, so you cannot lose this round.")
    return ngettext(
        "Stand: {count} roll in 36 beats {throw}, too few to be worth the risk.",
        "Stand: {count} rolls in 36 beat {throw}, too few to be worth the risk.",
        _beaten_by(rank),
        throw=throw(rank),
    )


def _why_claim(state: Position, claimed: int) -> str:
    rolled = rank_of(state.dice)
    if claimed <= rolled:
        return _("You have at least {throw}, so a challenge cannot hurt you.", throw=throw(claimed))
    if rolled not in state.claimable:
        return _("Your dice are too low, so you must bluff. Vary your bluffs from round to round.")
    return _("Your dice are easy to beat, so a bluff is worth the risk.")


def _why_answer(state: Position, best: str) -> str:
    rank = state.calls[-1].rank
    if best == ACCEPT:
        return ngettext(
            "Accept: {count} roll in 36 beats {throw}, and you can bluff on the rest.",
            "Accept: {count} rolls in 36 beat {throw}, and you can bluff on the rest.",
            _beaten_by(rank),
            throw=throw(rank),
        )
    if best == CONCEDE:
        return _("Give in: a wrong challenge costs two lives.")
    if rank != MEXICO:
        return ngettext(
            "Challenge: it may well be a bluff, and {count} roll in 36 beats {throw}.",
            "Challenge: it may well be a bluff, and {count} rolls in 36 beat {throw}.",
            _beaten_by(rank),
            throw=throw(rank),
        )
    if state.table.scores[state.table.seat] == 1:
        return _("Challenge: giving in would cost your last life anyway.")
    return _("Challenge: only 2 rolls in 36 are a Mexico.")
