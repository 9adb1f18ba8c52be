"""Seeded saved games to measure with."""

from random import Random

from terning import Match
from terning.analysis.opponents import computer_move
from terning.engine.dice import FACES, spell
from terning.storage.store import Store
from tests.playing import NAMES
from tests.storage.memory import MemoryStorage

# The games that can go on and on, and whether a turn has brought the end nearer.
NEARER_THE_END = {
    "ten-thousand": lambda before, after: before.status.scores != after.status.scores,
    "killer": lambda before, after: before.scored != after.scored,
}


def played(game, players, seed, **options):
    """A whole game between ordinary computer players, with fair dice."""
    match, chance = Match(game, NAMES[:players], **options), Random(seed)
    while not match.winners:
        _move(match, chance)
    return match


def _move(match, chance):
    if match.to_roll:
        match.play(spell("roll", chance.choices(FACES, k=match.to_roll)))
    else:
        match.play(computer_move(match, "ordinary", chance))


def half_played(game, players):
    whole = played(game, players, 1)
    return whole.rewound(whole.turns[len(whole.turns) // 2].stop)


def drawn_out(game, players):
    """The half-played game, with ten times a whole game's moves: turns that get nowhere."""
    match, length = half_played(game, players), 10 * len(played(game, players, 1).moves)
    chance = Random(2)
    while len(match.steps) < length:
        start, before = len(match.steps), match.state
        _move(match, chance)
        while not match.rules.between_turns(match.state):
            _move(match, chance)
        if NEARER_THE_END[game](before, match.state):
            match = match.rewound(start)
    return match


def stored(matches):
    """What localStorage holds once these are saved, as game0, game1 and so on."""
    store = Store(MemoryStorage())
    for number, match in enumerate(matches):
        match.notes.id = f"game{number}"
        match.notes.started = match.notes.updated = "2026-07-01T18:00:00Z"
        store.save(match)
    return store.storage.texts


def full_storage():
    """1,000 finished four-player games of 10 000: 25 different ones, over and over."""
    different = [played("ten-thousand", 4, seed) for seed in range(25)]
    return stored(different * 40)
