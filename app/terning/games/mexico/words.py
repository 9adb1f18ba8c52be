"""Mexico in sentences: its throws, and why the coach likes a move."""

from collections.abc import Iterable

from terning.engine.errors import Translatable
from terning.games.cup.position import ACCEPT, CONCEDE, Position
from terning.games.mexico.rules import KEEP, STAND, Mexico
from terning.games.mexico.scoring import MEXICO, RANKING
from terning.ui.words import _, listed, ngettext

MOVES = {
    KEEP: Translatable("Roll again"),
    STAND: Translatable("Stand"),
    CONCEDE: Translatable("Give in"),
}


def throw(rank: int) -> str:
    return _("Mexico") if rank == MEXICO else "-".join(map(str, RANKING.throws[rank]))


def roll_off(names: Iterable[str], *, begins: bool) -> str:
    if begins:
        return _("{names} tie for lowest. A roll-off begins: one roll each.", names=listed(names))
    return _("Roll-off between {names}.", names=listed(names))


def standing(game: Mexico, state: Position) -> str:
    """A sentence on what standing on the dice would mean, in open play."""
    rank = RANKING.rank_of(state.dice)
    if _goes_first(game, state):
        if game.leads(state) and game.passes_lead(rank):
            return _("The next player has three rolls.")
        return ngettext(
            "The others get {count} roll.", "The others get up to {count} rolls.", state.rolls
        )
    lowest = min(call.rank for call in state.calls)
    if rank > lowest:
        return _("Safe: {throw} beats {lowest}.", throw=throw(rank), lowest=throw(lowest))
    if rank == lowest:
        return _("{throw} ties for lowest.", throw=throw(rank))
    return _("{throw} is the lowest so far.", throw=throw(rank))


def why_open(game: Mexico, state: Position, best: str) -> str:
    rank = RANKING.rank_of(state.dice)
    if state.rolls == state.limit:
        return _("No rolls are left.")
    if best == KEEP:
        return ngettext(
            "Roll again: {count} roll in 36 beats {throw}.",
            "Roll again: {count} rolls in 36 beat {throw}.",
            RANKING.reaching(rank + 1),
            throw=throw(rank),
        )
    if rank == MEXICO:
        return _("Stand: nothing beats a Mexico.")
    if _goes_first(game, state):
        return ngettext(
            "Stand: {count} roll in 36 beats {throw}, and the others get no more rolls than you.",
            "Stand: {count} rolls in 36 beat {throw}, and the others get no more rolls than you.",
            RANKING.reaching(rank + 1),
            throw=throw(rank),
        )
    if rank > min(call.rank for call in state.calls):
        return _("Stand: someone else is lower, so you cannot lose this round.")
    return ngettext(
        "Stand: {count} roll in 36 beats {throw}, too few to be worth the risk.",
        "Stand: {count} rolls in 36 beat {throw}, too few to be worth the risk.",
        RANKING.reaching(rank + 1),
        throw=throw(rank),
    )


def why_answer(state: Position, best: str) -> str:
    rank = state.standing
    if best == ACCEPT:
        return ngettext(
            "Accept: {count} roll in 36 beats {throw}, and you can bluff on the rest.",
            "Accept: {count} rolls in 36 beat {throw}, and you can bluff on the rest.",
            RANKING.reaching(rank + 1),
            throw=throw(rank),
        )
    if best == CONCEDE:
        return _("Give in: a wrong challenge costs two lives.")
    if rank != MEXICO:
        return ngettext(
            "Challenge: it may well be a bluff, and {count} roll in 36 beats {throw}.",
            "Challenge: it may well be a bluff, and {count} rolls in 36 beat {throw}.",
            RANKING.reaching(rank + 1),
            throw=throw(rank),
        )
    if state.status.scores[state.status.seat] == 1:
        return _("Challenge: giving in would cost your last life anyway.")
    return _("Challenge: only 2 rolls in 36 are a Mexico.")


def _goes_first(game: Mexico, state: Position) -> bool:
    """Whether the player to move has the lead, or is the first to roll in a roll-off."""
    return not state.calls or (game.leads(state) and len(state.waiting) > 1)
