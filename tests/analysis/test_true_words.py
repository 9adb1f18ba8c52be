"""What the coach says of a move is what the rules say that the move does."""

import re
from datetime import date
from random import Random

import pytest

from terning import advise
from terning.engine.events import Common, first_of
from terning.features.daily.challenge import position_of
from terning.features.daily.schedule import puzzles_of
from terning.games.registry import GAMES, view_for
from terning.storage.people import Person
from terning.ui.table.view import Scene, value_words
from tests.analysis.test_coach_words import hinted, last_turn, reason
from tests.games.killer.test_view import WRITES
from tests.playing import DICE_GAMES, played, random_play

SHORT = {"ten-thousand": {"target": 2000, "entry": 0}, "farkle": {"target": 2000}}
TABLES = [
    *((game, SHORT.get(game, {})) for game in DICE_GAMES),
    ("ten-thousand", {"target": 2000, "exact": True, "last_round": True}),
]


def words_on(match, move):
    """The move's name, and what Why? says of it."""
    explainer, scene = GAMES[match.game].explainer(match.options), Scene(match)
    prospects = (each.words for each in explainer.prospects(scene, move))
    return " ".join(" ".join([explainer.view.move_words(scene, move), *prospects]).split())


def check(match, advice, words):
    _move, after, events = match.rules.apply(match.state, advice.move)
    table, seat, turn = after.status, match.seat, first_of(Common.TURN, events)
    lost = table.over and seat not in table.winners
    claims = {
        "and you win": table.winners == (seat,),
        "and you lose": lost,
        "in a draw": table.drawn,
        "share the win": seat in table.winners and len(table.winners) > 1,
        "ends the game": table.over,
        "No risk": not lost,
    }
    assert not [claim for claim, true in claims.items() if claim in words and not true], words
    if banked := re.search(r"and bank ([\d ]+\d)", words):
        assert int(banked[1].replace(" ", "")) == turn.points, words
    if value_words(advice) in ("100%", "100.0%"):
        assert seat in table.winners


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("game", "options"), TABLES)
def test_over_seeded_games_no_claim_is_untrue_and_no_sure_loss_comes_first(game, options, seed):
    match, checked = played(game, **options), 0
    positions = [len(match.steps) for _move in random_play(match, Random(seed))]
    # The end of a game is where the words can mislead.
    for position in map(match.rewound, positions[-16:]):
        if advice := advise(position):
            # Under a cup the words must not tell how a move will turn out.
            hidden = match.rules.seen_by(position.state, None) != position.state
            hint = "" if hidden else view_for(match.rules).why(Scene(position), advice)
            check(position, advice[0], " ".join(hint.split()))
            for each in [] if hidden else advice:
                check(position, each, words_on(position, each.move))
            ends = [match.rules.apply(position.state, each.move)[1].status for each in advice]
            lost = [table.over and position.seat not in table.winners for table in ends]
            assert hidden or lost == sorted(lost)
            checked += 1
    assert checked


def test_advise_rolls_for_the_win_rather_than_lose_for_certain():
    match = last_turn("roll 1 1 1 2 3, keep, roll 4 6 6 6 6", ada="6 6 6 6 5")
    best, *rest = advise(match)
    written = next(each for each in rest if each.move == "write chance")
    assert (best.move, best.chance) == ("keep 6 6 6 6", pytest.approx(1 / 4))
    assert (written.chance, written.value > best.value, written.unit) == (0, True, best.unit)


def test_killers_draw_is_called_a_draw():
    turns = [f"{turn}, {turn}" for name, turn in WRITES.items() if name != "bulls-eye"]
    sequences = ["final 1 2 3 4 6, write sequences=1234"] * 2
    last = "final 1 4 4 6 6, write bulls-eye=4466, final 1 4 4 6 6"
    match = played("killer", ", ".join([*turns, *sequences, last]), must_score=False)
    assert reason(hinted(match)) == "This ends the game in a draw."


def test_a_bank_past_an_exact_target_is_not_promised():
    moves = "total 8750, total 0, roll 3 3 4 4 6 6"
    match = played("ten-thousand", moves, exact=True, three_pairs=1500)
    said = [words_on(match, each.move) for each in advise(match)] + [reason(hinted(match))]
    assert not [each for each in said if re.search("(bank|risk) 1 500", each)]
    assert any("end the turn with nothing" in each for each in said)


def test_the_bank_that_loses_the_last_round_is_not_called_safe():
    match = played("farkle", "total 1000, total 9800, total 9000, roll 1 1 3 4 4 6")
    words = words_on(match, "bank 1 1")
    assert ("No risk" in words, "This ends the game, and you lose." in words) == (False, True)


def test_only_a_win_is_a_hundred_per_cent():
    match = played("ten-thousand", "total 9500, total 0, roll 3 3 3 2 4 6")
    assert "over 99.9%" in (hint := hinted(match).text("#dialog"))
    assert "100" not in re.findall(r"(\d+)(?:\.\d)?%", hint)


def test_killer_names_the_number_that_a_write_opens():
    match = played("killer", "final 1 2 5 5 5")
    assert advise(match)[0].move == "write fives=555"
    assert reason(hinted(match)) == "That opens Fives: from now on, one die is enough."


def test_a_daily_decision_explains_the_mistake_that_was_made():
    puzzle = puzzles_of(date(2026, 12, 30))[4]
    match = position_of(puzzle, Person.plain("a", "Ada"), "Rival")
    advice, view = advise(match), view_for(match.rules)
    wrong = [each for each in advice[1:] if each.move in puzzle.offered]
    told = [view.why_not(Scene(match), advice, each) for each in wrong]
    assert len(set(told)) == len(wrong) > 1
