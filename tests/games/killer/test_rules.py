from itertools import combinations_with_replacement, product
from random import Random

import pytest

from terning.games.killer import scoring
from tests.playing import play, played, refusal, told

# Turns that between them score in all ten categories.
EVERY_CATEGORY = [
    "final 1 1 1 2 2, write triple=111 doubles=22",
    "final 3 3 6 6 1, write bulls-eye=3366",
    "final 1 2 3 4 1, write sequences=1234",
    *(
        f"final {' '.join(face * 5)}, write {name}={face * 5}"
        for face, name in zip("123456", scoring.CATEGORIES, strict=False)
    ),
]
THREES = "final 3 3 3 1 2, write threes=333"
NOTHING = "final 1 2 4 5 6, write"


def game(moves="", players=2, **options):
    return played("killer", moves, players, **options)


def writes(match):
    return [move for move in match.legal_moves() if move.startswith("write")]


def test_defaults():
    assert game().options == {"rolls": 2, "reroll": "any", "opening": "own", "must_score": True}


def test_one_turn_scores_in_several_categories():
    match = game(f"{THREES}, {NOTHING}, roll 1 2 4 5 5, keep 5 5")
    assert match.to_roll == 3
    play(match, "roll 1 3 5, write fives=555 threes=3")
    assert (match.turns[-1].points, match.scores) == (18, (27, 0))
    assert match.moves[-1] == "write threes=3 fives=555"


@pytest.mark.parametrize(
    ("dice", "entries", "points"),
    [
        ("5 5 5 1 2", "triple=555", 15),
        ("3 3 6 6 1", "bulls-eye=6363", 18),
        ("4 4 1 2 6", "doubles=44", 8),
        ("4 4 5 5 1", "doubles=4455", 18),
        ("3 3 3 3 1", "doubles=3333", 12),
        ("1 2 3 4 6", "sequences=1234", 10),
        ("1 3 4 5 6", "sequences=3456", 18),
    ],
)
def test_an_entry_is_worth_its_dice(dice, entries, points):
    assert game(f"final {dice}, write {entries}").scores == (points, 0)


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ("final 3 3 3 3 1", "write bulls-eye=3333", "two different pairs"),
        ("final 6 6 1 2 4", "write sixes=66", "at least three dice to open Sixes"),
        ("final 5 5 5 1 2", "write triple=555 fives=555", "only once"),
        ("final 5 5 5 5 2", "write triple=5555", "three alike"),
        ("final 5 5 5 5 2", "write doubles=55 doubles=55", "one entry a turn"),
        ("final 5 5 5 1 2", "write sixes=666", "not among the dice"),
        ("final 5 5 5 1 2", "write sixes=555", "only dice of that number"),
        ("final 1 2 3 4 5", "write sequences=12345", "four in a row"),
        ("final 5 5 5 1 2", "write fives", "not an entry"),
        ("final 5 5 5 1 2", "write", "must be written"),
        ("final 5 5 5 5 2", "write fives=555", "5 still fits Fives"),
        ("final 4 4 5 5 1", "write doubles=44", "5-5 still fits Doubles"),
        ("final 5 5 5 1 2", "keep 5 5 5", "No rolls are left"),
        ("roll 5 5 5 1 2", "keep 5 5 5 1 2", "at least one die"),
        ("roll 5 5 5 1 2", "final 5 5 5 1 2", "start of a turn"),
        ("roll 5 5 5 1 2", "roll 5 5 5 1 2", "have been rolled"),
        ("roll 5 5 5 1 2, keep 5 5 5", "write fives=555", "Roll the dice first"),
        ("roll 5 5 5 1 2, keep", "final 5 5 5 1 2", "start of a turn"),
        ("", "write", "Roll the dice first"),
    ],
)
def test_refusals(before, move, reason):
    assert reason in refusal(game(before), move)


def test_nothing_fits():
    match = game("final 1 2 4 5 6")
    assert match.legal_moves() == ["write"]
    assert play(match, "write").turns[-1].ending.value == "bust"


@pytest.mark.parametrize("rolls", [2, 3])
def test_the_number_of_rolls(rolls):
    match = game("roll 1 2 4 5 6" + ", keep 6, roll 1 2 4 5" * (rolls - 1), rolls=rolls)
    assert match.legal_moves() == ["write"]


def test_a_held_die_may_be_rolled_the_third_time():
    assert game("roll 1 2 4 5 6, keep 6, roll 1 1 4 5, keep 1 1", rolls=3).to_roll == 3


