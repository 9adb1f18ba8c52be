"""Seeded random play of any game in the box, for tests."""

from terning.rules.dice import FACES, spell
from terning.rules.games import game_class
from terning.rules.match import Match

NAMES = ("Ada", "Bo", "Cai", "Dag", "Eli", "Fay", "Gro", "Hal")


def played(game, moves="", players=2, **options):
    """A match after these moves, which are separated by commas."""
    return play(Match(game, NAMES[:players], **options), moves)


def play(match, moves):
    for move in filter(None, map(str.strip, moves.split(","))):
        match.play(move)
    return match


def random_options(game, chance):
    return {option.name: chance.choice(option.allowed) for option in game_class(game).declared}


def random_match(game, chance):
    """A new match with random house rules and a random number of players."""
    players = chance.choice(game_class(game).seats)
    return Match(game, NAMES[:players], **random_options(game, chance))


def random_roll(match, chance):
    return spell("roll", chance.choices(FACES, k=match.to_roll))


def random_move(match, chance):
    """A roll or a legal decision. The verb is drawn first, so that rare verbs get their turn."""
    if match.to_roll:
        return random_roll(match, chance)
    by_verb = {}
    for move in match.legal_moves():
        by_verb.setdefault(move.split()[0], []).append(move)
    return chance.choice(chance.choice(list(by_verb.values())))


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
