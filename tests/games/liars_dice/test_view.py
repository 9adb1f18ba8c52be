from tests.playing import played
from tests.ui.tablet import Tablet

ROLLED = "roll 1 2 3 4, roll 1 5 5 6"


def table(moves="", players=2, kinds=(), real_dice=False, **options):
    match = played("liars-dice", moves, players, **options)
    return Tablet.playing(match, kinds=kinds, real_dice=real_dice)


def test_one_tap_throws_every_cup_and_a_lone_player_sees_their_own():
    tablet = table(players=3, kinds=["person", "best", "best"], dice=2)
    tablet.tap("Shake the cups", rolling="2 5 6 6 3 3")
    assert tablet.saved.moves == ("roll 2 5", "roll 6 6", "roll 3 3")
    assert tablet.text("#own-cup") == "Under the cup: 2 and 5"
    tablet.tap("Bid 1 two")
    assert tablet.text("#own-cup") == "Under the cup: 2 and 5"


def test_on_a_shared_screen_the_dice_show_only_while_the_cup_is_held():
    tablet = table(f"{ROLLED}, bid 2 3")
    assert not tablet.page.all("#own-cup")[0].all(".die")
    tablet.app.hold("peek")
    assert tablet.page.all("#own-cup")[0].name == "Under the cup: 1, 5, 5 and 6"
    tablet.app.release()
    assert not tablet.page.all("#own-cup")[0].all(".die")


def test_the_smallest_raise_is_one_tap_and_any_bid_three():
    tablet = table(f"{ROLLED}, bid 2 6")
    tablet.tap("Bid 3 twos", "9", "Die showing 4", "Bid 9 fours")
    assert tablet.saved.moves[-2:] == ("bid 3 2", "bid 9 4")
    assert tablet.text("#calls") == "Ada 2 sixes Bo 3 twos Ada 9 fours"


def test_a_face_that_is_too_low_takes_one_more_die():
    tablet = table(f"{ROLLED}, bid 2 4")
    tablet.tap("Die showing 3")
    assert tablet.text("#action-0") == "Bid 3 threes"


def test_a_lift_counts_cup_by_cup_and_marks_jokers_and_staircases():
    tablet = table(f"{ROLLED}, bid 8 5")
    tablet.tap("Lift the cups")
    assert tablet.text(".so-far") == "5 8"
    assert [len(tablet.page.all(mark)) for mark in (".joker", ".hit", ".extra")] == [5, 2, 1]
    assert tablet.text("#caption") == "The cups hold 8 fives. Bo loses the round."
    assert len(tablet.lifted) == 1
    assert tablet.reloaded().text(".so-far") == "5 8"


def test_a_computer_leaves_the_lifted_cups_in_view_until_a_person_goes_on():
    tablet = table(f"{ROLLED}, bid 8 5", kinds=["gentle", "person"])
    tablet.tap("Lift the cups")
    tablet.wait(60)
    assert tablet.saved.moves[-1] == "lift"
    tablet.tap("Continue")
    assert tablet.text("#action-0") == "Bid 1 two"


def test_undoing_a_throw_takes_back_every_cup():
    tablet = table()
    tablet.tap("Shake the cups", "Undo", "Take it back")
    assert tablet.saved.moves == ()


def test_with_real_cups_the_table_taps_the_loser():
    tablet = table(real_dice=True)
    tablet.tap("Bo")
    assert (tablet.saved.moves, tablet.text("#caption")) == (("lose 1",), "Bo loses the round.")
