"""Which contest a game is in: what Home, History and the game screen ask of the contests."""

from collections.abc import Collection

from terning.features.contests.key import CONTEST
from terning.storage.ids import family
from terning.storage.store import Store
from terning.ui.feature import AfterGame, Group
from terning.ui.shell import Shell


class CurrentContests:
    def current(self, store: Store, game_id: str) -> Group | None:
        """The newest unended contest that holds this game, or the game it was split from."""
        ids = {game_id, family(game_id)}
        fields, found = ("name", "started", "ended", "deleted", "games", *ids), []
        for contest_id, head in store.texts.scan(CONTEST, fields).items():
            match head:
                case {"name": str(name), "started": str(day), "ended": "", "deleted": "", **rest}:
                    games = rest.get("games")
                    counts = games.values() if isinstance(games, dict) else ()
                    if any(isinstance(times, int) and times % 2 for times in counts):
                        found.append((day, _group(contest_id, name)))
        return max(found)[1] if found else None

    def every(self, store: Store) -> dict[Group, Collection[str]]:
        from terning.features.contests.model import Contests

        return {_group(each.id, each.name): each.game_ids for each in Contests(store).all()}

    def after_game(self, app: Shell, game_id: str) -> AfterGame | None:
        if not (contest := self.current(app.store, game_id)):
            return None
        from terning.features.contests.screens.after_game import StandingsAfterGame

        return StandingsAfterGame.of(app, contest.id, game_id)


def _group(contest_id: str, name: str) -> Group:
    return Group(contest_id, name, f"#/contest/{contest_id}")
