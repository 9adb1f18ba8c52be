"""Sending the game to whoever is next, with a sentence on how it stands."""

from collections.abc import Callable, Sequence

from terning.engine.events import Common
from terning.engine.match import Match
from terning.features.sharing.parts import trust_words
from terning.features.sharing.payload import code_for
from terning.formats.link.code import BadLink
from terning.games.registry import view_for
from terning.storage.buffered import LOCAL
from terning.ui.dialog import Notice
from terning.ui.sending import send
from terning.ui.shell import Shell
from terning.ui.table.view import Scene
from terning.ui.titles import title_of
from terning.ui.words import _

TRUST_EXPLAINED = LOCAL + "trust-explained"


def send_turn(app: Shell, match: Match, away: Sequence[int], then: Callable[[], object]) -> None:
    """Share or copy the sentence and the link, and call `then` if that worked."""

    def sent() -> None:
        then()
        if not app.store.setting(TRUST_EXPLAINED, False):
            app.store.remember(TRUST_EXPLAINED, True)
            app.notify(Notice(trust_words()))

    try:
        address = app.device.address_of(f"#/link/{code_for(match, app.store.people, away)}")
    except BadLink:
        app.go(f"#/send/{match.notes.id}?from=game")
        return
    send(app, f"{how_it_stands(match)}\n{address}", sent)


def how_it_stands(match: Match) -> str:
    """Such as "10 000: Ada banks 650. Ada leads. Your turn, Bo."."""
    names, leaders = match.players, match.rules.leaders(match.state)
    sentences = [view_for(match.rules).news(Scene(match), skip=(Common.ROLL, Common.KEEP))]
    if not match.winners:
        if len(leaders) == 1:
            sentences.append(_("{name} leads.", name=names[leaders[0]]))
        sentences.append(_("Your turn, {name}.", name=names[match.seat]))
    return " ".join(filter(None, [f"{title_of(match.game)}:", *sentences]))
