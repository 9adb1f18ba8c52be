"""Which of a person's mistakes to practise now."""

from datetime import date
from typing import NamedTuple

from terning.engine.errors import BadSave
from terning.engine.match import Match
from terning.features.training.drills import Drill, Drills
from terning.features.training.studies import Studies
from terning.features.training.study import slip_key
from terning.storage.store import Store

ROUND = 5
# No new drill is begun while this many are still to be mastered.
MOST_AT_ONCE = 10


class Standing(NamedTuple):
    # The next round, by key, the easiest first: those that are due, and the costliest new ones.
    round: dict[str, Drill]
    learning: int
    mastered: int
    # The days until the next drill is due, if any is waiting.
    days_left: int | None


class Training:
    def __init__(self, store: Store, studies: Studies) -> None:
        self.studies, self._drills = studies, Drills(store, studies.person)

    def standing(self, today: date) -> Standing:
        stored, offered = self._drills.all(), self._offered()
        learning = {}
        for key, drill in stored.items():
            # An import may have given the same game another id.
            source = offered.get(key, drill).source
            if not drill.mastered and source in self.studies.sources:
                learning[key] = drill._replace(source=source)
        days = {key: drill.days_left(today) for key, drill in learning.items()}
        due = sorted((key for key in days if not days[key]), key=lambda k: learning[k].answered)
        new = [key for key in offered if key not in stored][: max(MOST_AT_ONCE - len(learning), 0)]
        ranks = {key: rank for rank, key in enumerate(offered)}
        easiest_first = sorted([*due, *new][:ROUND], key=lambda key: ranks.get(key, len(ranks)))
        return Standing(
            {key: learning.get(key) or offered[key] for key in easiest_first},
            len(learning),
            sum(drill.mastered for drill in stored.values()),
            min(filter(None, days.values()), default=None),
        )

    def game_of(self, key: str, drill: Drill) -> Match | None:
        """A drill's game, or None if a correction removed the mistake; the drill is deleted."""
        try:
            *_, match = self.studies.open(self.studies.sources[drill.source])
            if drill.place < len(match.steps) and slip_key(match, drill.place) == key:
                return match
        except BadSave:
            pass
        self._drills.remove(key)
        return None

    def answer(self, key: str, drill: Drill, right: bool, now: str, today: date) -> Drill:
        """Store an answer on top of the stored drill, which another tab may have changed."""
        drill = (self._drills.get(key) or drill).after(right, now, today)
        self._drills.save(key, drill)
        return drill

    def _offered(self) -> dict[str, Drill]:
        """A new drill for each mistake in the studied games, by key, the costliest first."""
        slips = [(slip, source) for source, study in self.studies.found() for slip in study.slips]
        slips.sort(key=lambda pair: -pair[0].relative_cost)
        return {slip.key: Drill(source.id, slip.place) for slip, source in slips}
