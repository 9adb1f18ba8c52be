"""Which contest a game is in: all that Home and the game screen need, without the rest."""

from typing import NamedTuple

from terning.saves.store import Store
from terning.saves.texts import CONTEST


class OpenContest(NamedTuple):
    started: str
    id: str
    name: str


def open_contest_of(store: Store, game_id: str) -> OpenContest | None:
    """The newest that holds this game and has not been ended."""
    fields, found = ("name", "started", "ended", "deleted", "games", game_id), []
    for contest_id, head in store.texts.scan(CONTEST, fields).items():
        match head:
            case {"name": str(name), "started": str(started), "ended": "", "deleted": "", **rest}:
                games = rest.get("games")
                times = games.get(game_id) if isinstance(games, dict) else None
                if isinstance(times, int) and times % 2:
                    found.append(OpenContest(started, contest_id, name))
    return max(found, default=None)
