"""Finds the daily challenge's decisions, in seeded games between ordinary computers.

An easy decision fools only the simplest players, and a harder one the ordinary computer too. Among
either kind, the wider the best move's margin, the easier it is.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import count
from random import Random
from typing import NamedTuple

from terning.analysis.accounts import grade_of
from terning.analysis.asking import advise, strategy_for
from terning.analysis.strategy import CHANCE, LEAD, SCORE
from terning.analysis.tables import Progress
from terning.engine.match import Match
from terning.features.daily.schedule import DECISIONS, Pool, Puzzle
from terning.games.registry import open_game
from terning.session.session import throw

# The least by which the best move beats each other on offer. An estimate needs twice as much.
MARGINS = {CHANCE: 0.003, SCORE: 1.0, LEAD: 1.0}
_OFFERED = 4
# Later in a game of Killer, the largest lead is no longer the likeliest win.
_LAST_TURN = {"killer": 14}
_FROM_A_GAME = 3
_EASY_GRADES = 2
# So that no one verb is a safe guess, for as long as there is hope of finding others.
_LARGEST_SHARE, _PATIENCE = 0.6, 1500


class _Found(NamedTuple):
    is_hard: bool
    margin: float
    puzzle: Puzzle


def table_of(pool: Pool, progress: Progress) -> bytes:
    found: list[_Found] = []
    for each in _varied(pool):
        found.append(each)
        progress(len(found) / pool.size)
    lines = [each.puzzle.line for each in sorted(found, key=lambda f: (f.is_hard, -f.margin))]
    size = pool.size // DECISIONS
    grades = (lines[first : first + size] for first in range(0, pool.size, size))
    shuffled = (line for grade in grades for line in Random(0).sample(grade, len(grade)))
    return "\n".join(shuffled).encode()


def _varied(pool: Pool) -> Iterator[_Found]:
    easy = pool.size // DECISIONS * _EASY_GRADES
    wanted = {False: easy, True: pool.size - easy}
    left, verbs, seen = dict(wanted), Counter[tuple[bool, str]](), set[str]()
    for seed in count():
        chance, taken = Random(seed), Counter[bool]()
        found = list(_in_one_game(pool, chance))
        for each in chance.sample(found, len(found)):
            is_hard, puzzle = each.is_hard, each.puzzle
            verb, moves = (is_hard, puzzle.offered[puzzle.best].split()[0]), " ".join(puzzle.moves)
            is_fresh = verbs[verb] < _LARGEST_SHARE * wanted[is_hard] or seed > _PATIENCE
            if left[is_hard] and taken[is_hard] < _FROM_A_GAME and is_fresh and moves not in seen:
                left[is_hard] -= 1
                taken[is_hard] += 1
                verbs[verb] += 1
                seen.add(moves)
                yield each
        if not any(left.values()):
            return


def _in_one_game(pool: Pool, chance: Random) -> Iterator[_Found]:
    match = Match(open_game(pool.game, {}), ["Ada", "Bo"][: pool.players])
    strategy = strategy_for(match.rules)
    while not match.winners and len(match.turns) != _LAST_TURN.get(pool.game):
        if match.to_roll:
            match.play(throw(chance, match.to_roll))
            continue
        state, players = match.rules.seen_by(match.state, match.seat), ("ordinary", "gentle")
        obvious = [strategy.choose(state, by, chance) for by in (*players, strategy.baselines[0])]
        best, *_others = advice = advise(match)
        margin = MARGINS[best.unit] * (1 if best.exact else 2)
        worse = {each.move: each for each in advice if best.merit - each.merit >= margin}
        # Under a cup, several moves are often as good, and only one of them is offered.
        is_clear = len(worse) == len(advice) - 1 or (best.unit == CHANCE and not best.exact)
        if is_clear and worse.keys() & obvious:
            wrong = [move for move in dict.fromkeys([*obvious, *worse]) if move in worse]
            offered = [best.move, *wrong[: _OFFERED - 1]]
            least = min(best.merit - worse[move].merit for move in offered[1:])
            chance.shuffle(offered)
            grades = {move: grade_of(each, advice) for move, each in worse.items()}
            near = tuple(at for at, move in enumerate(offered) if grades.get(move) == "near")
            puzzle = Puzzle(pool, _shortened_moves(match), offered, offered.index(best.move), near)
            yield _Found(obvious[0] in worse, least, puzzle)
        match.play(obvious[0])


def _shortened_moves(match: Match) -> list[str]:
    """The earlier turns as they would be entered with real dice, and this one in full."""
    ends = {turn.stop: turn.events for turn in match.turns}.items()
    earlier = (match.rules.as_entered(match.state_at(stop - 1), events) for stop, events in ends)
    return [*(move for turn in earlier for move in turn), *match.moves[match.turn_start() :]]
