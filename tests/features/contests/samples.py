"""Games and contests for the tests of standings and of their screens."""

from terning import Match
from terning.features.contests.model import Contest, Contests, Terms
from terning.features.contests.standings import Standings
from tests.playing import play
from tests.storage.games import NOW, named, store_of

ID = "easter"


def written(match, verb, scores, then):
    return play(match, ", ".join([*(f"{verb} {each}" for each in scores), then]).strip(", "))


def game(then="end", **scores):
    """One round of 10 000, in which each player, in this order, writes a score."""
    return written(Match("ten-thousand", list(scores), entry=0), "total", scores.values(), then)


def won_by(*names):
    """They finish in this order."""
    return game(**{name: 1000 * (len(names) - at) for at, name in enumerate(names)})


def holding(*games, kind="league", counting="places", programme=("ten-thousand",), **terms):
    """A store with a contest of these games, which are called g1, g2 and so on."""
    store = store_of(*(named(each, f"g{day}", day) for day, each in enumerate(games, 1)))
    held = dict.fromkeys((each.notes.id for each in games), 1)
    terms = Terms(kind, programme, counting, **terms)
    Contests(store).save(Contest(ID, "Påske 2027", terms, NOW, held, {}))
    return store


def standings_in(store):
    return Standings.of(Contests(store).get(ID), store)


def table_in(store):
    return [(row.place, row.player.name, row.figure) for row in standings_in(store).rows]
