import pytest

from terning import BadRules, Match, advise
from tests.playing import play, played, refusal
from tests.ui.tablet import Tablet


def pad(points, players=2, **options):
    return played("free-pad", ", ".join(f"score {each}" for each in points), players, **options)


@pytest.mark.parametrize(
    ("wins", "winner", "places"), [("highest", 0, [1, 3, 2]), ("lowest", 1, [3, 1, 2])]
)
def test_the_highest_or_the_lowest_wins(wins, winner, places):
    match = play(pad([30, -5, 10], 3, wins=wins), "end")
    assert (match.scores, match.winners) == ((30, -5, 10), (winner,))
    assert match.rules.places(match.table, match.turn_counts()) == places


@pytest.mark.parametrize(("wins", "winners"), [("highest", (1,)), ("lowest", (0,))])
def test_the_round_in_which_the_target_is_reached_is_played_out(wins, winners):
    match = pad([100], target=100, wins=wins)
    assert match.winners == ()
    assert play(match, "score 120").winners == winners


def test_a_number_of_rounds_ends_the_game_also_alone_and_after_a_leaver():
    assert pad([1, 2], 1, rounds=2).winners == (0,)
    assert play(pad([1, 2], 3, rounds=1), "leave 2").winners == (1,)


@pytest.mark.parametrize("move", ["score", "score 1.5", "score --5", "score 1234567", "roll 1"])
def test_what_is_no_score_is_refused(move):
    assert refusal(pad([]), move)


def test_there_is_nothing_to_roll_or_advise():
    match = pad([5])
    assert (match.to_roll, match.legal_moves(), advise(match)) == (0, [], [])
    with pytest.raises(BadRules, match="“wins” takes one of 'highest', 'lowest'"):
        Match("free-pad", ["Ada"], wins="most")


def test_points_are_typed_corrected_and_undone():
    tablet = Tablet.playing(pad([], wins="lowest"), real_dice=True)
    tablet.tap("2", "7", "Write 27", "Minus", "+15", "Write −15", "Write 0")
    tablet.fill("The turn's total", " -4")
    tablet.tap("Write −4")
    assert tablet.reloaded().text("#round-1") == "2 0 27 −4 −19"
    tablet.tap("+27 27", "+3", "Write 3")
    assert tablet.saved.scores == (3, -19)
    tablet.tap("Undo", "Undo")
    assert tablet.saved.scores == (27, -15)


def test_any_target_can_be_typed_at_set_up():
    tablet = Tablet("#/new/free-pad")
    tablet.fill("Total that ends", "lots")
    assert tablet.text(".problem") == "Type a whole number up to 10 000."
    tablet.fill("Total that ends", " 1 001")
    tablet.tap("Start the game")
    assert tablet.saved.options["target"] == 1001
