"""Why a round of Tænkeboks was lost, and what a bid or a lift risks."""

from collections.abc import Iterator
from typing import final

from terning.engine.events import Common, Events, first_of
from terning.games.liars_dice import help as rules_words
from terning.games.liars_dice.analysis.reading import plain_odds
from terning.games.liars_dice.rules import LIFT, Happened, LiarsDice, Position
from terning.games.liars_dice.scoring import Bid
from terning.games.liars_dice.words import bid_words
from terning.ui.dice_words import so_many
from terning.ui.table.explainer import Explainer, Names, Reason, how_often
from terning.ui.table.view import Scene
from terning.ui.words import _


@final
class LiarsDiceExplainer(Explainer[Position]):
    game: LiarsDice

    def position(self, scene: Scene[Position]) -> Iterator[Reason]:
        if not scene.state.calls:
            yield Reason(rules_words.aim(self.game))
        else:
            raises = self.game.raises(scene.state)
            lowest = raises and _("The lowest bid now is {bid}.", bid=bid_words(raises[0]))
            yield Reason(lowest or _("No bid is higher, so the cups must be lifted."))
            yield Reason(rules_words.lifting())
            yield self._odds(scene.state, scene.state.calls[-1].bid)
        yield from map(Reason, rules_words.extras(self.game))

    def played(self, names: Names, before: Position, events: Events) -> Iterator[Reason]:
        lift = first_of(Happened.LIFT, events)
        if first_of(Happened.LOST, events) and not lift:
            yield Reason(_("The turn was typed in, so the app has not seen its dice."))
        for event in events:
            if lift and event.kind is Common.REVEAL:
                face = Bid.of(lift.dice).face
                counted = so_many(self.game.counting.in_cup(event.dice, face), face)
                yield Reason(f"{names[event.seat]}: {counted}", event.dice)
            elif event.kind is not Happened.SHAKEN and (told := self.told(names, event)).words:
                yield told

    def prospects(self, scene: Scene[Position], move: str) -> Iterator[Reason]:
        yield self._odds(scene.state, scene.state.calls[-1].bid if move == LIFT else Bid.read(move))

    def _odds(self, state: Position, bid: Bid) -> Reason:
        often = how_often(plain_odds(self.game, state, bid))
        return Reason(
            _(
                "Before anyone has looked, a bid of {bid} is true {often}.",
                bid=bid_words(bid),
                often=often,
            )
        )


EXPLAINER = LiarsDiceExplainer
