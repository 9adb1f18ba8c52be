"""A player's last turn, where the highest expected score may be a certain loss. Needs no table."""

from collections.abc import Iterator
from functools import lru_cache

from terning.engine.status import replaced
from terning.games.yatzy.analysis.turn import Entries, Plan
from terning.games.yatzy.rules import ROLLS, PadGame, Position
from terning.games.yatzy.scoring import Pad


def is_solved(state: Position) -> bool:
    """Whether this is the last turn of the game, or of one of two players."""
    left = [state.cards[seat].count(None) for seat in _rivals(state)]
    return state.card.count(None) == 1 and bool(left) and (left == [1] or not any(left))


def chances(game: PadGame, start: Position) -> Iterator[tuple[int, float]]:
    """The chance to win with each amount, against the best reply, in a turn that `is_solved`."""
    scores, rivals = start.status.scores, _rivals(start)
    for points, total in _totals(game, start, start.status.seat).items():
        if None in start.cards[rivals[0]]:
            yield points, 1 - _reply(game, start, rivals[0], total)
        else:
            yield points, _share(total, [scores[seat] for seat in rivals])


def hopes(game: PadGame, state: Position) -> Entries:
    """Whether each amount in the last box reaches the rivals' best score. Empty in other turns."""
    if state.card.count(None) != 1 or not (rivals := _rivals(state)):
        return {}
    best = max(state.status.scores[seat] for seat in rivals)
    totals = _totals(game, state, state.status.seat)
    return {state.card.index(None): {points: totals[points] >= best for points in totals}}


def _rivals(state: Position) -> list[int]:
    return [seat for seat in state.status.present if seat != state.status.seat]


def _totals(game: PadGame, state: Position, seat: int) -> dict[int, int]:
    """The final score that each amount in the last box gives."""
    card = state.cards[seat]
    box, written = card.index(None), state.status.scores[seat] - game.bonus_on(card)
    amounts = game.pad.amounts(box)
    return {p: written + p + game.bonus_on(replaced(card, box, p)) for p in amounts}


def _share(total: int, others: list[int]) -> float:
    return (total >= max(others)) / (1 + others.count(total))


def _reply(game: PadGame, state: Position, seat: int, to_beat: int) -> float:
    shares = tuple(_share(total, [to_beat]) for total in _totals(game, state, seat).values())
    return _best_share(game.pad, state.cards[seat].index(None), ROLLS + state.saved[seat], shares)


@lru_cache(maxsize=64)
def _best_share(pad: Pad, box: int, rolls: int, shares: tuple[float, ...]) -> float:
    entries = {box: dict(zip(pad.amounts(box), shares, strict=True))}
    return Plan(pad, lambda _: entries).hold((), rolls)
