"""Where a duel begins, with the tallies and the duels so far."""

from terning.features.duels.model import DUELS, GAMES, Duel, keep, tallies
from terning.features.duels.results import tally_lines
from terning.features.duels.sending import score_words
from terning.features.setup.line_up import new_id
from terning.features.setup.rules_draft import RulesDraft
from terning.games.registry import open_game
from terning.ui import tags as h
from terning.ui.actions import Action, Tappable, one_of
from terning.ui.parts import button, card, page, row
from terning.ui.screen import Query, Screen
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.who_plays import WhoPlays, solo_player
from terning.ui.words import _

BEGIN = Action("begin_duel", one_of(*GAMES))

_ID_LENGTH, _LISTED = 8, 20


class Duels(Screen):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        self._who = WhoPlays(app)
        self.storage_changed()

    def storage_changed(self) -> None:
        begun = (each for each in DUELS.every(self.app.store.texts).values() if each.tries)
        self._duels = sorted(begun, key=lambda each: each.started, reverse=True)

    def parts(self) -> list[Tappable]:
        return [self._who]

    def title(self) -> str:
        return _("Duel")

    def draw(self) -> Node:
        person = solo_player(self.app)
        about = h.p[_("Play a game alone, and send a link. Your friend gets the same dice.")]
        games = (
            person
            and h.div(".duel-games")[
                [button(title_of(game), BEGIN(game), kind="main") for game in GAMES]
            ]
        )
        ids = self.app.store.people.ids_of(person) if person else []
        found = tallies(self._duels, ids).values()
        duels = h.ul(".duel-list")[[_listed(each) for each in self._duels[:_LISTED]]]
        return page(
            self.title(),
            card("", about, games),
            self._who.question(),
            row(self._who.button()),
            bool(self._duels)
            and card(_("Duels so far"), person and tally_lines(person.label, found), duels),
            back="#/more",
            kind="narrow duel",
        )

    @BEGIN.handler
    def begin(self, game: str) -> None:
        rules = open_game(game, RulesDraft(self.app.store, game).chosen)
        duel = keep(self.app.store, Duel(new_id(self.app)[:_ID_LENGTH], rules))
        self.app.go(f"#/duel-game/{duel.id}")


def _listed(duel: Duel) -> Node:
    tries = [
        f"{each.name}: {score_words(duel, each) if each.done else '…'}"
        for each in duel.tries.values()
    ]
    return h.li[
        h.a(href=f"#/duel/{duel.id}")[h.b[title_of(duel.rules.key)], " ", h.span[" · ".join(tries)]]
    ]
