"""Why dice give what they give in each box of Yatzy and Maxi Yatzy."""

from collections.abc import Iterator
from typing import NamedTuple, final

from terning.engine.dice import Dice, outcomes
from terning.engine.events import Common, Events, first_of
from terning.engine.hand import Wrote
from terning.engine.status import replaced
from terning.games.yatzy.rule_book import lower_box
from terning.games.yatzy.rules import PadGame, Position
from terning.games.yatzy.scoring import UPPER, Scorecard, upper_sum
from terning.ui.table.explainer import (
    Explainer,
    Names,
    Reason,
    how_often,
    rerolling,
    sum_words,
)
from terning.ui.table.view import Scene
from terning.ui.words import _, ngettext

# How many boxes a reroll's chances are given for.
_HOPES = 3


class _Hope(NamedTuple):
    """How likely a roll is to improve a box, and by how much on average if it does."""

    box: int
    chance: float
    gain: float


@final
class PadExplainer(Explainer[Position]):
    game: PadGame

    def position(self, scene: Scene[Position]) -> Iterator[Reason]:
        game, state = self.game, scene.state
        boxes, dice = game.writable(state.card), state.hand.dice
        if game.forced:
            due = game.pad.title(boxes[0])
            yield Reason(_("The boxes are filled from the top: {box} is next.", box=due))
        else:
            yield Reason(
                _("Each turn fills one empty box. A box that is filled cannot be used again.")
            )
        if not scene.to_roll:
            yield rerolling(game, state.hand)
            for box in sorted(boxes, key=lambda box: -game.pad.points(box, dice)):
                yield self._gives(box, dice)
        yield from self._bonus(state.card)

    def played(self, names: Names, before: Position, events: Events) -> Iterator[Reason]:
        if not (entry := first_of(Wrote.ENTRY, events)):
            return
        box = self.game.pad.boxes.index(entry.name)
        if entry.dice:
            yield self._gives(box, entry.dice)._replace(dice=entry.dice)
        else:
            yield self.told(names, entry)
            yield Reason(_("The turn was typed in, so the app has not seen its dice."))
        if box < UPPER and self.game.short_of_bonus(before.card):
            yield from self._bonus(replaced(before.card, box, entry.points))
        if entry.dice and (saved := self.game.carried(before)):
            yield Reason(ngettext("Saves {count} roll", "Saves {count} rolls", saved))

    def prospects(self, scene: Scene[Position], move: str) -> Iterator[Reason]:
        held = self.view.try_move(scene, move).causes(Common.KEEP)
        if not held:
            yield from super().prospects(scene, move)
            return
        pad, state = self.game.pad, scene.state
        rolls = [
            (tuple(sorted(held.dice + dice)), chance)
            for dice, chance in outcomes(pad.dice - len(held.dice))
        ]
        boxes = self.game.writable(state.card)
        hopes = [hope for box in boxes if (hope := self._hope(box, state.hand.dice, rolls))]
        # Chance takes any dice, so nobody rolls for it while there is another hope.
        hopes.sort(key=lambda each: (pad.boxes[each.box] == "chance", -each.gain * each.chance))
        for box, chance, gain in hopes[:_HOPES]:
            words = _(
                "{box}: the next roll improves it {often}, to about {points}.",
                box=pad.title(box),
                often=how_often(chance),
                points=round(pad.points(box, state.hand.dice) + gain),
            )
            yield Reason(words)
        if not hopes:
            yield Reason(_("The next roll cannot improve any box."))

    def _hope(self, box: int, dice: Dice, rolls: list[tuple[Dice, float]]) -> _Hope | None:
        pad = self.game.pad
        now = pad.points(box, dice)
        gains = [(gain, p) for rolled, p in rolls if (gain := pad.points(box, rolled) - now) > 0]
        chance = sum(p for _gain, p in gains)
        return _Hope(box, chance, sum(gain * p for gain, p in gains) / chance) if gains else None

    def _gives(self, box: int, dice: Dice) -> Reason:
        pad = self.game.pad
        name, title, points = pad.boxes[box], pad.title(box), pad.points(box, dice)
        counted = pad.counted(name, dice)
        if not points:
            if box < UPPER:
                return Reason(_("{box}: no die shows {face}.", box=title, face=box + 1), points=0)
            return Reason(
                _(
                    "{box}: the dice do not fit. It takes: {takes}.",
                    box=title,
                    takes=lower_box(pad, name)[0],
                ),
                points=0,
            )
        if points != sum(counted):
            return Reason(_("{box}: always {points}", box=title, points=points), counted, points)
        return Reason(f"{_(title)}: {sum_words(counted)}", counted, points)

    def _bonus(self, card: Scorecard) -> Iterator[Reason]:
        game = self.game
        if not game.bonus:
            return
        values = {"sum": upper_sum(card), "line": game.bonus_at, "bonus": game.bonus}
        if not game.short_of_bonus(card):
            words = _("Ones to Sixes add up to {sum}. From {line}, that earns the bonus.", **values)
            yield Reason(words, points=game.bonus)
        elif game.bonus_in_reach(card):
            yield Reason(
                _("Ones to Sixes add up to {sum}. At {line} they earn {bonus} more.", **values)
            )
        else:
            yield Reason(
                _(
                    "Ones to Sixes add up to {sum}, and cannot reach the {line} for the bonus.",
                    **values,
                )
            )


EXPLAINER = PadExplainer
