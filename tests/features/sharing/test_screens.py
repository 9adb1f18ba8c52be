"""Two pretend tablets pass a game between them."""

import json
import re
from random import Random

import pytest

from terning import Match
from terning.engine.hidden_dice import hides_dice, holds_secrets
from terning.features.backup.archive import Archive
from terning.features.contests.model import Contest, Contests, Terms
from terning.features.sharing.payload import code_for
from terning.formats.link import code
from terning.games.registry import GAMES
from terning.storage.backend import StorageFailed
from terning.storage.store import Store
from tests.features.contests.samples import ID, standings_in
from tests.features.sharing.links import as_saved
from tests.playing import DICE_GAMES, eventful, play, play_out, played
from tests.storage.games import KEY, NOW, bring_in, change, edited, exported, logs, named, store_of
from tests.storage.memory import MemoryStorage
from tests.ui.tablet import Tablet, at_ten_thousand

AWAY = "Bo plays on another device"


def sent(tablet):
    """From the game's screen: its link, as a route."""
    if not tablet.app.route.startswith("#/send/"):
        tablet.app.open(tablet.app.route.replace("#/game/", "#/send/"))
    tablet.tap("Send the link")
    address = tablet.shared.pop()
    assert address.startswith("https://example.org/terning/#/link/1/")
    tablet.tap("Back")
    return "#" + address.partition("#")[2]


def route_to(match):
    return "#/link/" + code_for(*as_saved(match))


def bank(tablet, dice="1 2 3 4 6 6"):
    """A whole turn, worth 100 or what the first die is."""
    tablet.tap("Roll 6 dice", rolling=dice)
    tablet.app.tap(f"move bank {dice[0]}")
    tablet.wait(1)


def stored(tablet):
    """All but the word that any device gives itself."""
    return {key: text for key, text in tablet.storage.texts.items() if key != "terning:device"}


@pytest.fixture
def ada():
    """She has had the first turn."""
    tablet = at_ten_thousand()
    bank(tablet)
    return tablet


@pytest.fixture
def bo(ada):
    """He has the same game."""
    tablet = Tablet(sent(ada))
    tablet.tap("Save and play")
    return tablet


def test_the_menu_shows_a_code_and_a_link_and_is_honest_about_trust(ada):
    ada.tap("Menu", "More", "Continue on another device")
    assert ada.text(".qr") == "QR code of the link"
    assert "This rests on trust." in ada.text()
    ada.tap("Send the link")
    assert ada.shared == [ada.text("#link")]


def test_a_link_shows_what_it_is_and_stores_nothing_until_asked(ada):
    bo = Tablet(sent(ada))
    assert "10 000 · Bo's turn Ada 100 Bo 0" in bo.text()
    assert "This rests on trust." in bo.text()
    assert stored(bo) == {}
    bo.tap("Save and play")
    assert (bo.app.route, bo.saved.moves) == ("#/game/game", ada.saved.moves)
    assert bo.app.store.people.everyone == ada.app.store.people.everyone


@pytest.mark.parametrize(
    ("answer", "seated", "everyone"),
    [
        ("Is our Ada Marie", "Ada Marie", ["Ada Marie", "Bo"]),
        (None, "Ada", ["Ada", "Ada Marie", "Bo"]),
    ],
)
def test_like_names_are_asked_about_once(ada, answer, seated, everyone):
    bo = Tablet(storage=store_of(named(Match("yatzy", ["Ada Marie", "Bo"]), "own")).storage)
    before = stored(bo)
    bo.app.open(sent(ada))
    assert "Are these the same people?" in bo.text()
    if answer:
        bo.tap(answer)
    assert stored(bo) == before
    bo.tap("Save and play")
    assert bo.saved.players == (seated, "Bo")
    assert [each.name for each in bo.app.store.people.everyone] == everyone
    bank(bo)
    ada.app.open(sent(bo))
    ada.wait(5)
    assert (ada.app.route, ada.saved.scores) == ("#/game/game", (100, 100))
    assert [each.name for each in ada.app.store.people.everyone] == ["Ada", "Bo"]


