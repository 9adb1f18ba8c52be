"""A try in words, and the message that sends it as a challenge or an answer."""

from terning.features.duels.link import code_for
from terning.features.duels.model import Duel, Try
from terning.storage.people import Person
from terning.ui.sending import send
from terning.ui.shell import Shell
from terning.ui.titles import title_of
from terning.ui.words import _, ngettext


def turns_or_points(score: int, *, turns: bool) -> str:
    if turns:
        return ngettext("{count} turn", "{count} turns", score)
    return ngettext("{count} point", "{count} points", score)


def score_words(duel: Duel, of: Try) -> str:
    return turns_or_points(duel.score(of), turns=duel.is_a_race)


def send_try(app: Shell, duel: Duel, person: Person, own: Try, *, answers: bool) -> None:
    values = {"game": title_of(duel.rules.key), "score": score_words(duel, own)}
    words = (
        _("{game}: {score} with your dice. Can you beat me in the next one?", **values)
        if answers
        else _("{game}: {score}. Can you beat me with the same dice?", **values)
    )
    address = app.device.address_of(f"#/duel-link/{code_for(duel, person.id, own)}")
    send(app, f"{words}\n{address}")
    app.pause_taps()
