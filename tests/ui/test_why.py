"""The answers to "Why?", and the opening and the end of a rules page."""

from itertools import product
from random import Random

import pytest

from terning.engine.events import Common
from terning.games.registry import GAMES
from terning.ui.table.explainer import how_often
from terning.ui.table.view import Scene
from tests.playing import eventful, played
from tests.ui.tablet import Tablet, at_ten_thousand


def why(game, moves, real_dice=False, **options):
    tablet = Tablet.playing(played(game, moves, **options), real_dice=real_dice)
    tablet.tap("Why?")
    return tablet


def why_hint(game, moves, **options):
    tablet = Tablet.playing(played(game, moves, **options))
    tablet.app.enter("turn coach", "on")
    tablet.tap("Hint")
    tablet.wait(1)
    tablet.tap("Why?")
    return tablet


@pytest.mark.parametrize(
    ("game", "moves", "options", "expected"),
    [
        ("ten-thousand", "roll 1 1 2 3 4 6", {}, "Two 1s: 100 each 200"),
        ("ten-thousand", "roll 1 1 2 3 4 6", {}, "need three alike in one roll. 0"),
        ("ten-thousand", "roll 1 1 2 3 4 6", {"entry": 750}, "first bank must be at least 750"),
        ("ten-thousand", "roll 4 4 4 4 2 3", {}, "2 times the 400 for three 800"),
        ("ten-thousand", "roll 4 4 4 4 2 3", {"many_alike": "flat"}, "standard rules give 800"),
        ("ten-thousand", "roll 1 2 3 4 5 6", {"hot_dice": "must-roll"}, "must be rolled again"),
        ("ten-thousand", "total 9900, total 0", {"exact": True}, "more than 100 counts nothing"),
        ("farkle", "total 10000", {}, "It takes 10 050 to go ahead"),
        ("killer", "roll 1 2 5 5 5", {}, "Fives: 5 + 5 + 5 15"),
        ("killer", "roll 1 2 5 5 5", {}, "Not opened yet: Ones and Twos."),
        ("killer", "final 1 2 5 5 5, write fives=555", {}, "Only Bo has not scored in Fives"),
        (
            "killer",
            "final 1 2 4 6 6, write doubles=66, final 1 2 4 6 6, write doubles=66, roll 1 2 4 6 6",
            {},
            "Closed, since everyone has scored there: Doubles.",
        ),
        ("killer", "roll 1 2 5 5 5", {"reroll": "all"}, "must roll all five dice again"),
        ("yatzy", "roll 4 4 4 4 2", {}, "Two pairs: the dice do not fit. It takes: Two pairs"),
        ("yatzy", "roll 4 4 4 4 2", {"same_faces": True}, "Two pairs: 4 + 4 + 4 + 4 16"),
        ("yatzy", "roll 4 4 4 4 2", {"order": "forced"}, "Ones is next"),
        ("maxi-yatzy", "final 4 4 4 4 4 4", {}, "Yatzy: always 100"),
        ("mexico", "roll 6 5, stand, roll 5 4", {}, "first player rolled once"),
        ("mexico", "roll 6 5", {}, "Better: 22 times in 100. Worse: 72 times in 100"),
        ("mexico", "roll 6 5, claim 21", {"style": "bluff"}, "you 2 lives. If not, it costs Ada 1"),
        ("meyer", "roll 6 5, claim 66", {}, "double 6 or better 14 times in 100"),
        ("free-pad", "", {"wins": "lowest"}, "The lowest total wins."),
    ],
)
def test_the_position_is_explained_by_the_tables_rules(game, moves, options, expected):
    assert expected in why(game, moves, **options).text("#why-now")


@pytest.mark.parametrize(
    ("game", "moves", "options", "expected"),
    [
        (
            "ten-thousand",
            "roll 6 6 6 2 3 4, keep 6 6 6, roll 1 2 3, bank 1",
            {"entry": 0},
            "Three 6s: 6 × 100 600",
        ),
        ("ten-thousand", "roll 6 6 6 2 3 4, keep 6 6 6, roll 2 2 3", {}, "whole turn. −600"),
        ("ten-thousand", "roll 2 2 3 3 4 4", {"three_pairs": 0}, "standard rules give 1 500"),
        ("ten-thousand", "total 1000, total 0, total 350", {}, "1 000 + 350 = 1 350"),
        ("killer", "final 1 2 5 5 5, write fives=555", {}, "That opens Fives"),
        ("killer", "final 1 2 3 5 6, write", {}, "Not opened yet: Ones, Twos, Threes"),
        ("yatzy", "final 6 6 6 1 2, write sixes", {"bonus_at": 18}, "earns the bonus. 50"),
        ("yatzy", "final 6 6 6 1 2, write fives", {}, "Fives: no die shows 5."),
        ("mexico", "roll 6 5, stand, roll 1 1, stand", {}, "1-1 beats 6-5."),
        ("meyer", "roll 6 5, claim 21, challenge", {}, "Meyer, two lives were at stake"),
        ("free-pad", "score 12, score 3, score -5", {}, "12 − 5 = 7"),
    ],
)
def test_the_last_score_is_explained(game, moves, options, expected):
    assert expected in why(game, moves, **options).text("#why-score")


def test_any_earlier_score_can_be_picked_also_when_the_game_is_over():
    tablet = why("yatzy", "final 6 6 6 1 2, write sixes, final 1 2 3 4 5, write chance, end")
    assert not tablet.page.all("#why-now")
    latest, first = tablet.page.all("option")
    assert (latest.text, first.text) == ("Round 1: Bo, +15", "Round 1: Ada, +18")
    tablet.app.enter("which_turn", first.attributes["value"])
    assert "Sixes: 6 + 6 + 6 18" in tablet.text("#why-score")


