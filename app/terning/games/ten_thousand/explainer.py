"""Why dice score, bust or cannot be banked in 10 000 and Farkle."""

from collections.abc import Iterator
from typing import final

from terning.engine.dice import Dice, spell, without
from terning.engine.events import Common, Events, first_of
from terning.games.ten_thousand.analysis.throws import throws_for
from terning.games.ten_thousand.analysis.turn import Payoff, TurnValues
from terning.games.ten_thousand.position import STEP, Happened, Position, TurnEnd
from terning.games.ten_thousand.rules import TenThousand
from terning.games.ten_thousand.scoring import (
    NOTHING,
    Combination,
    Scoring,
    best_split,
    bust_chance,
    scoring_selections,
)
from terning.games.ten_thousand.terms import combination_name
from terning.ui.dice_words import in_words
from terning.ui.table.explainer import Explainer, Names, Reason, how_often
from terning.ui.table.view import Scene
from terning.ui.table.winning import ending_words
from terning.ui.words import _, ngettext

_TOLD_AS_NEWS = (Happened.INHERIT, Happened.HOT_DICE, Happened.PENALTY)


@final
class TenThousandExplainer(Explainer[Position]):
    game: TenThousand

    def position(self, scene: Scene[Position]) -> Iterator[Reason]:
        state = scene.state
        if state.stake:
            yield Reason(_("At stake from before this roll"), points=state.stake)
        if state.dice:
            yield from self._scores(state.dice)
            yield Reason(_("To roll on, set aside at least one die, and only dice that score."))
        yield from map(Reason, self._limits(state))
        if scene.real_dice and self.game.between_turns(state):
            yield Reason(_("Points come in steps of {step}, so every total does.", step=STEP))

    def played(self, names: Names, before: Position, events: Events) -> Iterator[Reason]:
        kept, rolled = first_of(Common.KEEP, events), first_of(Common.ROLL, events)
        if kept:
            yield from self._scores(kept.dice)
        if ending := first_of(Common.TURN, events):
            if ending.how is TurnEnd.OVERSHOOT:
                yield Reason(self._exact_target(before))
            elif not (kept or rolled):
                yield Reason(_("The turn was typed in, so the app has not seen its dice."))
            elif rolled and ending.how is not TurnEnd.SIX_ONES:
                yield from self._scores(rolled.dice)
            yield self.told(names, ending)
            if rolled and ending.how is Common.BUST and before.stake:
                yield Reason(_("A bust loses the points of the whole turn."), points=-before.stake)
        yield from (self.told(names, each) for each in events if each.kind in _TOLD_AS_NEWS)

    def prospects(self, scene: Scene[Position], move: str) -> Iterator[Reason]:
        state, (_move, after, events) = scene.state, self.game.apply(scene.state, move)
        if kept := first_of(Common.KEEP, events):
            yield from self._scores(kept.dice)
        if not (ending := first_of(Common.TURN, events)):
            yield Reason(self._risk(after))
            return
        total = after.status.scores[scene.seat]
        values = {"points": ending.points, "total": total}
        # In a last round, a bank that does not take the lead is a sure loss.
        falls_short = state.reached and scene.seat not in self.game.leaders(after)
        if ending.how is TurnEnd.OVERSHOOT:
            yield Reason(self._exact_target(state))
        elif after.status.over or falls_short:
            yield Reason(_("{points} go on the pad, which makes {total}.", **values))
        else:
            yield Reason(_("No risk: {points} go on the pad, which makes {total}.", **values))
        if after.status.over:
            yield Reason(ending_words(after.status, scene.seat))
        elif falls_short:
            yield Reason(_("That is not enough to win, and this is your last turn."))

    def _scores(self, dice: Dice) -> Iterator[Reason]:
        scoring = self.game.scoring
        best, points = _best_of(scoring, dice)
        for each in best_split(scoring, best):
            yield Reason(_how(scoring, each), each.dice, each.points)
        if idle := without(dice, best):
            yield Reason(
                _("Only 1s and 5s score alone. Other numbers need three alike in one roll."),
                idle,
                0,
            )
        if (usual := _best_of(type(self.game)({}).scoring, dice)[1]) != points:
            yield Reason(
                _("That is this table's rule. The standard rules give {points}.", points=usual)
            )

    def _limits(self, state: Position) -> Iterator[str]:
        game, least = self.game, self.game.least_bank(state)
        best = _best_of(game.scoring, state.dice)[0]
        if least and least == game.entry_due(state):
            yield _("Your first bank must be at least {entry}.", entry=least)
        elif least:
            yield _("At this table you must have at least {least} to bank.", least=least)
        if game.hot_dice == "must-roll" and best and best == state.dice:
            yield _("At this table, all six dice must be rolled again once they have scored.")
        if game.exact:
            yield self._exact_target(state)
        elif needed := game.needed_to_win(state):
            yield _("This is the last round. It takes {points} to go ahead.", points=needed)
        if game.to_roll(state):
            yield self._risk(state)
        elif game.offer(state):
            yield _("If you take over: {risk}", risk=self._risk(game.apply(state, "inherit")[1]))
        else:
            kept = game.apply(state, spell("keep", best))[1]
            yield _("If you set aside {dice}: {risk}", dice=in_words(best), risk=self._risk(kept))

    def _exact_target(self, state: Position) -> str:
        return _(
            "At this table {target} must be hit exactly. "
            "A bank of more than {points} counts nothing.",
            target=self.game.target,
            points=self.game.short_of_target(state),
        )

    def _risk(self, state: Position) -> str:
        """Sentences on how often the next roll busts, and what it may lose and gain."""
        game, count = self.game, self.game.to_roll(state)
        busts, rolls = bust_chance(game.scoring, count)
        odds = ngettext(
            "{count} die busts {often}.",
            "{count} dice bust {often}.",
            count,
            often=how_often(busts / rolls),
        )
        if game.overshoots(state, state.stake):
            return f"{odds} " + _("The turn is past the target, so a bank would count nothing.")
        gain = 5 * round(_gain(game.scoring, count) / 5)
        # What a bust would score: the points that are safe, or a penalty.
        bust = game.apply(state, spell("roll", NOTHING[:count]))[2]
        risked = state.stake - next(each.points for each in bust if each.kind is Common.TURN)
        if not risked:
            return f"{odds} " + _("You risk nothing, and may gain about {gain}.", gain=gain)
        return f"{odds} " + _(
            "You would risk {risked} to gain about {gain}.", risked=risked, gain=gain
        )


