"""The head starts that a line-up gets: as given, or worked out to even the game out."""

from collections.abc import Sequence

from terning.analysis.ladder import WEAKNESS
from terning.engine.game import Game, State
from terning.engine.looks import opponent_called
from terning.engine.notes import Skill
from terning.features.setup.seats import SUCCESSORS, Seat
from terning.games.registry import GAMES
from terning.storage.ratings import known_weakness
from terning.storage.store import Store
from terning.ui.head_starts import starts_with
from terning.ui.words import _, listed

_GUESSES: dict[Skill, float] = {"beginner": 0.9, "casual": 0.5, "sharp": 0.15}


def rated(store: Store, game: str, seat: Seat) -> float | None:
    """The weakness of a computer, or of a person who has a rating."""
    if who := opponent_called(seat.kind) or SUCCESSORS.get(seat.kind):
        return WEAKNESS[who]
    person = store.people.get(seat.person)
    return person and known_weakness(store, person.id, game)


def head_starts(
    store: Store, rules: Game[State], seats: Sequence[Seat], *, even: bool
) -> list[int]:
    """Each seat's head start, or 0."""
    allowed = rules.head_starts
    if not allowed or len(seats) < 2:
        return [0] * len(seats)
    if not even:
        given = (seat.head_start * (seat.head_start_in == rules.key) for seat in seats)
        return [min(max(each, 0), allowed[-1]) // allowed.step * allowed.step for each in given]
    known = [(rated(store, rules.key, seat), _GUESSES[seat.skill]) for seat in seats]
    weaknesses = [guess if rating is None else rating for rating, guess in known]
    return GAMES[rules.key].ladder(rules).evened_out(weaknesses, allowed)


def in_a_sentence(
    rules: Game[State], names: Sequence[str], given: Sequence[int], *, even: bool
) -> str:
    """What the head starts are, and why. Empty if there is nothing to say."""
    if not any(given):
        return _("You are evenly matched, so nobody needs a head start.") if even else ""
    starts = listed(
        starts_with(rules, name, amount)
        for name, amount in zip(names, given, strict=True)
        if amount
    )
    if not even:
        return f"{starts}."
    return _("{starts}, so that everyone has about the same chance.", starts=starts)