def test_a_game_is_played_turn_by_turn_to_its_end():
    ada = at_ten_thousand("total 9800")
    ada.tap("Menu", "More", "Continue on another device")
    ada.fill(AWAY, "on")
    bo = Tablet(sent(ada))
    assert "Send to Bo" in ada.text("#controls")
    bo.tap("Save and play")
    for _ in range(2):
        bank(bo, "5 2 3 4 6 6")
        assert "Send to Ada" in bo.text("#controls")
        ada.app.open(sent(bo))
        ada.wait(5)
        assert ada.thrown[-1] == (2, 3, 4, 5, 6, 6)
        bank(ada)
        if not ada.saved.winners:
            bo.app.open(sent(ada))
            bo.wait(5)
    ada.tap("Send the result")
    bo.app.open("#" + ada.shared.pop().partition("#")[2])
    bo.wait(5)
    assert (bo.app.route, bo.saved.scores) == ("#/game/game", (10_000, 100))
    assert logs(bo.app.store) == logs(ada.app.store) == [ada.saved.moves]
    assert not bring_in(bo.app.store, exported(ada.app.store, ["game"])).plan.results["diverged"]


def test_a_game_that_was_ended_over_there_says_so(ada, bo):
    bo.tap("Menu", "End the game now", "End the game")
    ada.app.open(sent(bo))
    ada.wait(5)
    assert "Ada wins!" in ada.text("#result")


def test_a_far_players_turn_waits_but_can_be_played_here(ada):
    ada.tap("Menu", "More", "Continue on another device")
    ada.fill(AWAY, "on")
    ada.tap("Back")
    ada = ada.reloaded()
    ada.app.tap("move roll")
    assert len(ada.saved.moves) == 2
    ada.tap("Play it here")
    bank(ada)
    bank(ada)
    assert ada.saved.scores == (200, 100)
    assert "Send to Bo" in ada.text("#controls")


@pytest.mark.parametrize("game", [game for game in GAMES if not hides_dice(played(game))])
def test_any_game_waits_for_a_far_player_and_tells_what_happened(game):
    match = play_out(played(game), Random(1))
    start, stop = match.turns[0].stop, match.turns[-1].stop
    if game == "mexico":
        start = next(count for count, step in enumerate(match.steps) if step.seat == 1)
    here = Tablet.playing(match.rewound(start))
    here.tap("Menu", "More", "Continue on another device")
    here.fill(AWAY, "on")
    here.tap("Back")
    here.wait(10)
    assert "Send to Bo" in here.text("#controls")
    assert len(here.saved.moves) == start
    there = play(here.saved, ", ".join(match.moves[start:stop]))
    here.app.open("#/link/" + code_for(there, here.app.store.people))
    told = len(here.announced)
    here.wait(120)
    assert (here.saved.moves, len(here.announced) > told) == (there.moves, True)
    elsewhere = Tablet(route_to(match.rewound(match.turns[2].stop)))
    assert 0 < len(elsewhere.page.all(".turns-told")[0].all("li")) <= 12


def test_a_backup_does_not_say_who_is_away_on_another_device(ada, bo):
    ada.tap("Menu", "More", "Continue on another device")
    ada.fill(AWAY, "on")
    bring_in(bo.app.store, exported(ada.app.store))
    assert "Send to" not in bo.reloaded().text("#controls")


def test_old_links_to_an_archived_game_do_not_add_it_again(ada):
    for _ in range(20):
        bank(ada)
    earlier = sent(ada)
    bank(ada)
    change(ada.app.store, "game", moves="end")
    last = "#/link/" + code_for(ada.app.store.peek("game"), ada.app.store.people)
    archive = Archive(ada.app.store, ["game"], NOW)
    list(archive.write())
    assert archive.commit() == 1
    for route, verdict in ((earlier, "older than the game here"), (last, "nothing new")):
        ada.app.open(route)
        assert verdict in ada.text("#link-verdict")
        ada.tap("Open the game here")
        assert "moves are in an archive file" in ada.text()


