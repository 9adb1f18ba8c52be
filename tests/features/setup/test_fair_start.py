"""Head starts, "Even it out" and a seat's own coach."""

from terning.analysis.tournament import play
from terning.games.registry import open_game
from terning.storage.store import Store
from tests.playing import played
from tests.storage.games import named, store_of
from tests.ui.tablet import END_IT, Tablet


def seated(game="yatzy", **device):
    tablet = Tablet(f"#/new/{game}", **device)
    tablet.fill("Name of player 1", "Ada")
    tablet.fill("Name of player 2", "Bo")
    return tablet


def set_for(tablet, seat, action, value):
    [field] = [
        each.attributes["data-input"]
        for each in tablet.page.all("fieldset")[seat]
        if each.attributes.get("data-input", "").startswith(action)
    ]
    tablet.app.enter(field, value)


def evened(game="yatzy", **device):
    tablet = seated(game, **device)
    tablet.tap("Even it out")
    set_for(tablet, 0, "skill", "sharp")
    set_for(tablet, 1, "skill", "beginner")
    tablet.tap("Done")
    return tablet


def test_it_says_what_it_did_and_the_pad_begins_with_it():
    tablet = evened().reloaded()
    said = tablet.text(".head-starts")
    tablet.tap("Start")
    none, given = tablet.saved.scores
    assert none == 0 < given
    assert said == f"Bo starts with {given} points, so that everyone has about the same chance."
    assert tablet.page.all("tbody")[0].all("tr")[0].text == f"Head start {given}"
    assert tablet.control("Undo").off


def test_equals_need_none():
    tablet = seated()
    tablet.tap("Even it out")
    assert "evenly matched" in tablet.text("#evened")


def test_it_is_remembered_for_the_rematch_and_follows_its_player_to_any_seat():
    tablet = evened("meyer")
    tablet.tap("Rules and more")
    tablet.fill("Who starts", "1")
    tablet.tap("Start")
    first = tablet.saved
    assert first.players[0] == "Bo"
    assert first.scores[0] > first.scores[1] == 6
    tablet.tap(*END_IT)
    tablet.wait(1)
    tablet.tap("Rematch")
    assert (tablet.saved.notes.id != first.notes.id, tablet.saved.scores) == (True, first.scores)


def games_by(who, days):
    games = [named(play(open_game("yatzy", {}), [who], day), f"g{day}", day) for day in days]
    for game in games:
        game.rename(["Bo"])
    return games


def test_a_rating_takes_over_from_the_guess_and_follows_the_child():
    def given(*games):
        tablet = evened()
        for game in games:
            Store(tablet.storage).save(game)
        tablet = tablet.reloaded()
        tablet.wait(5)
        tablet.tap("Start")
        return tablet.saved.scores[1]

    early = games_by("troll", range(1, 5))
    assert given() > given(*early) > given(*early, *games_by("draug", range(5, 12))) > 0


def test_start_waits_for_the_ratings(monkeypatch):
    monkeypatch.setattr("terning.ui.ratings.SHORT_SLICE_SECONDS", 0)
    tablet = Tablet(storage=store_of(*games_by("nisse", range(1, 5))).storage)
    tablet.app.store.remember("draft", [[["Ada", "person"], ["Bo", "person"]], False, 0, True])
    tablet.app.run(lambda: tablet.app.open("#/new/yatzy"))
    assert tablet.text(".head-starts") == "Looking at your latest games…"
    tablet.app.run(tablet.app.screen.start)
    tablet.wait(5)
    assert tablet.saved.scores[1] > 0


def test_skill_and_coach_come_back_with_the_person():
    tablet = evened()
    tablet.tap("Even it out")
    set_for(tablet, 1, "coached", "on")
    tablet.tap("Done")
    said = tablet.text(".head-starts")
    assert said.endswith("Bo plays with the coach.")
    tablet.tap("Start")
    tablet.app.open("#/new/yatzy")
    tablet.tap("Remove Bo", "Bo")
    assert tablet.text(".head-starts") == said
    tablet.fill("Name of player 2", "Bodil")
    tablet.wait(1)
    assert "coach" not in tablet.text(".head-starts")
    tablet.fill("Name of player 2", "bo")
    tablet.wait(1)
    assert tablet.text(".head-starts").casefold() == said.casefold()


