"""Why a round was lost, and what a claim or an answer risks, in the games with a cup."""

from collections.abc import Iterator

from terning.engine.events import Common, Events, Kind, first_of
from terning.games.cup.position import (
    ACCEPT,
    ANSWER,
    CHALLENGE,
    NO_CLAIM,
    Happened,
    Loss,
    Position,
)
from terning.games.cup.rules import CupGame
from terning.games.cup.scoring import BEST
from terning.games.cup.view import CupView
from terning.ui.table.explainer import Explainer, Names, Reason, how_often
from terning.ui.table.view import Scene
from terning.ui.words import _, ngettext

_CALLS = (Happened.STAND, Happened.CLAIM, Happened.PASS, Common.REVEAL)
_NEWS = (Happened.BLIND, Happened.CHALLENGE, Happened.RESTART, Happened.OUT)


class CupExplainer(Explainer[Position]):
    game: CupGame
    view: CupView

    def position(self, scene: Scene[Position]) -> Iterator[Reason]:
        state = scene.state
        if state.standing == NO_CLAIM:
            yield self.order()
            return
        yield from self._claiming(state)
        if state.phase == ANSWER:
            yield self._challenge(scene)
        yield self.order()

    def played(self, names: Names, before: Position, events: Events) -> Iterator[Reason]:
        for event in events:
            if event.kind in _CALLS or event.kind in _NEWS:
                dice = event.dice if event.kind in _CALLS else ()
                yield self.told(names, event)._replace(dice=dice)
            elif event.kind is Happened.LOST:
                yield from self.deciding(before, events, event.how)
                yield self.told(names, event)._replace(points=event.points)

    def prospects(self, scene: Scene[Position], move: str) -> Iterator[Reason]:
        if move == CHALLENGE:
            yield self._challenge(scene)
            yield self.reaching(scene.state.standing)
        elif move == ACCEPT:
            yield from self._claiming(scene.state)
        elif passed := self.view.try_move(scene, move).causes(Happened.PASS):
            yield self.reaching(self.game.ranking.rank_of(passed.dice))
        else:
            yield from super().prospects(scene, move)

    def order(self) -> Reason:
        best = [rank for rank in (BEST, BEST - 1) if len(set(self.game.ranking.throws[rank])) > 1]
        return Reason(
            _(
                "From the top: {best}, then the doubles, then the rest by their higher die.",
                best=", ".join(map(self.view.throw, best)),
            )
        )

    def reaching(self, rank: int) -> Reason:
        ranking = self.game.ranking
        often = how_often(1 - ranking.below[rank])
        words = _(
            "One roll gives {throw} or better {often}.", throw=self.view.throw(rank), often=often
        )
        return Reason(words, ranking.throws[rank])

    def beats(self, higher: int, lower: int) -> Reason:
        throw = self.view.throw
        words = _("{higher} beats {lower}.", higher=throw(higher), lower=throw(lower))
        return Reason(f"{words[0].upper()}{words[1:]} {self.order().words}")

    def _claiming(self, state: Position) -> Iterator[Reason]:
        standing = self.view.throw(state.standing)
        if not (legal := self.game.claimable(state.standing)):
            yield Reason(
                _("Nothing beats {throw}, so the claim cannot be accepted.", throw=standing)
            )
            return
        words = _(
            "After {throw}, the lowest claim is {lowest}. Whoever rolls less must bluff.",
            throw=standing,
            lowest=self.view.throw(legal[0]),
        )
        yield Reason(words)
        yield self.reaching(legal[0])

    def _challenge(self, scene: Scene[Position]) -> Reason:
        claim = scene.state.calls[-1]
        words = _(
            "If the cup hides {throw} or better, a challenge costs you {yours}. "
            "If not, it costs {name} {theirs}.",
            throw=self.view.throw(claim.rank),
            name=scene.names[claim.seat],
            yours=_lives(self.game.cost(claim.rank, true=True)),
            theirs=_lives(self.game.cost(claim.rank, true=False)),
        )
        return Reason(words)

    def deciding(self, before: Position, events: Events, how: Kind | None) -> Iterator[Reason]:
        """The reasons that decided who lost the round."""
        shown, claimed = first_of(Common.REVEAL, events), before.standing
        if how is Loss.TOLD:
            yield Reason(_("The turn was typed in, so the app has not seen its dice."))
        elif shown and claimed != NO_CLAIM:
            rank = self.game.ranking.rank_of(shown.dice)
            if rank != claimed:
                yield self.beats(max(rank, claimed), min(rank, claimed))
            if first_of(Happened.DOUBLE, events):
                yield Reason(
                    _(
                        "With a claim of {throw}, two lives were at stake.",
                        throw=self.view.throw(claimed),
                    )
                )


def _lives(count: int) -> str:
    return ngettext("{count} life", "{count} lives", count)
