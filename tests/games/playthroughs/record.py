"""Records the games that have no playthrough yet: `python -m tests.games.playthroughs.record`.

An existing recording is never rewritten, since saved games depend on the rules staying the same.
"""

import json
from pathlib import Path
from random import Random

from tests.games.playthroughs.checker import observed
from tests.playing import played, random_move

# The file's name: the game, the number of players, the options, and table moves by their place.
TABLES = {
    "ten-thousand": ("ten-thousand", 2, {}, {}),
    "ten-thousand-house-rules": (
        "ten-thousand",
        2,
        {"entry": 500, "target": 3000, "exact": True, "hot_dice": "safe", "third_bust": 500},
        {9: "join Åse", 30: "leave 0"},
    ),
    "farkle": ("farkle", 3, {"target": 4000}, {}),
    "killer": ("killer", 3, {}, {40: "leave 1"}),
    "yatzy": ("yatzy", 2, {}, {}),
    "maxi-yatzy": ("maxi-yatzy", 1, {"saved_rolls": True}, {}),
    "free-pad": ("free-pad", 2, {"wins": "lowest", "target": 300}, {3: "join Åse"}),
    "mexico-open": ("mexico", 4, {"lives": 2}, {11: "leave 2"}),
    "mexico-bluff": ("mexico", 3, {"style": "bluff"}, {}),
    "mexico-house-rules": ("mexico", 5, {"double_stakes": True, "lead_passes": True}, {}),
    "mexico-cup": ("mexico", 3, {"style": "cup"}, {}),
    "meyer": ("meyer", 3, {"pass_unseen": True}, {20: "lose 1 double"}),
    "liars-dice": ("liars-dice", 4, {}, {14: "leave 2", 30: "lose 1"}),
    "liars-dice-abroad": ("liars-dice", 3, {"shed": "loser", "ones_wild": False, "dice": 3}, {}),
    "meyer-cup": ("meyer", 3, {"style": "cup", "lives": 4, "pass_unseen": True}, {}),
}


def recorded(game, players, options, table_moves):
    match, chance, steps = played(game, "", players, **options), Random(1), []
    head = {"game": game, "players": match.players, "options": options}
    while not match.winners:
        match.play(table_moves.get(len(steps)) or random_move(match, chance))
        steps.append([match.moves[-1], *observed(match)])
    lines = ",\n".join(json.dumps(step, separators=(",", ":")) for step in steps)
    return f'{json.dumps(head)[:-1]}, "steps": [\n{lines}\n]}}\n'


if __name__ == "__main__":
    for name, table in TABLES.items():
        if not (path := Path(__file__).with_name(f"{name}.json")).exists():
            path.write_text(recorded(*table), encoding="utf-8")