def test_a_table_that_wants_only_the_coach_is_not_evened_out_again():
    tablet = Tablet("#/new/yatzy")
    tablet.tap("Add a computer", "Even it out")
    set_for(tablet, 0, "coached", "on")
    tablet.app.enter("even", "")
    tablet.tap("Done", "Even it out", "Done")
    assert "does not take you up the ladder" in tablet.text(".head-starts")
    tablet.tap("Start")
    assert tablet.saved.scores == (0, 0)


def test_the_table_is_told_of_one_head_start_and_shown_where_several_are():
    one = Tablet.playing(played("mexico", "head-start 0 2", 3))
    assert "Ada starts with 2 extra lives." in one.text()
    two = Tablet.playing(played("mexico", "head-start 0 2, head-start 2 1", 3))
    assert "The head starts are at the top of the pad." in two.text()


def test_a_lead_that_was_given_is_no_feat_and_the_review_says_so():
    turns = "total 1000, total 0, " * 4 + "total 6000"
    earned, given = (played("ten-thousand", each + turns) for each in ("", "head-start 0 50, "))
    for match, has_one in ((earned, False), (given, True)):
        tablet = Tablet.playing(match)
        tablet.wait(1)
        assert ("Ahead all the way" in tablet.text()) != has_one
        tablet.tap("Review")
        tablet.wait(5)
        assert ("count the head starts" in tablet.text()) == has_one


def test_a_finished_game_brings_the_ratings_up_to_date_for_the_rematch():
    tablet = evened()
    tablet.tap("Start")
    guessed = tablet.saved.scores[1]
    for game in games_by("draug", range(1, 5)):
        Store(tablet.storage).save(game)
    tablet.tap(*END_IT)
    tablet.wait(5)
    tablet.tap("Rematch")
    assert tablet.saved.scores[1] < guessed / 2


def test_one_given_by_hand_is_for_that_game_and_stays_under_the_target():
    tablet = seated("farkle")
    tablet.tap("Even it out")
    set_for(tablet, 1, "head_start", "5000")
    assert tablet.text("#evened") == "Bo starts with 5 000 points."
    tablet.app.open("#/new/yatzy")
    assert tablet.text(".head-starts") == ""
    tablet.app.open("#/new/farkle?target=3000")
    tablet.tap("Start")
    assert (tablet.saved.scores, tablet.saved.notes.evened) == ((0, 2950), [])


def test_someone_else_in_the_seat_starts_afresh():
    tablet = coached("yatzy")
    tablet.app.open("#/new/yatzy")
    tablet.fill("Name of player 1", "Cai")
    tablet.tap("Start")
    assert tablet.saved.notes.coached == []


def coached(game):
    tablet = seated(game)
    tablet.tap("Even it out")
    set_for(tablet, 0, "coached", "on")
    tablet.tap("Done", "Start")
    return tablet


def test_one_seat_has_the_likely_move_marked_and_the_other_nothing():
    tablet = coached("yatzy")
    tablet.tap("Roll", rolling="6 6 6 2 1")
    for each in (tablet, tablet.reloaded()):
        each.wait(1)
        assert [die.name[-1] for die in each.page.all(".marked")] == ["6"] * 3
    tablet.tap("The coach says", rolling="6 6")
    tablet.wait(1)
    tablet.tap("The coach says", "Roll", rolling="6 6 6 2 1")
    tablet.wait(1)
    assert tablet.saved.scores[0] >= 30
    assert tablet.page.all(".marked") == tablet.page.all(".likely") == []
    assert "Hint" not in tablet.text("#bar")
    assert "Ada plays with the coach." in tablet.text("#footnotes")


def test_the_coach_gives_no_hidden_dice_away():
    tablet = coached("meyer")
    tablet.tap("Roll")
    tablet.wait(1)
    assert tablet.text(".likely") == ""
    assert not tablet.control("Hint").off