def test_a_name_in_an_old_game_is_asked_about_too(ada):
    storage = MemoryStorage()
    old = edited(named(Match("yatzy", ["Ada Marie", "Cai"]), "old"), version=1)
    storage.set(KEY + "old", json.dumps(old))
    assert "Is our Ada Marie" in Tablet(sent(ada), storage=storage).text()


def test_the_same_link_and_an_older_one_change_nothing(ada, bo):
    old = sent(ada)
    bo.app.open(old)
    bo.wait(1)
    bank(bo)
    before = stored(bo)
    bo.app.open(old)
    bo.wait(1)
    assert (bo.app.route, "older than the game here" in bo.text(".notice")) == ("#/game/game", True)
    assert stored(bo) == before


def test_an_old_link_does_not_bring_back_what_was_undone(ada):
    old = sent(ada)
    ada.tap("Undo")
    ada.app.open(old)
    assert "older than the game here" in ada.text("#link-verdict")


def test_games_that_part_are_both_kept_and_each_can_go_on(ada, bo):
    for tablet, dice in ((ada, "1 2 3 4 6 6"), (bo, "5 2 3 4 6 6")):
        bank(tablet, "1 2 3 4 6 6")
        bank(tablet, dice)
    mine = ada.saved.moves
    ada.app.open(sent(bo))
    assert "They part in round 2, on Ada's turn." in ada.text()
    assert [each.text[-11:] for each in ada.page.all(".rolls")] == ["2 3 4 5 6 6", "1 2 3 4 6 6"]
    ada.tap("Keep both")
    assert logs(ada.app.store) == sorted([mine, bo.saved.moves])
    bank(bo)
    ada.app.open(sent(bo))
    ada.wait(5)
    assert logs(ada.app.store) == sorted([mine, bo.saved.moves])
    bank(ada)
    bo.app.open(sent(ada))
    assert logs(bo.app.store) == [ada.saved.moves]


def test_choosing_the_links_game_puts_the_other_in_the_bin(ada, bo):
    bank(ada)
    bank(bo, "5 2 3 4 6 6")
    mine = ada.app.store.text("game")
    ada.app.open(sent(bo))
    ada.tap("Use the link's")
    assert logs(ada.app.store) == [bo.saved.moves]
    assert [each.text for each in ada.app.store.bin.contents().values()] == [mine]


def test_other_house_rules_are_never_taken_as_an_update():
    match, people = as_saved(played("ten-thousand", "total 1000"))
    other = play(match.under(played("ten-thousand", target=5000).rules), "total 1000, total 0")
    tablet = Tablet("#/link/" + code_for(other, people), storage=store_of(match).storage)
    assert "The house rules differ." in tablet.text()
    tablet.tap("Keep both")
    assert len(tablet.app.store.ids()) == 2


def test_another_game_with_the_same_id_is_added_beside_it(ada):
    other = named(played("yatzy"), "game")
    ada.app.open("#/link/" + code_for(other, ada.app.store.people))
    ada.tap("Save and play")
    assert sorted(each.game for each in ada.app.store.unfinished()) == ["ten-thousand", "yatzy"]


def test_a_move_in_another_tab_is_not_written_over(ada, bo):
    bank(bo)
    bank(ada, "5 2 3 4 6 6")
    ada.app.open(sent(bo))
    bank(Tablet("#/game/game", storage=ada.storage), "5 2 3 4 6 6")
    ada.tap("Use the link's")
    assert "gone different ways" in ada.text("#link-verdict")
    assert Store(ada.storage).peek("game").scores == (150, 50)


def test_full_storage_takes_nothing_and_says_so(ada):
    class Full(MemoryStorage):
        def set(self, key, text):
            if "game:" in key:
                raise StorageFailed("full")
            super().set(key, text)

    bo = Tablet(sent(ada), storage=Full())
    bo.tap("Save and play")
    assert "Storage is full, so nothing was saved." in bo.text()
    assert (bo.app.store.ids(), bo.app.store.people.everyone) == ([], [])