def test_a_refusal_comes_first_with_the_rule_behind_it():
    tablet = at_ten_thousand("total 0", real_dice=True)
    tablet.app.tap("move total 120")
    tablet.wait(1)
    tablet.tap("Why?")
    assert tablet.text(".why").startswith("Bo's turn No turn gives 120")
    assert "Points come in steps of 50" in tablet.text("#why-now")
    assert not tablet.saved.notes.hints


@pytest.mark.parametrize("game", ["ten-thousand", "farkle"])
@pytest.mark.parametrize("kept", ["4 4 4", "4 4 4 5", "4 4 4 5 5"])
def test_the_risk_of_a_roll_is_what_all_its_rolls_give_under_the_rules(game, kept):
    moves, gains = f"roll 4 4 4 5 5 3, keep {kept}", []
    before = played(game, moves)
    count, stake = before.to_roll, before.state.stake
    for dice in product("123456", repeat=count):
        match = played(game, f"{moves}, roll {' '.join(dice)}")
        stakes = [match.rules.apply(match.state, move)[1].stake for move in match.legal_moves()]
        gains += [max(stakes) - stake] if stakes else []
    busts, gain = round(100 - 100 * len(gains) / 6**count), 5 * round(sum(gains) / len(gains) / 5)
    expected = f" {busts} times in 100. You would risk {stake} to gain about {gain}."
    assert expected in why(game, moves).text("#why-now")


@pytest.mark.parametrize(
    ("moves", "options", "expected"),
    [
        ("roll 1 2 3 4 5 6, keep 1 2 3 4 5 6", {"hot_dice": "safe"}, "You risk nothing"),
        ("total 1000" + ", total 0" * 5, {"third_bust": 500}, "You would risk 500"),
    ],
)
def test_the_risk_counts_safe_points_and_penalties(moves, options, expected):
    assert expected in why("ten-thousand", moves, **options).text("#why-now")


@pytest.mark.parametrize(
    ("game", "moves", "expected"),
    [
        ("ten-thousand", "roll 4 4 4 6 2 3", "3 dice bust 28 times in 100. You would risk 400"),
        (
            "yatzy",
            "roll 6 6 6 6 1",
            "Yatzy: the next roll improves it 17 times in 100, to about 50",
        ),
        ("killer", "roll 6 6 6 6 1", "The dice give 24 now"),
        ("mexico", "roll 4 1", "Better: 83 times in 100. Worse: 11 times in 100"),
        ("meyer", "roll 4 1, claim 66", "a challenge costs you 1 life"),
    ],
)
def test_a_hint_is_explained_move_by_move_and_can_then_be_played(game, moves, expected):
    tablet = why_hint(game, moves)
    assert expected in tablet.text(".reasons")
    before = len(tablet.saved.moves)
    tablet.tap(tablet.page.all(".advice")[0])
    assert len(tablet.saved.moves) > before


@pytest.mark.parametrize("ask", [why, why_hint])
def test_no_answer_tells_what_is_under_the_cup(ask):
    def answer(first, second):
        moves = f"roll {first}, claim 43, accept, roll 6 5, claim 65, challenge, roll {second}"
        return ask("meyer", moves).html

    assert answer("4 1", "2 1") == answer("6 6", "3 2")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_every_position_turn_and_decision_of_a_random_game_is_explained(game, seed):
    match, chance = eventful(game, seed), Random(seed)
    explainer = GAMES[game].explainer(match.options)
    for count in chance.sample(range(len(match.steps)), min(len(match.steps), 25)):
        then = match.rewound(count)
        scene, events = Scene(then), match.steps[count].events
        answers = [] if then.status.over else [explainer.position(scene)]
        if any(event.kind is Common.TURN for event in events):
            answers.append(explainer.played(match.players, scene.state, events))
        if not match.rules.spoken and match.rules.seen_by(then.state, then.seat) == scene.state:
            moves = then.legal_moves()
            answers += [explainer.prospects(scene, m) for m in chance.sample(moves, bool(moves))]
        for reasons in map(list, answers):
            assert reasons, then.moves
            assert all(each.words and "{" not in each.words for each in reasons), reasons


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (0, "never"),
        (0.004, "less than once in 100"),
        (0.01, "1 time in 100"),
        (0.996, "nearly every time"),
        (1 - 1e-15, "every time"),
    ],
)
def test_only_what_is_certain_is_called_so(chance, words):
    assert how_often(chance) == words


def test_killers_last_mark_is_explained_where_it_stands():
    tablet = Tablet.playing(played("killer", "final 1 2 5 5 5, write fives=555"))
    tablet.tap("last one")
    assert "Only Bo has not scored in Fives." in tablet.text("#dialog")
    tablet.app.open("#/print/game")
    assert "and so can close it" in tablet.text(".legend")


@pytest.mark.parametrize("game", GAMES)
def test_a_rules_page_opens_with_the_idea_and_play_and_ends_with_our_rulings(game):
    tablet = Tablet(f"#/rules/{game}")
    opening = tablet.page.all("main")[0].children[0]
    assert opening.text.endswith(". Play Learn by playing")
    assert (tablet.page.all("h2")[-1].text == "Where tables differ") == bool(GAMES[game].minutes)
    tablet.tap("Play")
    assert tablet.app.route == f"#/new/{game}"


def test_play_keeps_the_rules_of_a_link_and_a_game_is_gone_back_to():
    tablet = Tablet("#/rules/ten-thousand?target=5000")
    assert "A race to 5 000 points" in tablet.text(".about")
    tablet.tap("Play", "Start the game")
    tablet.tap("Menu", "Rules", "Back to the game")
    assert tablet.saved.options["target"] == 5000
