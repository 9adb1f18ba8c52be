"""A game between two devices, turn by turn through a chat."""

from tests.ui.tablet import Tablet


def route_in(message):
    return "#" + message.partition("#")[2]


def begun(game="ten-thousand?entry=0"):
    ada = Tablet(f"#/new/{game}")
    ada.fill("Name of player 1", "Ada")
    ada.tap("Far away")
    ada.fill("Name of player 2", "Bo")
    ada.tap("Start the game")
    return ada


def turn(tablet, other):
    tablet.tap("Roll 6 dice", "Bank", f"Send to {other}", rolling="1 2 3 4 6 6")
    return tablet.shared.pop()


def both():
    ada = begun()
    bo = Tablet(route_in(turn(ada, "Bo")))
    bo.tap("Save and play")
    return ada, bo


def test_a_far_seat_gets_a_sentence_and_the_link():
    sentence, address = turn(begun(), "Bo").split("\n")
    assert " ".join(sentence.split()) == "10 000: Ada banks 100. Ada leads. Your turn, Bo."
    assert address.startswith("https://example.org/terning/#/link/1/")


def test_a_link_that_carries_on_is_stored_unasked_and_replayed():
    ada, bo = both()
    ada.thrown.clear()
    ada.app.open(route_in(turn(bo, "Ada")))
    ada.wait(0)
    assert (ada.app.route, ada.saved.scores) == (bo.app.route, (100, 100))
    assert ada.text("#turn") == "Bo's turn"
    ada.wait(5)
    assert (ada.thrown, ada.text("#turn")) == ([(1, 2, 3, 4, 6, 6)], "Ada's turn")
    assert ada.reloaded().text("#turn") == "Ada's turn"


def test_the_roll_need_not_wait_for_the_replay():
    ada, bo = both()
    ada.app.open(route_in(turn(bo, "Ada")))
    ada.wait(0.3)
    ada.tap("Roll 6 dice", rolling="5 5 2 3 4 4")
    ada.wait(5)
    assert (ada.saved.moves[-1], ada.text("#turn")) == ("roll 2 3 4 4 5 5", "Ada's turn")


def test_trust_is_explained_once_on_each_device():
    ada = begun()
    bo = Tablet(route_in(turn(ada, "Bo")))
    assert "This rests on trust" in ada.text(".notice")
    assert "This rests on trust" in bo.text()
    bo.tap("Save and play")
    ada.app.open(route_in(turn(bo, "Ada")))
    ada.wait(5)
    turn(ada, "Bo")
    assert "trust" not in ada.text() + bo.text()


def test_home_says_whose_move_it_is_in_each_far_game():
    ada, bo = both()
    ada.time = "2026-01-03T00:00:00Z"
    ada.app.open("#/new/yatzy")
    ada.tap("Start the game", "Home")
    assert "Your move against Bo" in ada.text(".resume")
    assert ada.text("#far-games") == "10 000: Waiting for Bo"
    bo.tap("Home")
    assert "Your move against Ada" in bo.text(".resume")


def test_without_a_share_sheet_the_turn_is_copied():
    ada = begun()
    ada.can_share = False
    ada.tap("Roll 6 dice", "Bank", "Send to Bo", rolling="1 2 3 4 6 6")
    assert "Your turn, Bo.\nhttps://" in ada.clipboard
    assert ada.text(".notice").startswith("Copied. Paste it into a chat. This rests on trust")


def test_a_game_with_hidden_dice_has_no_far_seats():
    assert "Far away" in Tablet("#/new/mexico").text()
    assert "Far away" not in Tablet("#/new/liars-dice").text()
