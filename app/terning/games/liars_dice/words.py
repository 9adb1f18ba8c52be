"""Bids and events in words."""

from terning.engine.events import Event
from terning.games.liars_dice.rules import Happened
from terning.games.liars_dice.scoring import Bid
from terning.ui.dice_words import so_many
from terning.ui.words import _


def bid_words(bid: Bid) -> str:
    return so_many(bid.dice, bid.face)


def tell(event: Event, name: str) -> str:
    match event.kind:
        case Happened.SHAKEN:
            return _("The cups are down.")
        case Happened.BID:
            return _("{name} bids {bid}.", name=name, bid=bid_words(Bid.of(event.dice)))
        case Happened.LIFT:
            return _("{name} doubts {bid}.", name=name, bid=bid_words(Bid.of(event.dice)))
        case Happened.COUNT:
            return _("The cups hold {dice}.", dice=so_many(event.points, event.dice[0]))
        case Happened.LOST:
            return _("{name} loses the round.", name=name)
        case Happened.FREE:
            return _("{name} is free!", name=name)
        case Happened.OUT:
            return _("{name} is out.", name=name)
        case Happened.RESTART:
            return _("The round starts again.")
    return ""
