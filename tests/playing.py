"""Seeded random play of any game, for tests."""

from random import Random

import pytest

from terning import Match
from terning.engine.dice import FACES, spell
from terning.engine.errors import IllegalMove
from terning.engine.game import TABLE_VERBS
from terning.games.registry import GAMES, game_class

NAMES = ("Ada", "Bo", "Cai", "Dag", "Eli", "Fay", "Gro", "Hal", "Ida", "Jon")
# The games with dice and decisions, and so with computers, a coach and a review.
DICE_GAMES = [game for game in GAMES if not game_class(game).only_keeps_score]


def played(game, moves="", players=2, **options):
    """A match after these moves, which are separated by commas."""
    return play(Match(game, NAMES[:players], **options), moves)


def play(match, moves):
    for move in filter(None, map(str.strip, moves.split(","))):
        match.play(move)
    return match


def random_options(game, chance):
    def value(option):
        # Among hundreds of values, the usual ones would seldom come up.
        usual = len(option.allowed) > 100 and chance.random() < 0.6
        return chance.choice(option.offered if usual and option.offered else option.allowed)

    return {option.name: value(option) for option in game_class(game).declared}


def styles(game):
    """Each way of playing: every value of each of set-up's first choices that is not a number."""
    common = [each for each in game_class(game).declared if each.common]
    named = [each for each in common if type(each.default) is not int]
    return [{each.name: value} for each in named for value in each.allowed] or [{}]


def random_match(game, chance, **options):
    """A new match with random house rules, but for these, and a random number of players."""
    players = chance.choice(game_class(game).seats)
    return Match(game, NAMES[:players], **random_options(game, chance) | options)


def random_roll(match, chance):
    """Not a fair roll: one in three uses only two faces, so that rare combinations come up."""
    faces = chance.choices(FACES, k=2) if chance.random() < 1 / 3 else FACES
    return spell("roll", chance.choices(faces, k=match.to_roll))


def random_move(match, chance):
    """A roll or a legal decision. The verb is drawn first, so that rare verbs get their turn.

    Half the time it is the last verb's longest move, such as banking every scoring die. Without
    that, harsh house rules take points away faster than aimless play can earn them.
    """
    if match.to_roll:
        return random_roll(match, chance)
    if match.rules.only_keeps_score:
        return "end" if len(match.steps) > 200 else f"score {chance.randint(-20, 120)}"
    by_verb = {}
    for move in match.legal_moves():
        by_verb.setdefault(move.split()[0], []).append(move)
    groups = list(by_verb.values())
    if chance.random() < 0.5:
        return max(chance.sample(groups[-1], len(groups[-1])), key=len)
    return chance.choice(chance.choice(groups))


def random_play(match, chance, longest=100_000):
    """Play to the end, yielding each move just before it is made."""
    for _ in range(longest):
        if match.winners:
            return
        move = random_move(match, chance)
        yield move
        match.play(move)
    raise AssertionError(f"{match.game} under {match.options} outlasted {longest} moves")


def play_out(match, chance):
    """The same match, played at random to its end."""
    for _ in random_play(match, chance):
        pass
    return match


def as_entered(match):
    """The same game as a table with real dice would have entered it."""
    short = Match(match.game, match.players, **match.options)
    for stop in sorted({turn.stop for turn in match.turns}):
        for move in match.rules.as_entered(match.state_at(stop - 1), match.steps[stop - 1].events):
            short.play(move)
    return short


def refusal(match, move):
    """Why the move is illegal. It must be, and it must change nothing."""
    before = match.moves, match.state, match.players, list(match.turns)
    with pytest.raises(IllegalMove) as refused:
        match.play(move)
    assert (match.moves, match.state, match.players, match.turns) == before
    return str(refused.value)


def told(match):
    """The kinds of event that the last move caused."""
    return [event.kind.value for event in match.steps[-1].events]


def eventful(game, seed):
    """A finished match in which people came and went, and the table stopped if it dragged on."""
    chance = Random(seed)
    match = random_match(game, chance)
    while not match.winners:
        move = random_move(match, chance)
        if len(match.steps) > 300:
            move = "end"
        elif chance.random() < 0.08:
            verb = chance.choice(["leave", "join", "turn", "turn", "rest", "back"])
            seat = chance.randrange(len(match.players) + 1)
            move = f"join P{len(match.steps)}" if verb == "join" else f"{verb} {seat}"
        try:
            match.play(move)
        except IllegalMove:
            assert move.startswith(TABLE_VERBS)
    return match
