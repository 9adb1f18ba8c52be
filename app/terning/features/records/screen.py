"""The family's records, for each set of rules that has been played."""

from terning.features.records import parts
from terning.features.records.bests import Bests, bests_in
from terning.features.records.careers import has_guests
from terning.storage.summaries import GameSummary
from terning.ui import tags as h
from terning.ui.parts import card
from terning.ui.past_games import Statistics, nothing_yet
from terning.ui.picker import named
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.words import _


class Records(Statistics):
    route = "#/records"

    def title(self) -> str:
        return _("Records")

    def count(self, summaries: list[GameSummary]) -> None:
        self.app.games_list = self.route
        self._summaries, self._has_guests = summaries, has_guests(summaries)
        self._guests = parts.with_guests(self.app.store)
        self._sets = bests_in(summaries, guests=self._guests)

    @parts.GUESTS.handler
    def count_guests(self, ticked: str) -> None:
        parts.set_count_guests(self.app.store, bool(ticked))
        self.count(self._summaries)

    def findings(self) -> Node:
        guests = self._has_guests and card("", parts.guest_switch(self._guests), kind="choice")
        if not self._sets:
            text = _("Finish a game with your names on the pad, and the records appear here.")
            return [guests, nothing_yet(text)]
        how = _("Only games under the same rules are compared. Computers set no records.")
        return [guests, list(map(self._card, self._sets)), h.p(".aside-note")[how]]

    def _card(self, bests: Bests) -> Node:
        date = self.app.device.local_date
        tiles = [
            parts.record_tile(
                measure, best, date(best.game.updated), list(map(named, best.holders))
            )
            for measure in bests.measures
            if (best := bests.family.get(measure))
        ]
        games = parts.rules_and_game_count(bests.like, bests.games)
        heading = h.div(".set-heading")[h.h2[title_of(bests.like.game)], games]
        return card("", heading, h.ul(".records")[tiles])
