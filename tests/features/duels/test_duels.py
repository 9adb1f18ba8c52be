import json
from pathlib import Path
from random import Random

import pytest

from terning import Match
from terning.features.duels import link
from terning.features.duels.model import DUELS, GAMES, Duel, Try, deciding_turn
from terning.formats.link import code
from terning.session.same_dice import same_dice
from tests.playing import play_out
from tests.storage.games import NOW, bring_in, exported, store_of
from tests.ui.tablet import Tablet

FROZEN = json.loads(Path(__file__).with_name("frozen.json").read_text(encoding="utf-8"))


def named(name, route, time=Tablet.time):
    tablet = Tablet("#/", seed=name)
    tablet.time = time
    tablet.app.open(route)
    tablet.fill("Your name", name)
    tablet.tap("That's me")
    return tablet


def finish(tablet, pick):
    """Play to the end, with the decision that `pick` takes from the legal ones."""
    session = tablet.app.screen.session
    while not (match := session.match).winners:
        session.play("roll" if match.to_roll else pick(match.legal_moves()))
    tablet.app.run()
    tablet.tap("See how you did")
    return match


def first_box(moves):
    return next(move for move in moves if move.startswith("write"))


def last_box(moves):
    return first_box(moves[::-1])


def sent(tablet, label):
    tablet.tap(label)
    return "#" + tablet.shared.pop().partition("#")[2]


def challenged():
    ada = named("Ada", "#/duel")
    ada.tap("Yatzy")
    return ada, finish(ada, first_box), sent(ada, "Challenge a friend")


def answered(name, challenge, pick=last_box):
    tablet = named(name, challenge, "2026-01-02T04:00:00Z")
    tablet.tap("Play")
    return tablet, finish(tablet, pick)


def test_a_friend_gets_the_same_dice_and_sees_the_score_only_as_far_as_they_have_played():
    _ada, hers, challenge = challenged()
    bo = named("Bo", challenge)
    assert f"Ada: {hers.scores[0]} points" in bo.text()
    bo.tap("Play")
    assert bo.text(".ghost") == "Ada 0"
    assert not {"Undo", "Hint"} & {each.name for each in bo.page.all("button")}
    bo.tap("Roll")
    assert bo.app.screen.session.match.moves == hers.moves[:1]
    bo.app.tap("move write chance")
    later = bo.reloaded()
    assert later.text(".ghost") == f"Ada {hers.turns[0].total}"
    assert later.app.screen.session.match.moves[1] == "write chance"


def test_the_answer_brings_the_result_the_tally_and_a_new_challenge():
    ada, hers, challenge = challenged()
    bo, his = answered("Bo", challenge)
    winner = "Ada" if hers.scores > his.scores else "Bo"
    assert hers.scores != his.scores
    assert f"{winner} wins!" in bo.text()
    assert len(bo.page.all(".decided")) == 1
    ada.time = "2026-01-02T05:00:00Z"
    ada.app.open(sent(bo, "Send the answer, and a new challenge"))
    assert ada.text(".tally-line") == ("Ada 1–0 Bo" if winner == "Ada" else "Ada 0–1 Bo")
    for tablet in (ada, bo):
        tablet.tap("Play the next duel", "Roll")
    assert ada.thrown[-1] == bo.thrown[-1]
    assert ada.app.route == bo.app.route != f"#/duel-game/{hers.notes.id}"


def test_the_answers_from_a_chat_make_a_table_which_is_backed_up():
    ada, _hers, challenge = challenged()
    for name, pick in (("Bo", last_box), ("Cai", first_box)):
        ada.app.open(sent(answered(name, challenge, pick)[0], "Send the answer"))
    assert len(ada.page.all("#everyone")[0].all("tr")) == 3
    assert "It is a draw." in ada.text()
    bring_in(other := store_of(), exported(ada.app.store))
    [kept], [own] = (DUELS.every(each.texts).values() for each in (other, ada.app.store))
    assert kept.text == own.text


def test_there_is_one_try():
    _ada, _hers, challenge = challenged()
    bo, his = answered("Bo", challenge)
    bo.app.open(challenge)
    assert "Send the answer" in bo.text()
    bo.app.open(f"#/duel-game/{his.notes.id}")
    assert bo.app.screen.session.match.moves == his.moves


def test_a_second_result_from_the_same_sender_changes_nothing():
    duel, tablet = Duel("abc", Match("yatzy", ["Ada"]).rules), named("Bo", "#/duel")
    for total, time in ((100, "2026-02-01T00:00:00Z"), (300, "2026-02-02T00:00:00Z")):
        tablet.time = time
        tablet.app.open("#/duel-link/" + link.code_for(duel, "a1", Try("Ada", "", (total,), True)))
        assert "Ada: 100 points" in tablet.text()


