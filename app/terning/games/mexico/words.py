"""Mexico in sentences: what happened, what a move is called, and why the coach likes it."""

from terning.engine.errors import Translatable
from terning.engine.game import Event
from terning.games.mexico.rules import ANSWER, Mexico, Position
from terning.games.mexico.scoring import MEXICO, THROWS, WAYS, rank_of, read_claim
from terning.ui.words import _, ngettext

_NEWS = {
    "stand": Translatable("{name} stands on {throw}."),
    "roll-off": Translatable("{name} ties for lowest."),
    "claim": Translatable("{name} claims {throw}."),
    "accept": Translatable("{name} accepts the claim."),
    "challenge": Translatable("{name} challenges the claim."),
    "reveal": Translatable("The cup hid {throw}."),
    "restart": Translatable("The round starts again."),
    "out": Translatable("{name} is out."),
}
_LOSSES = {
    "lowest": Translatable("{name} is lowest and loses a life."),
    "caught": Translatable("{name} was bluffing and loses a life."),
    "doubted": Translatable("The claim was good, so {name} loses a life."),
    "conceded": Translatable("{name} gives in and loses a life."),
    "told": Translatable("{name} loses a life."),
}
_MOVES = {
    "keep": Translatable("Roll again"),
    "stand": Translatable("Stand"),
    "accept": Translatable("Accept and roll"),
    "challenge": Translatable("Challenge"),
    "concede": Translatable("Give in"),
}


def throw(rank: int) -> str:
    return _("Mexico") if rank == MEXICO else "-".join(map(str, THROWS[rank]))


def tell(event: Event, name: str) -> str:
    if event.kind == "roll":
        return _("{name} rolls under the cup.", name=name)
    if event.kind == "lost" and event.points < -1:
        return _("The claim was good, so {name} loses two lives.", name=name)
    template = _LOSSES[event.name] if event.kind == "lost" else _NEWS.get(event.kind)
    if not template:
        return ""
    return _(template, name=name, throw=throw(rank_of(event.dice)) if event.dice else "")


def move_words(move: str) -> str:
    verb, *words = move.split()
    if verb == "claim":
        return _("Claim {throw}", throw=throw(read_claim(words)))
    return _(_MOVES[verb])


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


def why(game: Mexico, state: Position, best: str) -> str:
    if state.phase == ANSWER:
        return _why_answer(state, best)
    return _why_claim(state, best) if game.bluffing else _why_open(state, best)


def _beaten_by(rank: int) -> int:
    """How many of the 36 rolls are higher."""
    return sum(WAYS[rank + 1 :])


def _why_open(state: Position, best: str) -> str:
    rank = rank_of(state.dice)
    odds = {"throw": throw(rank), "rolls": _beaten_by(rank)}
    if state.rolls == state.limit:
        return _("No rolls are left.")
    if best == "keep":
        return _("Roll again: {rolls} rolls in 36 beat {throw}.", **odds)
    if rank == MEXICO:
        return _("Stand: nothing beats a Mexico.")
    if not state.calls:
        return _(
            "Stand: {rolls} rolls in 36 beat {throw}, and the others get no more rolls than you.",
            **odds,
        )
    if rank > min(call.rank for call in state.calls):
        return _("Stand: someone else is lower, so you cannot lose this round.")
    return _("Stand: {rolls} rolls in 36 beat {throw}, too few to be worth the risk.", **odds)


def _why_claim(state: Position, best: str) -> str:
    rolled, claimed = rank_of(state.dice), read_claim(best.split()[1:])
    if claimed <= rolled:
        return _("You have at least {throw}, so a challenge cannot hurt you.", throw=throw(claimed))
    if rolled not in state.claimable:
        return _("Your dice are too low, so you must bluff. Vary your bluffs from round to round.")
    return _("Your dice are easy to beat, so a bluff is worth the risk.")


def _why_answer(state: Position, best: str) -> str:
    rank = state.calls[-1].rank
    odds = {"throw": throw(rank), "rolls": _beaten_by(rank)}
    if best == "accept":
        return _("Accept: {rolls} rolls in 36 beat {throw}, and you can bluff on the rest.", **odds)
    if best == "concede":
        return _("Give in: a wrong challenge costs two lives.")
    if rank != MEXICO:
        return _("Challenge: it may well be a bluff, and {rolls} rolls in 36 beat {throw}.", **odds)
    if state.table.scores[state.table.seat] == 1:
        return _("Challenge: giving in would cost your last life anyway.")
    return _("Challenge: only 2 rolls in 36 are a Mexico.")