def test_a_reroll_of_all_five():
    match = game("roll 1 2 4 5 6", reroll="all")
    assert match.legal_moves() == ["keep", "write"]
    assert "all five" in refusal(match, "keep 6")
    assert play(match, "keep").to_roll == 5


def test_opening_is_personal_unless_shared():
    moves = f"{THREES}, final 3 1 2 5 6"
    assert writes(game(moves)) == ["write"]
    match = game(moves, opening="shared")
    assert writes(match) == ["write threes=3"]
    assert "closed" in told(play(match, "write threes=3"))


def test_scoring_may_be_made_optional():
    both_pairs = ["write bulls-eye=4455", "write doubles=4455"]
    assert writes(game("final 4 4 5 5 1")) == both_pairs
    fewer = ["write doubles=55", "write doubles=44", "write"]
    assert writes(game("final 4 4 5 5 1", must_score=False)) == both_pairs + fewer


def test_the_last_player_to_score_closes_a_category_and_the_entry_counts():
    match = game(f"{THREES}, {THREES}, {NOTHING}, final 3 1 2 5 6, write threes=3, {NOTHING}", 3)
    assert match.state.missing(2) == (2,)
    play(match, THREES)
    assert (match.scores, told(match)) == ((12, 9, 9), ["turn", "entry", "closed"])
    assert (
        refusal(play(match, "final 3 3 3 1 2"), "write threes=333")
        == "The category Threes is closed."
    )


def test_the_tenth_cross_ends_the_game_and_equal_totals_share_the_win():
    match = game(", ".join(f"{turn}, {turn}" for turn in EVERY_CATEGORY))
    assert (match.scores, match.winners) == ((140, 140), (0, 1))
    match.undo()
    assert match.winners == ()


def test_the_highest_total_wins_whoever_closes():
    match = game(", ".join(f"{turn}, {turn}" for turn in EVERY_CATEGORY[:-1]))
    play(match, f"{EVERY_CATEGORY[-1]}, final 6 6 6 1 2, write sixes=666")
    assert (match.scores, match.winners) == ((140, 128), (0,))


def test_categories_that_waited_only_for_a_leaver_close():
    match = game(f"{THREES}, {THREES}, {NOTHING}, {EVERY_CATEGORY[-1]}, leave 2", 3)
    assert [event.name for event in match.steps[-1].events if event.kind.value == "closed"] == [
        "threes"
    ]
    assert (match.seat, match.state.closed) == (1, 0b100)


def test_a_leaver_can_close_the_last_category():
    match = game(players=3, must_score=False)
    play(match, ", ".join(f"{turn}, {turn}, {NOTHING}" for turn in EVERY_CATEGORY))
    assert play(match, "roll 1 2 3 4 5, leave 2").winners == (0, 1)


def allowed(category, dice, closed, opened):
    counts = sorted(dice.count(face) for face in set(dice))
    if category in closed:
        return False
    if category < 6:
        return set(dice) == {category + 1} and (category in opened or len(dice) >= 3)
    return {
        "triple": counts == [3],
        "bulls-eye": counts == [2, 2],
        "doubles": counts in ([2], [2, 2], [4]),
        "sequences": dice in ((1, 2, 3, 4), (2, 3, 4, 5), (3, 4, 5, 6)),
    }[scoring.CATEGORIES[category]]


def brute_force(dice, closed, opened, must_score):
    """Send each die to a category or to none, in every way; then drop what could be added to."""
    legal = set()
    for homes in product(*[(None, face - 1, 6, 7, 8, 9) for face in dice]):
        entries = {}
        for face, home in zip(dice, homes, strict=True):
            if home is not None:
                entries[home] = (*entries.get(home, ()), face)
        if all(allowed(*entry, closed, opened) for entry in entries.items()):
            legal.add(tuple(sorted(entries.items())))

    def placed(writing):
        return {(home, face, n) for home, d in writing for face in d for n in range(d.count(face))}

    return {w for w in legal if not (must_score and any(placed(w) < placed(v) for v in legal))}


@pytest.mark.parametrize("must_score", [True, False])
@pytest.mark.slow
def test_the_ways_to_write_match_a_brute_force(must_score):
    chance = Random(must_score)
    for dice in chance.sample(list(combinations_with_replacement(range(1, 7), 5)), 40):
        closed, opened = chance.sample(range(10), 2), chance.sample(range(6), 3)
        access = scoring.Access(sum(1 << c for c in closed), sum(1 << c for c in opened))
        found = scoring.writings(access, dice, must_score)
        assert sorted(found) == sorted(brute_force(dice, closed, opened, must_score))
        points = [scoring.points(writing) for writing in found]
        assert points == sorted(points, reverse=True)
