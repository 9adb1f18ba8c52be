"""Why dice fit a row of Killer's pad, or do not."""

from collections.abc import Iterator
from typing import final

from terning.engine.dice import Dice, outcomes
from terning.engine.events import Common, Events, first_of
from terning.engine.hand import Wrote
from terning.games.killer.help import MUST_SCORE, last_one_words, opening_words
from terning.games.killer.rules import Killer, KillerEvent, Position
from terning.games.killer.scoring import (
    CATEGORIES,
    TITLES,
    Entry,
    entries,
    members,
    points,
    writings,
)
from terning.ui.table.explainer import Explainer, Names, Reason, how_often, rerolling, sum_words
from terning.ui.table.view import Scene
from terning.ui.words import _, listed, number


@final
class KillerExplainer(Explainer[Position]):
    game: Killer

    def position(self, scene: Scene[Position]) -> Iterator[Reason]:
        state = scene.state
        if not scene.to_roll:
            yield from self._fits(state)
            yield Reason(_("Each die counts once, and each row takes one entry a turn."))
            if self.game.must_score:
                yield Reason(_(MUST_SCORE))
            yield rerolling(self.game, state.hand)
        else:
            yield Reason(opening_words(self.game))
        for category in range(len(CATEGORIES)):
            if state.missing(category) == (scene.seat,):
                yield Reason(last_one_words(scene.names[scene.seat], category))

    def played(self, names: Names, before: Position, events: Events) -> Iterator[Reason]:
        ending = first_of(Common.TURN, events)
        if ending and not ending.points:
            yield Reason(self.told(names, ending).words, before.hand.dice)
            yield from self._fits(before)
        for event in events:
            if event.kind is Wrote.ENTRY:
                entry = Entry(CATEGORIES.index(event.name), event.dice)
                yield _scored(entry)
                if event.name in self.game.opened_by(before, events):
                    opens = _(
                        "That opens {category}: from now on, one die is enough.",
                        category=TITLES[event.name],
                    )
                    yield Reason(opens)
            elif event.kind is KillerEvent.CLOSED:
                closes = _(
                    "Everyone has now scored in {category}, so it closes.",
                    category=TITLES[event.name],
                )
                yield Reason(closes)

    def prospects(self, scene: Scene[Position], move: str) -> Iterator[Reason]:
        held = self.view.try_move(scene, move).causes(Common.KEEP)
        if not held:
            yield from super().prospects(scene, move)
            return
        state = scene.state
        now = self._most(state, state.hand.dice)
        results = [
            (self._most(state, held.dice + dice), chance)
            for dice, chance in outcomes(state.hand.size - len(held.dice))
        ]
        yield Reason(
            _(
                "The dice give {points} now, and {mean} on average after the next roll. "
                "Better: {better}. Worse: {worse}.",
                points=now,
                mean=number(sum(most * chance for most, chance in results), 1),
                better=how_often(sum(chance for most, chance in results if most > now)),
                worse=how_often(sum(chance for most, chance in results if most < now)),
            )
        )

    def _most(self, state: Position, dice: Dice) -> int:
        access = self.game.access(state, state.status.seat)
        return points(writings(access, tuple(sorted(dice)), self.game.must_score)[0])

    def _fits(self, state: Position) -> Iterator[Reason]:
        """Explain each row that some of the dice fit: what they give, or why they are barred."""
        access = self.game.access(state, state.status.seat)
        by_size = sorted(entries(state.hand.dice), key=lambda each: (each.category, sum(each.dice)))
        richest = {each.category: each for each in by_size}.values()
        yield from (_scored(each) for each in richest if access.admits(each))
        barred = [each for each in richest if not access.admits(each)]
        closed = [each for each in barred if each.category in members(access.closed)]
        if closed:
            words = _("Closed, since everyone has scored there: {rows}.", rows=_titles(closed))
            yield Reason(words, points=0)
        if unopened := [each for each in barred if each not in closed]:
            words = _("Not opened yet: {rows}.", rows=_titles(unopened))
            dice = tuple(face for each in unopened for face in each.dice)
            yield Reason(f"{words} {opening_words(self.game)}", dice, 0)


def _titles(rows: list[Entry]) -> str:
    return listed(_(TITLES[CATEGORIES[each.category]]) for each in rows)


def _scored(entry: Entry) -> Reason:
    title, dice = TITLES[CATEGORIES[entry.category]], entry.dice
    return Reason(f"{_(title)}: {sum_words(dice)}", dice, sum(dice))


EXPLAINER = KillerExplainer
