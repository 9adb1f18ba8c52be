"""How large a game's link is, and how dense a QR code it needs."""

import re
from math import inf
from statistics import median

from benchmarks import games
from benchmarks.rows import Row
from terning.ui.qr import DENSEST_VERSION, screen_code
from tests.features.sharing.links import address_of

GAMES = 100


def _version(address):
    """From the drawing, which is 25 modules wider than four for each version."""
    drawn = screen_code(address, "")
    return (int(re.search('viewBox="0 0 ([0-9]+)', str(drawn))[1]) - 25) // 4 if drawn else inf


def sizes(_playwright, _host):
    for game in ("ten-thousand", "yatzy", "killer"):
        matches = (games.played(game, 4, seed) for seed in range(GAMES))
        addresses = [address_of(match, 3, seed) for seed, match in enumerate(matches)]
        lengths, versions = list(map(len, addresses)), list(map(_version, addresses))
        detail = (
            f"{GAMES - versions.count(inf)} of {GAMES} fit one code;"
            f" median {median(lengths):.0f} characters, longest {max(lengths)}"
        )
        what = f"QR code of a whole four-player game, {game}, median"
        yield Row(what, median(versions), DENSEST_VERSION, "(version)", detail)
