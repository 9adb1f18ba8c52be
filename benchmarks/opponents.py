"""What the ladder's benchmark and its tuning share."""

from terning.analysis.rating import losses_of
from terning.analysis.review import reviewed
from terning.analysis.tournament import play
from terning.games.registry import open_game
from tests.playing import DICE_GAMES

# Every way of playing that has figures of its own.
RULES = {game: open_game(game, {}) for game in DICE_GAMES}
RULES["mexico-bluff"] = open_game("mexico", {"style": "bluff"})
TABLES = {2: ("nisse", "norn"), 4: ("nisse", "huldra", "draug", "norn")}


def losses_by_seat(match):
    costs, steps = reviewed(match).costs, match.steps
    return [
        losses_of(
            match, {place: cost for place, cost in costs.items() if steps[place].seat == seat}
        )
        for seat in range(len(match.players))
    ]


def shares_of_a_game(rules, table, head_starts, number, seed):
    """Each player's share of the win in a game that they take turns to begin."""
    order = [(place + number) % len(table) for place in range(len(table))]
    seated, given = ([each[place] for place in order] for each in (table, head_starts))
    winners = play(rules, seated, f"{seed} {number}", given).winners
    return [(order.index(place) in winners) / len(winners) for place in range(len(table))]
