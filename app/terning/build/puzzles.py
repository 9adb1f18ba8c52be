"""Finds the daily challenge's hard decisions, in seeded games between ordinary computers."""

from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from random import Random

from terning.analysis.asking import strategy_for
from terning.analysis.strategy import CHANCE, LEAD, SCORE
from terning.analysis.tables import Progress
from terning.engine.match import Match
from terning.features.daily.schedule import Pool, Puzzle
from terning.games.registry import GAMES, open_game
from terning.session.session import throw

# The least by which the best move beats the next.
MARGINS = {CHANCE: 0.003, SCORE: 1.0, LEAD: 1.0}
_OFFERED = 4
# Later in a game of Killer, the largest lead is no longer the likeliest win.
_LAST_TURN = {"killer": 14}
_FROM_A_GAME = 3
# So that no one kind of answer is a safe guess.
_LARGEST_SHARE = 0.35


def table_of(pool: Pool, progress: Progress) -> bytes:
    puzzles: list[Puzzle] = []
    for found in islice(_varied(pool), pool.size):
        puzzles.append(found)
        progress(len(puzzles) / pool.size)
    Random(0).shuffle(puzzles)
    return "\n".join(each.line for each in puzzles).encode()


def _varied(pool: Pool) -> Iterator[Puzzle]:
    kinds: Counter[str | None] = Counter()
    seen: set[str] = set()
    for seed in count():
        chance = Random(seed)
        found = list(_in_one_game(pool, chance))
        chance.shuffle(found)
        fresh = (
            (puzzle, kind)
            for puzzle, kind in found
            if kinds[kind] < _LARGEST_SHARE * pool.size and " ".join(puzzle.moves) not in seen
        )
        for puzzle, kind in islice(fresh, _FROM_A_GAME):
            kinds[kind] += 1
            seen.add(" ".join(puzzle.moves))
            yield puzzle


def _in_one_game(pool: Pool, chance: Random) -> Iterator[tuple[Puzzle, str | None]]:
    """Each hard decision in one game, with the habit that leads to the wrong move in it."""
    match = Match(open_game(pool.game, {}), ["Ada", "Bo"][: pool.players])
    strategy, trainer = strategy_for(match.rules), GAMES[pool.game].trainer({})
    while not match.winners and len(match.turns) != _LAST_TURN.get(pool.game):
        if match.to_roll:
            match.play(throw(chance, match.to_roll))
            continue
        state = match.state
        obvious = [strategy.choose(state, by, chance) for by in ("ordinary", strategy.baselines[0])]
        best, *others = strategy.advise(state)
        is_clear = all(best.merit - each.merit >= MARGINS[best.unit] for each in others)
        if best.exact and is_clear and best.move not in obvious:
            ranked = dict.fromkeys([best.move, *obvious, *(each.move for each in others)])
            offered = list(ranked)[:_OFFERED]
            chance.shuffle(offered)
            puzzle = Puzzle(pool, _shortened_moves(match), offered, offered.index(best.move))
            yield puzzle, trainer.habit(state, obvious[0], best.move) if trainer else None
        match.play(obvious[0])


def _shortened_moves(match: Match) -> list[str]:
    """The earlier turns as they would be entered with real dice, and this one in full."""
    earlier = (match.rules.as_entered(match.state_at(t.stop - 1), t.events) for t in match.turns)
    return [*(move for turn in earlier for move in turn), *match.moves[match.turn_start() :]]