def _best_of(scoring: Scoring, dice: Dice) -> tuple[Dice, int]:
    """The dice that give the most, and their points."""
    return max(scoring_selections(scoring, dice), key=lambda each: each[1], default=((), 0))


def _gain(scoring: Scoring, count: int) -> float:
    """The most that a roll gives, on average over the rolls that score."""
    throw = throws_for(scoring).by_count[count]
    banking_at_once = TurnValues(scoring, "may-roll", Payoff(float, bust=0, least=0, top=0, win=0))
    return banking_at_once.rolling(count, 0) * STEP / (1 - throw.bust - throw.wins)


def _how(scoring: Scoring, combination: Combination) -> str:
    name, (kind, dice, points) = combination_name(combination), combination
    if kind == "singles" and len(dice) > 1:
        return _("{name}: {points} each", name=name, points=points // len(dice))
    if kind != "alike":
        return name
    triple = scoring.alike(dice[0], 3)
    if len(dice) == 3:
        return name if dice[0] == 1 else f"{name}: {dice[0]}\u00a0×\u00a0{triple // dice[0]}"
    if scoring.multiples and points == triple * (times := scoring.multiples[len(dice) - 4]):
        return _(
            "{name}: {times} times the {points} for three", name=name, times=times, points=triple
        )
    return name


EXPLAINER = TenThousandExplainer