def test_the_daily_challenge_is_a_duel_with_the_same_one_try():
    ada = named("Ada", "#/daily")
    ada.tap("Play")
    hers = finish(ada, first_box)
    ada.wait(30)
    challenge = sent(ada, "Challenge a friend")
    bo, his = answered("Bo", challenge)
    assert (bo.app.route, his.moves[0]) == ("#/duel/daily-2026-01-02", hers.moves[0])
    assert f"Ada: {hers.scores[0]} points" in bo.text("#scores")
    cai = named("Cai", "#/daily")
    cai.tap("Play")
    finish(cai, first_box)
    cai.app.open(challenge)
    cai.tap("Play")
    assert "It is a draw." in cai.text()


def test_in_a_race_the_fewest_turns_win_and_the_largest_gain_decided_it():
    duel = Duel("abc", Match("farkle", ["Ada"], target=2000).rules)
    quick, slow = Try("A", "", (300, 1800, 2000), True), Try("B", "", (0, 500, 900, 2500), True)
    assert duel.merit(quick) > duel.merit(slow)
    assert deciding_turn(quick, slow) == 2


@pytest.mark.parametrize("game", GAMES)
def test_a_challenge_is_under_300_characters_and_holds_no_move(game):
    for seed in range(3):
        match = play_out(Match(game, ["Wilhelmine-Margrethe Ås"]), Random(seed))
        own = Try.of(match, NOW)
        text = link.code_for(Duel("k3v9x2m7", match.rules), "79865b86", own)
        assert len(f"https://someones-name.github.io/terning/#/duel-link/{text}") < 300
        assert link.opened(text, NOW).tries == {"79865b86": own._replace(moves="")}


def forged(**changes):
    parts = {"version": 1, "id": "abc", "game": "yatzy", "options": {}, "person": "a1"}
    parts |= {"name": "Ada", "unit": 1, "points": [5]} | changes
    return code.encode({"duel": list(parts.values())}, "")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (forged()[:-6], "cut short"),
        (forged()[:20] + "AAAA" + forged()[24:], "changed on its way"),
        (forged(version=2), "newer version"),
        (forged(points=[0] * 1001), "at most 1 000 turns"),
        (forged(points=[]), "“totals”"),
        (forged(game="meyer"), "“game”"),
        (forged(id="../x"), "“id”"),
        (forged(name=""), "“name”"),
        (forged(options={"bonus": "x"}), "cannot be set up"),
        (FROZEN["game link"], "“duel”"),
    ],
    ids=lambda value: value[-12:],
)
def test_a_bad_link_gives_its_cause_and_changes_nothing(text, cause):
    tablet = named("Bo", "#/duel")
    before = dict(tablet.storage.texts)
    tablet.app.open(f"#/duel-link/{text}")
    assert cause in tablet.text()
    assert tablet.storage.texts == before


def test_a_pasted_message_opens_its_duel():
    tablet = Tablet("#/link")
    tablet.fill("The link", f"Can you beat me?\nhttps://example.org/#/duel-link/{forged()}.")
    tablet.tap("Open the link")
    assert "Ada: 5 points" in tablet.text()


def test_the_frozen_link_and_stored_duel_open_with_their_dice():
    linked = link.opened(FROZEN["link"], NOW)
    stored = DUELS.read(f"duel:{linked.id}", FROZEN["stored"])
    [theirs], [own] = linked.tries.values(), stored.tries.values()
    assert (theirs.name, theirs.totals, stored.rules.options) == (
        "Åse",
        own.totals,
        linked.rules.options,
    )
    first = sorted(same_dice(linked.seed, Match("yatzy", ["Bo"])))
    assert own.moves.startswith("r" + "".join(map(str, first)))
    assert linked.next.id == FROZEN["next"]


def test_a_challenge_waits_in_today_until_it_is_played():
    ada = named("Ada", "#/duel")
    ada.tap("Yatzy")
    finish(ada, first_box)
    ada.tap("Challenge a friend")
    bo = named("Bo", "#" + ada.shared[0].split("#")[1].split()[0])
    for tablet in ada, bo:
        tablet.app.open("#/more")
    assert "Duel with" not in ada.text(".today")
    bo.tap("Duel with Ada", "Play")
    finish(bo, last_box)
    bo.app.open("#/more")
    assert "Duel with" not in bo.text(".today")
