"""Habits in Killer, and a rule of thumb."""

from collections.abc import Mapping
from typing import ClassVar, final

from terning.analysis.trainer import Tip, Trainer
from terning.engine.dice import Dice, spell
from terning.engine.errors import Translatable
from terning.games.killer import scoring
from terning.games.killer.rules import DICE, Killer, Position

# The points that a first entry is taken to be worth besides its dice.
_NEW_NUMBER, _NEW_OTHER = 25, 5
# The extra points for held dice that may become a first entry.
_NEW_GROUP = 2
# The lowest number that is worth holding for its points, and what is too good to throw away.
_HIGH, _ENOUGH = 3, 20


@final
class KillerTrainer(Trainer[Position]):
    habits: ClassVar[Mapping[str, Translatable]] = {
        "stops": Translatable("You write too early, when another roll would pay."),
        "rolls": Translatable("You roll again when the dice are good enough."),
        "holds-many": Translatable("You hold too many dice."),
        "holds-few": Translatable("You hold too few dice."),
        "points": Translatable("You take the points when a new category is worth more."),
        "closes": Translatable("You close categories too early."),
    }

    def __init__(self, game: Killer) -> None:
        self._game = game

    def habit(self, state: Position, move: str, best: str) -> str | None:
        (verb, *words), (better_verb, *better_words) = move.split(), best.split()
        if verb != better_verb:
            return "rolls" if verb == "keep" else "stops"
        if verb == "keep":
            more = len(words) - len(better_words)
            return ("holds-many" if more > 0 else "holds-few") if more else None
        seat = state.status.seat
        after, better = (self._game.apply(state, each)[1] for each in (move, best))
        if better.scored[seat] & ~after.scored[seat]:
            return "points"
        return "closes" if after.closed & ~better.closed else None

    def tips(self) -> list[Tip]:
        write = Tip(
            Translatable(
                "Write for the most points. Count {number} extra for your first entry in a "
                "number, and {other} for your first in any other category."
            ),
            number=_NEW_NUMBER,
            other=_NEW_OTHER,
        )
        if not self._game.may_hold:
            again = Translatable("Roll again if that comes to less than {points}.")
            return [write, Tip(again, points=_ENOUGH)]
        collect = Translatable(
            "While you have a roll left, hold the number that adds up to most, unless it is "
            "closed. Count {extra} extra for two or more of a number that you have not scored in."
        )
        high = Translatable(
            "Also hold every die of {face} or more that you can write on its own. Roll the rest."
        )
        settle = Translatable("If all your numbers are closed, hold the dice that you could write.")
        return [Tip(collect, extra=_NEW_GROUP), Tip(high, face=_HIGH), Tip(settle), write]

    def by_the_rule(self, state: Position) -> str:
        writing = max(self._game.writings(state), key=lambda each: _worth(state, each))
        if state.hand.rolls_left:
            if not self._game.may_hold:
                if _worth(state, writing) < _ENOUGH:
                    return "keep"
            elif len(held := self._held(state, writing)) < DICE:
                return spell("keep", held)
        return scoring.spell_writing(writing)

    def _held(self, state: Position, writing: scoring.Writing) -> Dice:
        dice, access = state.hand.dice, self._game.access(state, state.status.seat)
        groups = [(face,) * dice.count(face) for face in dice if state.missing(face - 1)]

        def worth(group: Dice) -> tuple[int, Dice]:
            is_new = len(group) > 1 and _is_new(state, group[0] - 1)
            return sum(group) + _NEW_GROUP * is_new, group

        held = max(groups, key=worth, default=[die for each in writing for die in each.dice])
        alone = {f for f in dice if f >= _HIGH and access.admits(scoring.Entry(f - 1, (f,)))}
        return (*(die for die in held if die not in alone), *(die for die in dice if die in alone))


def _is_new(state: Position, category: int) -> bool:
    return state.status.seat in state.missing(category)


def _worth(state: Position, writing: scoring.Writing) -> int:
    new = scoring.mask(writing) & ~state.scored[state.status.seat]
    numbers, others = (new & scoring.NUMBERS).bit_count(), (new & ~scoring.NUMBERS).bit_count()
    return scoring.points(writing) + _NEW_NUMBER * numbers + _NEW_OTHER * others


TRAINER = KillerTrainer
