"""Games as they are when they travel: with an id, dates, people and a history of visits."""

from random import Random

from terning.features.sharing.payload import code_for
from tests.storage.games import named, store_of


def as_saved(match, visits=1, seed=1):
    """The match and its people, as a device has them after so many visits to the game."""
    chance = Random(seed)
    named(match, "".join(chance.choices("abcdefghijklmnopqrstuvwxyz0123456789", k=12)))
    match.notes.started = f"2027-03-27T18:{chance.randrange(60):02}:{chance.randrange(60):02}Z"
    match.notes.updated = f"2027-03-27T19:{chance.randrange(60):02}:{chance.randrange(60):02}Z"
    match.notes.changed = match.notes.updated
    saves = len(match.steps) // visits
    match.notes.edits = {
        chance.randbytes(3).hex(): chance.randint(1, 2 * saves + 1) for _ in range(visits)
    }
    store = store_of(match)
    return store.peek(match.notes.id), store.people


def address_of(match, visits=1, seed=1):
    """At a host whose address is as long as a usual one."""
    return "https://someones-name.github.io/terning/#/link/" + code_for(
        *as_saved(match, visits, seed)
    )
