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
    assert match.rules.places(match.status, match.turn_counts()) == places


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
    tablet.tap("2", "7", "Write 27", "Minus", "1", "5", "Write −15", "Write 0")
    tablet.fill("The turn's total", " -4")
    tablet.tap("Write −4")
    assert tablet.reloaded().text("#round-1") == "2 0 27 −4 −19"
    tablet.tap("+27 27", "3", "Write 3")
    assert tablet.saved.scores == (3, -19)
    tablet.tap("Undo", "Undo")
    assert tablet.saved.scores == (27, -15)


def test_any_target_can_be_typed_at_set_up():
    tablet = Tablet.setting_up("#/new/free-pad")
    tablet.fill("Total that ends", "lots")
    assert tablet.text(".problem") == "Type a whole number up to 10 000."
    tablet.fill("Total that ends", " 1 001")
    tablet.tap("Start the game")
    assert tablet.saved.options["target"] == 1001


@pytest.mark.parametrize("options", [{"rounds": 3}, {"target": 22}])
def test_a_round_ends_when_everyone_has_an_entry_in_whatever_order(options):
    match = play(pad([10, 5, 7] * 2, 3, wins="lowest", **options), "turn 2, score 9")
    assert (match.winners, match.seat) == ((), 0)
    assert play(match, "score 1").winners == ()
    assert (play(match, "score 30").winners, match.scores) == ((0,), (21, 40, 23))


def test_the_starter_can_go_round_the_table():
    match = pad([1, 1, 1], 3, rounds=3)
    play(match, "turn 1, score 2, score 2, score 2, turn 2, score 3, score 3")
    assert (match.winners, match.seat) == ((), 1)
    assert (play(match, "score 4").winners, match.scores) == ((1,), (6, 7, 6))
    assert [turn.round for turn in match.turns] == [0, 0, 0, 1, 1, 1, 2, 2, 2]


@pytest.mark.parametrize(("typed", "total"), [(None, 30), ("1 250", 1250), ("−5", -5), ("", 0)])
def test_a_latecomer_starts_level_with_the_last_or_at_what_is_typed(typed, total):
    tablet = Tablet.playing(pad([30, 10], wins="lowest"))
    tablet.tap("Menu", "Players")
    tablet.fill("A latecomer's name", "Cai")
    if typed is not None:
        tablet.fill("A latecomer starts with", typed)
    tablet.tap("Joins")
    assert tablet.reloaded().saved.scores == (30, 10, total)


@pytest.mark.parametrize("typed", ["ten", "1234567"])
def test_nobody_joins_at_a_total_that_is_no_number(typed):
    tablet = Tablet.playing(pad([30, 10]))
    tablet.tap("Menu", "Players")
    tablet.fill("A latecomer's name", "Cai")
    tablet.fill("A latecomer starts with", typed)
    tablet.tap("Joins")
    assert typed in tablet.text(".problem")
    assert tablet.saved.players == ("Ada", "Bo")


def test_only_someone_who_has_just_joined_is_given_a_total():
    match = play(pad([30, 10]), "join Cai, score 1, score 1, score 1")
    assert "just joined" in refusal(match, "start-at 2 5")
    assert "just joined" in refusal(play(match, "join Dag"), "start-at 0 5")
    assert "not a move" in refusal(played("farkle", "join Cai"), "start-at 2 500")
