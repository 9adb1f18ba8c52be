"""Habits in Yatzy and Maxi Yatzy, and a rule of thumb."""

from collections.abc import Iterator, Mapping
from typing import ClassVar, final

from terning.analysis.trainer import Figures, Tip, Trainer
from terning.engine.dice import FACES, Dice, read_dice, spell
from terning.engine.errors import Translatable
from terning.games.yatzy.rules import PadGame, Position
from terning.games.yatzy.scoring import UPPER

# The points to aim for in each lower box, with five dice and with six.
_PAR = {
    "one-pair": (7, 9),
    "two-pairs": (12, 15),
    "three-pairs": (0, 9),
    "three-alike": (9, 12),
    "four-alike": (5, 11),
    "five-alike": (0, 5),
    "small-straight": (1, 3),
    "large-straight": (3, 6),
    "full-straight": (0, 4),
    "full-house": (9, 14),
    "villa": (0, 5),
    "tower": (0, 5),
    "chance": (22, 26),
    "yatzy": (4, 6),
}
_STRAIGHTS = {"large-straight": FACES[1:], "small-straight": FACES[:-1], "full-straight": FACES}
# The boxes that take several groups of like dice, and those that take one.
_HOUSES = ("full-house", "three-pairs", "villa", "tower")
_ALIKE = ("one-pair", "three-alike", "four-alike", "five-alike", "yatzy")
_HIGH = 5


@final
class PadTrainer(Trainer[Position]):
    habits: ClassVar[Mapping[str, Translatable]] = {
        "stops": Translatable("You write too early, when another roll would pay."),
        "rolls": Translatable("You roll again when the dice are good enough."),
        "holds-many": Translatable("You hold too many dice."),
        "holds-few": Translatable("You hold too few dice."),
        "holds-other": Translatable("You collect the wrong number."),
        "straights": Translatable("You chase straights too often."),
        "chance": Translatable("You use up Chance too easily."),
        "lower": Translatable("You write below the line when the upper boxes need the dice."),
        "upper": Translatable("You fill the upper boxes when a lower one would pay more."),
        "no-zero": Translatable("You spoil a good box rather than strike out a hard one."),
    }
    players = 1

    def __init__(self, game: PadGame) -> None:
        self._game, self._pad = game, game.pad

    def habit(self, state: Position, move: str, best: str) -> str | None:
        (verb, *words), (better_verb, *better_words) = move.split(), best.split()
        if verb != better_verb:
            return "rolls" if verb == "keep" else "stops"
        if verb == "keep":
            return _holding_habit(read_dice(words), read_dice(better_words))
        box, better = self._pad.read(words), self._pad.read(better_words)
        points, dice = self._pad.points, state.hand.dice
        if self._pad.boxes[box] == "chance":
            return "chance"
        if better >= UPPER and points(box, dice) and not points(better, dice):
            return "no-zero"
        if (box < UPPER) == (better < UPPER):
            return None
        return "upper" if box < UPPER else "lower"

    def tips(self) -> list[Tip]:
        steps = [
            Translatable("Three or more alike of a number whose upper box is empty: hold them."),
            Translatable(
                "Write at once if the dice make a yatzy, a straight or a house that you need."
            ),
            Translatable(
                "A pair of a number whose upper box is empty: hold it. Of two, the higher."
            ),
            Translatable("One die short of a straight that you need: roll for it."),
            Translatable("Two pairs or more, and a house or two pairs to fill: hold the pairs."),
            Translatable(
                "Otherwise hold the number that you have most of. Count one extra if its upper "
                "box is empty, and prefer the higher."
            ),
            Translatable(
                "With no box left for dice alike, hold what fits a straight. "
                "For Chance alone, hold 5s and 6s."
            ),
        ]
        if self._game.forced:
            last = Translatable("The order is forced, so only the next box counts as empty.")
        elif self._game.bonus:
            last = Translatable(
                "Write where the dice beat the figure in the table by most, or miss it by least. "
                "In the upper boxes the difference counts double, for the bonus."
            )
        else:
            last = Translatable(
                "Write where the dice beat the figure in the table by most, or miss it by least."
            )
        return [Tip(each) for each in (*steps, last)]

    def figures(self) -> Figures | None:
        if self._game.forced:
            return None
        rows = [(title, self._par(box)) for box, title in enumerate(self._pad.titles)]
        return Figures([Translatable("Box"), Translatable("Ask for")], rows)

    def by_the_rule(self, state: Position) -> str:
        pad, dice, boxes = self._pad, state.hand.dice, self._game.writable(state.card)
        if state.hand.rolls_left:
            held = next(self._holds(dice, {pad.boxes[box] for box in boxes}))
            if held != dice:
                return spell("keep", held)
        return pad.spell(max(boxes, key=lambda box: self._over_par(box, dice)))

    def _holds(self, dice: Dice, empty: set[str]) -> Iterator[Dice]:
        """The dice that each tip would hold, in order, for the tips that apply."""
        pad = self._pad
        wanted = {face for face in FACES if pad.boxes[face - 1] in empty}
        groups = [(face,) * dice.count(face) for face in wanted]
        group = max(groups, key=lambda each: (len(each), each), default=())
        if len(group) >= 3:
            yield group
        if any(pad.counted(name, dice) for name in empty & {"yatzy", *_STRAIGHTS, *_HOUSES}):
            yield dice
        if len(group) == 2:
            yield group
        runs = {
            tuple(face for face in faces if face in dice): len(faces)
            for name, faces in _STRAIGHTS.items()
            if name in empty
        }
        yield from (run for run, size in runs.items() if len(run) == size - 1)
        paired = tuple(face for face in dice if dice.count(face) > 1)
        for_pairs = empty & {"two-pairs", *_HOUSES}
        if len(set(paired)) > 1 and for_pairs:
            yield paired
        if useful := set(FACES) if for_pairs or empty.intersection(_ALIKE) else wanted:
            most = max(useful, key=lambda face: (dice.count(face) + (face in wanted), face))
            yield (most,) * dice.count(most)
        yield max(runs, key=len, default=tuple(face for face in dice if face >= _HIGH))

    def _par(self, box: int) -> int:
        if box < UPPER:
            return int((self._pad.dice - 2.5) * (box + 1))
        return _PAR[self._pad.boxes[box]][self._pad.dice - 5]

    def _over_par(self, box: int, dice: Dice) -> int:
        doubled = box < UPPER and self._game.bonus
        return (self._pad.points(box, dice) - self._par(box)) * (2 if doubled else 1)


def _holding_habit(held: Dice, better: Dice) -> str:
    if _is_run(held) and not _is_run(better):
        return "straights"
    if held and better and not set(held) & set(better):
        return "holds-other"
    if len(held) == len(better):
        return "holds-other"
    return "holds-many" if len(held) > len(better) else "holds-few"


def _is_run(held: Dice) -> bool:
    return len(set(held)) == len(held) >= 3


TRAINER = PadTrainer
