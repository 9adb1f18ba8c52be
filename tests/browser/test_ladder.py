"""The ladder and the fair start, in the page."""

import json

import pytest

from terning import Match
from terning.analysis.tournament import play
from terning.games.registry import game_class, open_game
from tests.browser.fitting import CLIPPED, NAMES, OUT_OF_VIEW, SIZES, UNREADABLE, faults_at
from tests.browser.taps import go, stored
from tests.browser.test_screens import faults
from tests.playing import played
from tests.storage.games import named, store_of

FIRST_ROLLS = {
    "ten-thousand": "head-start 0 9950, roll 1 1 2 3 4 5",
    "killer": "head-start 0 200, roll 1 2 6 6 6",
    "maxi-yatzy": "head-start 0 200, roll 1 2 6 6 6 5",
    "meyer": "head-start 0 6, roll 6 5",
}


def against_opponents(game, moves, *opponents):
    match = played(game, moves, 1 + len(opponents))
    match.notes.player_types[1:] = opponents
    match.rename(["Ada", *map(str.title, opponents)])
    return match


@pytest.mark.parametrize("game", FIRST_ROLLS)
def test_a_coached_seat_with_a_head_start_fits(look_at, game):
    match = against_opponents(game, FIRST_ROLLS[game], "huldra", "nokken", "draug")
    match.notes.coached = [0]
    page = look_at("#/game/a", storage=stored(a=match), language="da")
    page.wait_for_selector("button.likely")
    found = faults_at(page, SIZES, OUT_OF_VIEW, CLIPPED, UNREADABLE)
    assert not found, "\n".join(found)


@pytest.mark.parametrize("game", FIRST_ROLLS)
def test_a_full_table_of_head_starts_fits(look_at, game):
    match = Match(game, NAMES[: game_class(game).seats[-1]])
    match.give_head_starts([0, *[match.rules.head_starts[-1]] * (len(match.players) - 1)])
    page = look_at("#/game/a", storage=stored(a=match), language="da")
    found = faults_at(page, SIZES, OUT_OF_VIEW, CLIPPED)
    assert not found, "\n".join(found)


def test_today_the_ladder_the_rating_and_the_fair_start_can_be_read(look_at):
    games = [named(play(open_game("yatzy", {}), ["troll"], n), f"g{n}", n) for n in range(1, 4)]
    for game in games:
        game.rename(["Ada"])
    won = named(against_opponents("farkle", "total 10000, total 0", "nisse"), "won")
    store = store_of(*games, won)
    draft = json.dumps([[["Ada", "person"], ["Bo", "person"], ["", "nokken"]], False, 0])
    page, found = look_at(storage=store.storage.texts | {"terning:draft": draft}), []
    for route, awaited in (
        ("#/more", ".today"),
        ("#/ladder/farkle", ".beaten"),
        (f"#/training/{store.person_for('Ada').id}", ".rating"),
        ("#/game/won", ".last-word"),
        ("#/new/yatzy", "[data-do=fair_start]"),
    ):
        go(page, route)
        page.wait_for_selector(awaited)
        found += faults(page)
    page.click("[data-do=fair_start]")
    page.wait_for_selector("#dialog :text('Ada starts with')")
    found += faults(page)
    assert not found, "\n".join(found)


def test_an_opponent_plays_by_house_rules_that_are_worked_out_once(visit):
    match = played("ten-thousand", "total 0, roll 1 1 1 2 3 4", target=2000, straight=0)
    match.notes.player_types[1] = "norn"
    page = visit("#/game/a", storage=stored(a=match), pauses=False)
    page.wait_for_selector("#turn-of-0")
    assert "'straight': 0" in page.evaluate("localStorage['terning:local:worked-out']")