@pytest.mark.parametrize(("game", "options"), [("meyer", {}), ("mexico", {"style": "bluff"})])
def test_hidden_dice_travel_only_between_rounds(game, options):
    for moves in ("roll 1 4", "roll 1 4, claim 54", "roll 1 4, claim 54, accept"):
        tablet = Tablet.playing(played(game, moves, **options))
        tablet.tap("Menu", "More", "Continue on another device")
        assert "travels only between rounds" in tablet.text()
        assert "#/link/" not in tablet.html
        assert not tablet.page.all(".qr")
    for moves in ("", "roll 1 4, claim 54, challenge"):
        receiver = Tablet(sent(Tablet.playing(played(game, moves, **options))))
        assert AWAY not in receiver.text()
        receiver.tap("Save and play")
        assert receiver.saved.moves == played(game, moves, **options).moves


@pytest.mark.parametrize("game", ["meyer", "mexico"])
def test_no_secret_can_travel_however_people_come_and_go(game):
    travelled = refused = 0
    for match in (eventful(game, seed) for seed in range(12)):
        for now in map(match.rewound, range(len(match.steps))):
            if not holds_secrets(now):
                travelled += 1
                assert all(now.rules.seen_by(now.state, seat) == now.state for seat in (None, 0, 1))
            else:
                refused += 1
    assert min(travelled, refused) > 50


def test_open_dice_travel_in_the_middle_of_a_turn():
    receiver = Tablet(sent(Tablet.playing(played("mexico", "roll 1 4, stand, roll 2 6"))))
    assert [each.text for each in receiver.page.all(".rolls")] == ["4 1", "6 2"]


def test_a_computer_should_finish_its_turn_first():
    tablet = Tablet.playing(played("ten-thousand"), kinds=["ordinary"])
    tablet.app.open("#/send/game")
    assert "It is a computer's turn." in tablet.text()
    tablet.tap("Send it anyway")
    assert tablet.page.all(".qr")


@pytest.mark.parametrize("game", DICE_GAMES)
def test_a_finished_games_link_opens_its_replay_and_review_without_storing(game):
    match = play_out(played(game), Random(1)).rewound(20)
    tablet = Tablet(route := route_to(match if match.winners else play(match, "end")))
    tablet.tap("Replay from the start", "Next move")
    assert tablet.text("#position") == f"Move 1 of {len(match.moves)}"
    tablet.tap("Review")
    tablet.wait(60)
    assert tablet.page.all(".review")
    tablet.tap("Back")
    assert (tablet.app.route, stored(tablet)) == (route, {})
    tablet.tap("Save in History")
    assert tablet.app.store.finished_ids() == [match.notes.id]


def test_a_game_too_long_for_a_code_is_offered_as_a_link_or_a_file(monkeypatch):
    match = played("free-pad")
    match.notes.unknown = {"note": Random(1).randbytes(1500).hex()}
    tablet = Tablet.playing(match)
    tablet.tap("Menu", "More", "Continue on another device")
    assert "too long for a QR code" in tablet.text()
    assert not tablet.page.all(".qr")
    assert "Bo" in Tablet(sent(tablet)).text()

    monkeypatch.setattr(code, "MOST_BYTES", 1000)
    tablet.tap("Menu", "More", "Continue on another device")
    assert "too large for a link" in tablet.text()
    tablet.tap("Save this game as a file")
    assert Match.from_json(tablet.downloads[0][1]).game == "free-pad"


def test_a_link_that_a_chat_has_damaged_names_the_cause(ada):
    route = sent(ada)
    assert "The link is cut short" in Tablet(route[:-9]).text()
    assert "it was cut short" in Tablet("#/link/").text()
    assert "newer version" in Tablet(route.replace("/1/", "/2/")).text()
    assert "Ada 100" in Tablet(route + "?fbclid=abc").text()
    assert Tablet(route + ".").text() == Tablet(route).text()
    with_a_stop = Tablet(route + ".Your turn")
    assert "“.Yourturn” was stuck on the end" in with_a_stop.text()
    with_a_stop.tap("Save and play")
    assert with_a_stop.saved.moves == ada.saved.moves


