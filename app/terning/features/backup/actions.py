"""The buttons that back up and import, which any screen may show."""

from terning.formats.fields import MOST_BYTES
from terning.ui.actions import BACKUP, BRING_BACK, EXPORT, IMPORT, PASTE, Tappable
from terning.ui.shell import Shell


class BackupActions(Tappable):
    def __init__(self, app: Shell) -> None:
        self._app = app

    @BACKUP.handler
    def back_up(self) -> None:
        from terning.features.backup.exporting import back_up

        back_up(self._app)

    @EXPORT.handler
    def export(self, game_id: str) -> None:
        from terning.features.backup.exporting import export_games

        export_games(self._app, [game_id])

    @BRING_BACK.handler
    def bring_back(self) -> None:
        self._import_a_file(unasked=True)

    @IMPORT.handler
    def pick_file(self) -> None:
        self._import_a_file(unasked=False)

    @PASTE.handler
    def paste(self) -> None:
        def pasted(text: str) -> None:
            from terning.features.backup.pasting import open_pasted

            if not open_pasted(self._app, text):
                self._app.go("#/link")

        self._app.device.paste(self._app.callback(pasted))

    def _import_a_file(self, *, unasked: bool) -> None:
        def picked(file: bytes) -> None:
            from terning.features.backup.importing import Importing

            Importing(self._app, file, unasked=unasked).begin()

        self._app.device.pick_file(MOST_BYTES + 1, lambda file: self._app.run(lambda: picked(file)))
