"""How often the best reply to a table's play wins a round. Run it to see that for every duel.

The reply remembers every bid, and may raise by any amount. It is exact but for lines that the
table follows less often than `least`, where it lifts.
"""

import numpy as np

from terning.games.liars_dice.analysis.duels import TABLES, WIDEST, duels
from terning.games.liars_dice.solver import cup_chances, truths


def _answers(duel, record, bid):
    """By memory, cup and answer."""
    rows = np.frombuffer(record[duel.starts[bid] : duel.starts[bid + 1]], np.uint8)
    rows = rows.reshape(*[duel.sizes(bid)] * duel.remembered, duel.cups, -1).astype(np.float32)
    return rows / rows.sum(-1, keepdims=True)


def best_reply(duel, record, least=0.0):
    """Its chance as the opener and as the second player, against the mover of this duel."""
    count, true, cups = len(duel.bids), truths(duel), cup_chances(duel.mine)
    opening = np.frombuffer(record[: duel.starts[0]], np.uint8).reshape(duel.cups, count)
    opening = (opening / opening.sum(1, keepdims=True)).astype(np.float32)
    # By whether the table is to move, and standing bid: groups of lines, each with the bid and
    # the lines that it came from, its memories, and how often each of the table's cups gets there.
    none = np.zeros((1, duel.remembered), np.int8)
    groups = {(0, b): [(None, None, none, (cups * opening[:, b])[None])] for b in range(count)}
    groups |= {(1, b): [(None, None, none, cups[None])] for b in range(count)}
    wins, order = {}, [(table, bid) for bid in range(count) for table in (0, 1)]
    for table, bid in order:
        memory, reach = (np.concatenate([g[part] for g in groups[table, bid]]) for part in (2, 3))
        groups[table, bid] = [group[:2] for group in groups[table, bid]]
        often = _answers(duel, record, bid)[tuple(memory.T)] if table else None
        wins[table, bid] = (reach * often[..., 0]) @ true[bid] if table else reach @ (1 - true[bid])
        for size in range(1, duel.answers(bid) if table else count - bid):
            onward = reach * often[..., size] if table else reach
            lines = np.nonzero(onward.sum(1) > least)[0]
            if table:
                rare = onward * (onward.sum(1, keepdims=True) <= least)
                wins[table, bid] += rare @ (1 - true[bid + size])
            later = np.insert(memory[lines, :-1], 0, min(size, WIDEST), axis=1)
            groups[1 - table, bid + size].append((bid, lines, later, onward[lines]))
    for table, bid in reversed(order):
        start = 1
        for before, lines in groups[table, bid][1:]:
            onward, earlier = wins[table, bid][start : start + len(lines)], wins[1 - table, before]
            earlier[lines] = (
                np.maximum(earlier[lines], onward) if table else earlier[lines] + onward
            )
            start += len(lines)
    own = cup_chances(duel.theirs)
    first = np.max([wins[1, bid][0] for bid in range(count)], 0) @ own
    return float(first), float(sum(wins[0, bid][0] for bid in range(count)) @ own)


if __name__ == "__main__":
    from terning.games.liars_dice.analysis.duel_play import record_of

    for counting, name in TABLES.items():
        for (mine, theirs), duel in duels(counting).items():
            if mine == theirs:
                least = 1e-8 if mine == 1 or len(duel.bids) <= 20 else 3e-4 * 4 ** (mine - 2)
                first, second = best_reply(duel, record_of(duel), least)
                print(f"{name}, {mine} each: {first:.2%}, {second:.2%}; {(first + second) / 2:.2%}")