def test_a_link_can_be_pasted_with_the_message_round_it(ada):
    bo = Tablet("#/saves")
    bo.tap("Paste a link")
    bo.fill("The link", "https://example.org/")
    bo.tap("Open the link")
    assert "not a link to a game" in bo.text()
    bo.fill("The link", f" Your turn! https://elsewhere.example/{sent(ada)} Good luck? ")
    bo.tap("Open the link", "Save and play")
    assert bo.saved.moves == ada.saved.moves


@pytest.mark.parametrize("end", ["", ", end"])
def test_names_and_what_is_stuck_on_stay_text(end):
    match = play(Match("ten-thousand", ["<img src=x>", "{name}&amp;"]), "total 1000, total 0" + end)
    tablet = Tablet(route_to(match) + "<img src=y>")
    assert "<img src=x>" in tablet.text()
    assert "{name}&amp;" in tablet.text()
    assert not tablet.page.all("img")


def finished_and_sent():
    """Ada has a finished game, and Bo has saved its link."""
    ada = Tablet.playing(played("ten-thousand"))
    change(ada.app.store, "game", moves="total 1000, total 2000, end")
    bo = Tablet(route := sent(ada))
    bo.tap("Save in History")
    return ada, bo, route


@pytest.mark.parametrize("archives", [False, True])
def test_a_corrected_link_takes_the_place_of_the_game_that_it_corrects(archives):
    ada, bo, _route = finished_and_sent()
    if archives:
        bo.storage.texts[KEY + "game"] += " " * 100
        list((archive := Archive(bo.app.store, ["game"], NOW)).write())
        assert archive.commit() == 1
    change(ada.app.store, "game", undo=2, moves="total 1500, end")
    bo.app.open("#/link/" + code_for(ada.app.store.peek("game"), ada.app.store.people))
    assert "has been corrected in this link" in bo.text("#link-verdict")
    bo.tap(bo.page.all(".main")[0])
    assert [each.scores for each in bo.app.store.finished()] == [(1000, 1500)]


@pytest.mark.parametrize("then", ["", "corrected", "emptied"])
def test_a_game_that_is_deleted_and_saved_from_its_link_is_there_once_and_stays(then):
    _ada, bo, route = finished_and_sent()
    store = bo.app.store
    if then == "corrected":
        change(store, "game", undo=2, moves="total 1500, end")
    [last], name = logs(store), store.bin.put("game", NOW)
    with_the_deletion = exported(store)
    if then == "emptied":
        store.bin.empty()
    bo.app.open(route)
    bo.tap("Save in History")
    store.bin.restore(name, NOW)
    bring_in(store, with_the_deletion)
    assert (logs(store), store.bin.contents()) == ([last], {})


def test_after_keep_both_the_copy_that_is_finished_counts_in_the_contest(ada, bo):
    terms = Terms("league", ("ten-thousand",), "wins")
    Contests(ada.app.store).save(Contest(ID, "Påske", terms, NOW, {"game": 1}, {}))
    bank(ada)
    bank(bo, "5 2 3 4 6 6")
    ada.app.open(sent(bo))
    ada.tap("Keep both", "Menu", "End the game now", "End the game")
    ada.wait(1)
    assert [each.scores for each in standings_in(ada.app.store).results] == [(100, 50)]
    assert ada.control("Next game")


def test_no_run_of_letters_is_long_enough_for_a_chat_to_cut_and_hyphens_make_no_difference():
    route = route_to(play_out(played("killer", players=4), Random(1)))
    assert len(route) > 1000
    assert max(map(len, re.findall("[A-Za-z0-9]+", route))) <= 250
    assert Tablet(route).text() == Tablet(route.replace("-", "")).text()


@pytest.mark.parametrize("sheet", [None, "failed", "cancelled", "shared"])
def test_a_link_can_always_be_copied_and_is_if_the_share_sheet_fails(ada, sheet):
    ada.can_share, ada.sharing = bool(sheet), sheet
    ada.tap(
        "Menu", "More", "Continue on another device", "Send the link" if sheet else "Copy the link"
    )
    copied = sheet in (None, "failed")
    assert (ada.clipboard == ada.text("#link"), "Copied." in ada.text()) == (copied, copied)
    ada.clipboard = None
    ada.tap("Copy the link")
    assert "did not allow copying" in ada.text(".notice")
