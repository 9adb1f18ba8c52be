"""Which contest a game is in: all that Home and the game screen need, without the rest."""

from typing import NamedTuple

from terning.saves.ids import family
from terning.saves.store import Store
from terning.saves.texts import CONTEST


class OpenContest(NamedTuple):
    started: str
    id: str
    name: str


def open_contest_of(store: Store, game_id: str) -> OpenContest | None:
    """The newest that holds this game, or the one it was split from, and has not been ended."""
    ids = {game_id, family(game_id)}
    fields, found = ("name", "started", "ended", "deleted", "games", *ids), []
    for contest_id, head in store.texts.scan(CONTEST, fields).items():
        match head:
            case {"name": str(name), "started": str(started), "ended": "", "deleted": "", **rest}:
                games = rest.get("games")
                counts = games.values() if isinstance(games, dict) else ()
                if any(isinstance(times, int) and times % 2 for times in counts):
                    found.append(OpenContest(started, contest_id, name))
    return max(found, default=None)
