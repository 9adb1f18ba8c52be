"""The view of lives: on the scoreboard, on the pad, and in the tray when the dice are real."""

from terning.games.cup import pieces, sheet
from terning.games.cup.position import Happened, Position
from terning.games.cup.rounds import GameOfLives
from terning.ui.table.tray import caption
from terning.ui.table.view import Scene, View
from terning.ui.tags import Node
from terning.ui.words import _


class LivesView(View[Position]):
    game: GameOfLives

    def reset(self) -> None:
        super().reset()
        # What the next tap on a loser takes.
        self.stakes = 1

    @pieces.STAKES.gesture
    def choose_stakes(self, scene: Scene[Position], lives: str) -> None:
        self.stakes = int(lives)

    def score(self, scene: Scene[Position], seat: int) -> str:
        return pieces.lives_in_short(scene.status.scores[seat])

    def sheet(self, scene: Scene[Position]) -> Node:
        return sheet.rounds(scene) if scene.whole else sheet.life_board(scene, self.game.lives)

    def blank_sheet(self) -> Node:
        return sheet.blank(self.game.lives)

    def lives_tray(self, scene: Scene[Position]) -> Node:
        """The tray that shows a player's lives when the app does not know the dice."""
        lost = scene.happened(Happened.LOST)
        seat = lost.seat if lost else scene.seat
        hearts = pieces.lives(scene.status.scores[seat], self.game.lives_of(scene.status, seat))
        asks = scene.live and scene.real_dice and self.game.may_cost_two
        return [
            pieces.spotlight(scene.names, seat, hearts),
            caption(self.news(scene), "bad" if lost else ""),
            asks and pieces.stakes(self.stakes),
        ]

    def losers(self, scene: Scene[Position]) -> Node:
        question = _("Who loses two lives?") if self.stakes > 1 else _("Who loses a life?")
        return pieces.losers(scene.names, scene.state.alive, self.stakes, question)
