"""Habits in 10 000 and Farkle, and a rule of thumb worked out from the table's own scoring."""

from collections.abc import Mapping
from functools import cached_property
from typing import ClassVar, NamedTuple, final

from terning.analysis.trainer import Figures, Tip, Trainer
from terning.engine.errors import Translatable
from terning.games.ten_thousand.analysis.habits import Habits
from terning.games.ten_thousand.analysis.plan import choices
from terning.games.ten_thousand.position import DICE, STEP, Position
from terning.games.ten_thousand.rules import TenThousand

# In steps: the stake at which the dice left are given their worth, and the highest worth naming.
_EARLY, _HIGHEST = 4, 100


class Line(NamedTuple):
    """The rule of thumb's figures for one number of dice left, in points. None means never."""

    worth: int
    bank_from: int | None
    inherit_from: int | None


@final
class TenThousandTrainer(Trainer[Position]):
    habits: ClassVar[Mapping[str, Translatable]] = {
        "banks-1": Translatable("You bank too early with one die left."),
        "banks-2": Translatable("You bank too early with two dice left."),
        "banks-3": Translatable("You bank too early with three dice left."),
        "banks-4": Translatable("You bank too early with four dice left."),
        "banks-5": Translatable("You bank too early with five dice left."),
        "banks-6": Translatable("You bank too early when all six dice have scored."),
        "rolls-1": Translatable("You risk too much with one die left."),
        "rolls-2": Translatable("You risk too much with two dice left."),
        "rolls-3": Translatable("You risk too much with three dice left."),
        "rolls-4": Translatable("You risk too much with four dice left."),
        "rolls-5": Translatable("You risk too much with five dice left."),
        "rolls-6": Translatable("You risk too much when all six dice have scored."),
        "keeps-many": Translatable("You set aside too many dice, and have too few left to roll."),
        "keeps-few": Translatable("You roll dice again that were worth setting aside."),
        "inherit": Translatable("You take over points that are not worth the risk."),
        "fresh": Translatable("You start afresh when taking over would pay."),
    }

    def __init__(self, game: TenThousand) -> None:
        self._game, self._habits = game, Habits(game)
        # These rules mean nothing to a player who is alone. A game for two takes longer to judge.
        self.players, self.games = (2, 30) if game.piggyback or game.last_round else (1, 50)

    def habit(self, state: Position, move: str, best: str) -> str | None:
        if self._game.offer(state):
            return move
        every = {each.move: each for each in choices(self._game, state)}
        made, better = every[move], every[best]
        if made.banks:
            return None if better.banks else f"banks-{better.left}"
        if better.banks:
            return f"rolls-{made.left}"
        if len(made.dice) == len(better.dice):
            return None
        return "keeps-many" if len(made.dice) > len(better.dice) else "keeps-few"

    def tips(self) -> list[Tip]:
        game = self._game
        inherit = Translatable(
            "Take over the last player's points if they reach the figure in the table."
        )
        finish = Translatable("If you can reach {target}, bank.")
        exact = Translatable("Never take dice that carry you past {target}, if you have a choice.")
        chase = Translatable("In the last round, roll on until you have enough.")
        choose = Translatable(
            "For each way to set dice aside, add its points to the worth of the dice left. "
            "Choose the highest sum."
        )
        bank = Translatable(
            "If the turn's points then reach the figure in the table, and you may bank, "
            "take all that scores and bank. Otherwise roll on."
        )
        tips = [
            game.piggyback and Tip(inherit),
            Tip(finish, target=game.target),
            game.exact and Tip(exact, target=game.target),
            game.last_round and Tip(chase),
            Tip(choose),
            Tip(bank),
        ]
        return [tip for tip in tips if tip]

    def figures(self) -> Figures:
        heads = [
            Translatable("Dice left"),
            Translatable("They are worth"),
            Translatable("Bank from"),
            Translatable("Take over from"),
        ]
        shown = len(heads) - (not self._game.piggyback)
        return Figures(heads[:shown], [(n, *line)[:shown] for n, line in self._lines.items()])

    def by_the_rule(self, state: Position) -> str:
        game, lines = self._game, self._lines
        if offer := game.offer(state):
            fits = not game.overshoots(state, offer.points + STEP)
            pays = _reaches(offer.points, lines[offer.left].inherit_from)
            return "inherit" if fits and pays else "fresh"
        need = game.needed_to_win(state) or game.short_of_target(state)
        keeps, banks = self._habits.candidates(state, need)
        keep = max(keeps, key=lambda each: each.stake + lines[each.left].worth, default=None)
        if keep and not (banks and _reaches(keep.stake, lines[keep.left].bank_from)):
            return keep.move
        return max(banks, key=lambda each: each.stake).move

    @cached_property
    def _lines(self) -> dict[int, Line]:
        """The figures by dice left, from the turn with the most points on average after entry."""
        game = self._game
        # Far from the target, which the tips deal with on their own.
        entered = game.start(1)._replace(entered=(True,))
        turn = self._habits.points_turn(entered, 10 * _HIGHEST * STEP)
        stakes, fresh = range(max(game.min_bank // STEP, 1), _HIGHEST), turn.rolling(DICE, 0)

        def line(left: int) -> Line:
            must_roll = left == DICE and game.hot_dice == "must-roll"
            banks = (s for s in stakes if s >= turn.rolling(left, s) and not must_roll)
            inherits = (s for s in stakes if turn.rolling(left, s, inherited=True) > fresh)
            worth = max(round(turn.rolling(left, _EARLY)) - _EARLY, 0)
            bank, inherit = next(banks, None), next(inherits, None)
            return Line(worth * STEP, bank and bank * STEP, inherit and inherit * STEP)

        return {left: line(left) for left in range(1, DICE + 1)}


def _reaches(points: int, limit: int | None) -> bool:
    return limit is not None and points >= limit


TRAINER = TenThousandTrainer
