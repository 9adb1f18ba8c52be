"""A game whose moves are in an archive file: its result, and the way to bring them back."""

from terning.engine.errors import BadSave
from terning.features.backup.archive import archived_on
from terning.features.backup.importing import Importing
from terning.features.history.screen import result_of
from terning.formats.fields import MOST_BYTES
from terning.ui import tags as h
from terning.ui.actions import Action
from terning.ui.parts import button, card, page, row
from terning.ui.screen import Query, Screen
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.words import _

BRING_BACK = Action("bring_back")
DELETE = Action("delete")


class ArchivedGame(Screen):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        if not (game := app.store.summary(name)):
            raise BadSave("That game is not saved on this device.")
        self._game, self._since = game, archived_on(app.store, name)

    def title(self) -> str:
        return title_of(self._game.game)

    def storage_changed(self) -> None:
        if self.app.store.summary(self._game.id) != self._game:
            self.app.reopen()

    def draw(self) -> Node:
        game = self._game
        date = self.app.device.local_date
        about = _("This game's moves are in an archive file. Import it to bring them back.")
        return page(
            self.title(),
            card(date(game.updated), result_of(game), kind="past-game"),
            card(
                _("Archived {date}", date=date(self._since)) if self._since else _("Archived"),
                h.p[about],
                row(
                    button(_("Bring back this game's moves"), BRING_BACK(), "upload", "main"),
                    button(_("Delete"), DELETE(), "bin", "quiet"),
                ),
            ),
            back=self.app.games_list,
            kind="narrow",
        )

    @BRING_BACK.handler
    def bring_back(self) -> None:
        def picked(file: bytes) -> None:
            Importing(self.app, file, only=self._game.id).begin()

        self.app.device.pick_file(MOST_BYTES + 1, self.app.callback(picked))

    @DELETE.handler
    def delete(self) -> None:
        self.app.delete_game(self._game.id, self.app.games_list)
