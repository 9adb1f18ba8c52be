"""The games with a cup in sentences: what happened, what a move is called, and why to make it."""

from collections.abc import Callable

from terning.engine.errors import Translatable
from terning.engine.events import Common, Event, Kind
from terning.games.cup.position import (
    ACCEPT,
    CHALLENGE,
    FALSE,
    HAND,
    TRUE,
    Happened,
    Loss,
    Position,
)
from terning.games.cup.rounds import for_lives
from terning.games.cup.rules import CupGame
from terning.ui.words import _

# What a game calls the throw of a rank.
ThrowWords = Callable[[int], str]

_NEWS: dict[Kind, Translatable] = {
    Common.ROLL: Translatable("{name} rolls under the cup."),
    Happened.STAND: Translatable("{name} stands on {throw}."),
    Happened.CLAIM: Translatable("{name} claims {throw}."),
    Happened.ACCEPT: Translatable("{name} accepts the claim."),
    Happened.CHALLENGE: Translatable("{name} challenges the claim."),
    Common.REVEAL: Translatable("The cup hid {throw}."),
    Happened.RESTART: Translatable("The round starts again."),
    Happened.OUT: Translatable("{name} is out."),
    Loss.LOWEST: Translatable("{name} is lowest and loses a life."),
    Loss.CAUGHT: Translatable("{name} was bluffing and loses a life."),
    Loss.SHORT: Translatable("That is too low, so {name} loses a life."),
    Loss.DOUBTED: Translatable("The claim was good, so {name} loses a life."),
    Loss.CONCEDED: Translatable("{name} gives in and loses a life."),
    Loss.TOLD: Translatable("{name} loses a life."),
}
_TWO_LIVES: dict[Kind, Translatable] = {
    Loss.LOWEST: Translatable("{name} is lowest and loses two lives."),
    Loss.CAUGHT: Translatable("{name} was bluffing and loses two lives."),
    Loss.SHORT: Translatable("That is too low, so {name} loses two lives."),
    Loss.DOUBTED: Translatable("The claim was good, so {name} loses two lives."),
    Loss.TOLD: Translatable("{name} loses two lives."),
}
MOVES = {
    ACCEPT: Translatable("Accept and roll"),
    CHALLENGE: Translatable("Challenge"),
    HAND: Translatable("Hand the cup on"),
    TRUE: Translatable("The claim was good"),
    FALSE: Translatable("The dice are too low"),
    for_lives(TRUE, 2): Translatable("The claim was good: two lives"),
    for_lives(FALSE, 2): Translatable("The dice are too low: two lives"),
}


def tell(event: Event, name: str, throw: str) -> str:
    """The sentence for an event, or "" if it has none. `throw` is the event's dice in words."""
    if event.kind is Happened.CLAIM and not throw:
        return _("{name} hands the cup on.", name=name)
    news = _TWO_LIVES if event.kind is Happened.LOST and event.points < -1 else _NEWS
    template = news.get(event.how or event.kind)
    return _(template, name=name, throw=throw) if template else ""


def why_claim(game: CupGame, state: Position, claimed: int, throw: ThrowWords) -> str:
    rolled = game.ranking.rank_of(state.dice)
    if claimed <= rolled:
        return _("You have at least {throw}, so a challenge cannot hurt you.", throw=throw(claimed))
    if rolled not in game.claimable(state.standing):
        return _("Your dice are too low, so you must bluff. Vary your bluffs from round to round.")
    return _("Your dice are easy to beat, so a bluff is worth the risk.")
