"""The one-line description of a game in the bin."""

from terning.engine.errors import BadSave
from terning.formats.fields import parse
from terning.storage.bin import Binned
from terning.storage.summaries import read_summary
from terning.ui import tags as h
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.words import _, listed, number


def binned_game(app: Shell, binned: Binned) -> Node:
    try:
        game = read_summary(binned.id, parse(binned.text), app.store.people)
    except BadSave:
        return _("A save that cannot be opened")
    scores = zip(game.players, game.scores, strict=True)
    standings = listed(f"{name} {number(score)}" for name, score in scores)
    date = app.device.local_date(game.updated)
    return [h.b[title_of(game.game)], " · ", date, date and " · ", h.bdi[standings]]
