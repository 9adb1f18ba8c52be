"""Replays a recorded game. It needs only the standard library, so it also runs in Pyodide.

A recording is JSON with the game, its options, its players and its steps. A step is a move and
what `observed` gave after it.
"""

import json
import zlib

from terning import Match

LISTED_IN_FULL = 4


def observed(match):
    """Scores, seat, winners, dice to roll and legal moves; a long list as its size and checksum."""
    legal = match.legal_moves()
    if len(legal) > LISTED_IN_FULL:
        legal = f"{len(legal)} moves, crc {zlib.crc32(', '.join(legal).encode()):08x}"
    return [list(match.scores), match.seat, list(match.winners), match.to_roll, legal]


def check(text):
    """The number of moves replayed. Raises AssertionError at the first that goes differently."""
    recording = json.loads(text)
    match = Match(recording["game"], recording["players"], **recording["options"])
    for number, (move, *expected) in enumerate(recording["steps"], 1):
        match.play(move)
        # Not an assert statement: optimised bytecode would drop it.
        if (found := observed(match)) != expected:
            raise AssertionError(f"move {number}, {move}: expected {expected}, found {found}")
    return len(match.moves)
