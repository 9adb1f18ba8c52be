"""Names on a printed sheet."""

import pytest

from terning import Match
from terning.games.registry import GAMES, game_class
from tests.browser.harness import PHONE
from tests.browser.taps import go, stored

# A4 less the margins.
PAPER = {"width": 695, "height": 1024}
NAMES = [
    "Kristoffer",
    "Anne Margrethe",
    "Aleksander",
    "Gudmund",
    "Bo",
    "Christopher",
    "Åse",
    "Mormor",
]

_BROKEN_WORDS = """(names) => names.flatMap(({ firstChild: text }) =>
  [...text.data.matchAll(/\\S+/g)].filter((word) => {
    const range = new Range();
    range.setStart(text, word.index);
    range.setEnd(text, word.index + word[0].length);
    return range.getClientRects().length > 1;
  }).map((word) => word[0]))"""


@pytest.mark.parametrize("viewport", [PAPER, PHONE], ids=["paper", "phone"])
def test_no_name_is_broken_in_mid_word(visit, viewport):
    matches = {
        f"{game}-{count}": Match(game, NAMES[:count])
        for game in GAMES
        for count in game_class(game).seats
    }
    page = visit(storage=stored(**matches), pauses=False, viewport=viewport)
    page.emulate_media(media="print" if viewport == PAPER else "screen")
    broken = {}
    for key, match in matches.items():
        go(page, f"#/print/{key}")
        names = page.locator(".paper thead .name")
        assert names.count() == len(match.players)
        if words := names.evaluate_all(_BROKEN_WORDS):
            broken[key] = words
    assert broken == {}
