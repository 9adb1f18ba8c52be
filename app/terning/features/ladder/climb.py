"""One person on one game's ladder."""

from terning.engine.looks import Opponent
from terning.features.setup.line_up import LineUp, last_line_up, start_or_set_up
from terning.features.setup.rules_draft import RulesDraft
from terning.features.setup.seats import Seat
from terning.games.registry import GAMES, open_game
from terning.storage.climbs import beaten, next_above, under_way
from terning.storage.people import Person
from terning.storage.store import Store
from terning.ui.house_rules import usable
from terning.ui.shell import Shell

LADDERS = [key for key, listing in GAMES.items() if listing.minutes]


def latest_game(store: Store) -> str:
    last = last_line_up(store)
    return last.game if last and last.game in LADDERS else LADDERS[0]


class Climb:
    def __init__(self, app: Shell, game: str, person: Person | None) -> None:
        self._app, self.game, self._person = app, game, person
        self.beaten = beaten(app.store, game, person)
        self.under_way = under_way(app.store, game, person)
        self.next = next_above(self.beaten)

    def play(self, who: Opponent) -> None:
        """Go on with the game against this opponent, or start one."""
        if who in self.under_way:
            self._app.go(f"#/game/{self.under_way[who]}")
        else:
            self._start(who)

    def _start(self, who: Opponent) -> None:
        """Start a game by the table's last rules, unless those are played aloud."""
        store, person = self._app.store, self._person
        last = last_line_up(store)
        rules = (
            last.options if last and last.game == self.game else RulesDraft(store, self.game).chosen
        )
        own = Seat(person.label, person=person.id) if person else Seat()
        options = rules if open_game(self.game, usable(self.game, rules)).has_advice else {}
        start_or_set_up(self._app, LineUp(self.game, [own, Seat(kind=who)], options))
