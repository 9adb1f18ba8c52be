"""Chooses the page that the next start may show before Python runs."""

from terning.ui.screen import OpenGame, Screen
from terning.ui.shell import Shell


class PageSnapshot:
    def __init__(self, app: Shell) -> None:
        self._app = app
        self._game: OpenGame | None = None

    def drawn(self, screen: Screen, page: str, *, arrived: bool) -> None:
        """Keep or drop this page. Only a position's first is kept: later ones show unsaved taps."""
        app, game = self._app, screen.open_game()
        if game == self._game and not arrived:
            return
        self._game = game
        if game and screen.can_be_kept() and not (app.dialog or app.notice or app.store.problem):
            app.device.kept_page.keep(game.id, page)
        else:
            app.device.kept_page.drop()
