"""Why a throw wins or loses in Mexico's open play. `CupExplainer` covers bluffing."""

from collections.abc import Iterator
from typing import final

from terning.engine.events import Events, Kind, first_of
from terning.games.cup.explainer import CupExplainer
from terning.games.cup.position import Happened, Loss, Position
from terning.games.mexico import words
from terning.games.mexico.rules import KEEP, STAND, Mexico
from terning.games.mexico.scoring import RANKING
from terning.ui.table.explainer import Names, Reason, how_often
from terning.ui.table.view import Scene
from terning.ui.words import _, ngettext


@final
class MexicoExplainer(CupExplainer):
    game: Mexico

    def position(self, scene: Scene[Position]) -> Iterator[Reason]:
        state = scene.state
        if not self.game.in_the_open:
            yield from super().position(scene)
            return
        if state.dice:
            yield Reason(words.standing(self.game, state), state.dice[::-1])
        yield Reason(self._limit(state))
        if state.dice and state.rolls < state.limit:
            yield _another_roll(state)
        yield self.order()

    def played(self, names: Names, before: Position, events: Events) -> Iterator[Reason]:
        yield from super().played(names, before, events)
        if tied := [names[each.seat] for each in events if each.kind is Happened.ROLL_OFF]:
            yield Reason(words.roll_off(tied, begins=True))

    def prospects(self, scene: Scene[Position], move: str) -> Iterator[Reason]:
        state = scene.state
        if move == KEEP:
            yield _another_roll(state)
        elif move == STAND:
            yield Reason(words.standing(self.game, state))
            if len(state.waiting) > 1:
                yield self.reaching(RANKING.rank_of(state.dice))
        else:
            yield from super().prospects(scene, move)

    def deciding(self, before: Position, events: Events, how: Kind | None) -> Iterator[Reason]:
        if how is not Loss.LOWEST:
            yield from super().deciding(before, events, how)
            return
        stood = first_of(Happened.STAND, events)
        ranks = [call.rank for call in before.calls]
        ranks = sorted({*ranks, RANKING.rank_of(stood.dice)} if stood else set(ranks))
        if len(ranks) > 1:
            yield self.beats(ranks[1], ranks[0])
        if first_of(Happened.DOUBLE, events):
            yield Reason(
                _("If anyone stands on a Mexico, the round costs two lives, however many do.")
            )

    def _limit(self, state: Position) -> str:
        if state.tied:
            return _("In a roll-off, each player rolls once.")
        if self.game.leads(state):
            return _(
                "The first player rolls both dice up to three times, and stands on the last roll."
            )
        return ngettext(
            "The first player rolled once, so nobody may roll more.",
            "The first player rolled {count} times, so nobody may roll more.",
            state.limit,
        )


def _another_roll(state: Position) -> Reason:
    rank = RANKING.rank_of(state.dice)
    return Reason(
        _(
            "Another roll takes the place of {throw}. Better: {better}. Worse: {worse}.",
            throw=words.throw(rank),
            better=how_often(1 - RANKING.below[rank + 1]),
            worse=how_often(RANKING.below[rank]),
        )
    )


EXPLAINER = MexicoExplainer
