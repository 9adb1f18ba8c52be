"""No taps show a seat what it may not see: pages that differ only in hidden dice are equal."""

import re
from itertools import islice
from random import Random

import pytest

from terning.engine.events import Common, first_of
from terning.engine.game import Game
from terning.engine.hidden_dice import holds_secrets
from terning.games.registry import GAMES, game_class
from terning.session.undo import undo_to
from tests.playing import played, random_match, random_play, random_roll, styles
from tests.storage.games import NOW, bring_in, change, store_of
from tests.ui.tablet import Tablet


def hides_dice(game, style):
    chance = Random(0)
    match = random_match(game, chance, **style)
    positions = (match.state for _move in random_play(match, chance))
    return any(match.rules.seen_by(state, None) != state for state in positions)


HIDING = [
    pytest.param(game, style, id="-".join([game, *map(str, style.values())]))
    for game in GAMES
    if game_class(game).seen_by is not Game.seen_by
    for style in styles(game)
    if hides_dice(game, style)
]


def seen(match):
    return match.rules.seen_by(match.state, match.seat)


def twins(game, style, chance):
    """Two matches that look the same to the player to move, with other dice all this turn."""
    while True:
        match = random_match(game, chance, **style)
        for _move in random_play(match, chance):
            if match.rules.seen_by(match.state, match.seat) == match.state or chance.random() < 0.7:
                continue
            twin = match.rewound(roll := match.turn_start())
            for step in match.steps[roll:]:
                # Where everyone has a cup, only that of whoever moved last differs.
                differs = not match.rules.rolls_together or step.seat == match.steps[-1].seat
                twin.play(
                    random_roll(twin, chance) if step.verb == "roll" and differs else step.move
                )
            if twin.state != match.state and seen(twin) == seen(match):
                return match, twin, roll


def targets(tablet):
    usable = (each for each in tablet.reachable() if each.tag in ("button", "a") and not each.off)
    return [each for each in usable if "disabled" not in each.attributes]


@pytest.mark.parametrize(("game", "style"), HIDING)
@pytest.mark.parametrize("seed", range(12))
@pytest.mark.slow
def test_no_taps_tell_hidden_dice_apart(game, style, seed, monkeypatch):
    # A link holds random names for the device and its visits, and must be the same in all else.
    monkeypatch.setattr("terning.storage.store.urandom", bytes)
    monkeypatch.setattr("terning.storage.copies.urandom", bytes)
    chance = Random(seed)
    *matches, roll = twins(game, style, chance)
    tablets = [Tablet.playing(match, seed=seed) for match in matches]
    for tablet in tablets:
        tablet.app.settings.turn("coach", True)
    for _ in range(40):
        offered = targets(tablets[0])
        weights = [8 if each.name in ("Undo", "Redo", "Take it back") else 1 for each in offered]
        holds = [place for place, each in enumerate(offered) if "data-hold" in each.attributes]
        [place] = (
            holds
            if holds and chance.random() < 0.5
            else chance.choices(range(len(offered)), weights)
        )
        for tablet in tablets:
            target = targets(tablet)[place]
            if field := target.attributes.get("data-hold"):
                tablet.app.hold(field)
            elif target.attributes.get("data-do") not in ("delete", "rematch"):
                tablet.tap(target)
        steps = tablets[0].app.store.peek("game").steps[roll:]
        if any(event.kind is Common.REVEAL for step in steps for event in step.events):
            return
        now, then = tablets[0].app.store.peek("game"), matches[0]
        came_round = len(now.steps) > len(then.steps) and now.seat == then.steps[-1].seat
        if then.rules.rolls_together and came_round:
            return
        assert tablets[0].text() == tablets[1].text()
        assert [each.name for each in targets(tablets[0])] == [e.name for e in targets(tablets[1])]
        assert tablets[0].announced == tablets[1].announced
        for tablet in tablets:
            tablet.app.release()
            if not tablet.app.route.startswith("#/game/"):
                tablet.app.open("#/game/game")


def test_undoing_a_claim_throws_the_dice_away_and_is_marked():
    tablet = Tablet.playing(played("mexico", "roll 4 5, claim 66", style="bluff"))
    tablet.tap("Undo", "Take it back")
    assert (tablet.saved.moves, tablet.text("#action-0")) == ((), "Roll under the cup")
    assert tablet.text("#footnotes") == "A roll by Ada was taken back in round 1."
    tablet.tap("Redo")
    assert (tablet.saved.seat, len(tablet.saved.moves)) == (1, 2)
    assert (tablet.text("#footnotes"), tablet.saved.notes.take_backs) == ("", [])


def test_a_claim_against_a_computer_can_simply_be_undone():
    match = played("mexico", "roll 4 5, claim 66", style="bluff")
    tablet = Tablet.playing(match, kinds=["person", "gentle"])
    tablet.tap("Undo")
    assert tablet.saved.moves == ("roll 4 5",)


ROUND = "roll 6 6, claim 66, challenge"
BLUFFING = pytest.mark.parametrize("game", ["mexico", "meyer"])


@BLUFFING
@pytest.mark.parametrize("moves", ["roll 5 4", "roll 5 4, claim 54, accept, roll 3 2"])
@pytest.mark.parametrize(
    "taps",
    [
        ["Menu", "More", "Save this game as a file"],
        ["Home", "Settings", "Backup and the bin", "Save a backup"],
        ["Menu", "More", "Delete", "Settings", "Backup and the bin", "Save a backup"],
    ],
)
def test_a_file_holds_the_game_but_not_the_round_that_is_being_played(game, moves, taps):
    tablet = Tablet.playing(played(game, ROUND, style="bluff"))
    change(tablet.app.store, "game", moves=moves)
    tablet.app.open(tablet.app.route)
    tablet.tap(*taps)
    bring_in(other := store_of(), file := tablet.downloads[0][1])
    for name in other.bin.contents():
        other.bin.restore(name, NOW)
    assert ", ".join(other.peek("game").moves) == ROUND
    assert not re.search(rb"r(oll )?4 ?5", file)
    assert bring_in(tablet.app.store, file).plan.writes == {}


@BLUFFING
@pytest.mark.parametrize("kinds", [[], ["person", "gentle"], ["gentle", "person"]])
@pytest.mark.parametrize(
    "moves",
    [
        "roll 5 4, claim 54, challenge",
        "roll 5 4, claim 54, accept, roll 3 2, claim 65, challenge",
        "roll 5 4, claim 54, accept, roll 3 2, end",
    ],
)
def test_undoing_the_end_of_a_round_plays_the_whole_round_again(game, moves, kinds):
    tablet = Tablet.playing(played(game, moves, style="bluff"), kinds=kinds)
    tablet.tap("Undo", "Take it back")
    assert tablet.saved.moves == ()


@pytest.mark.parametrize(("game", "style"), HIDING)
def test_no_undo_lets_a_round_go_on_with_dice_that_were_seen(game, style):
    undone = 0
    for seed in range(6):
        match = random_match(game, chance := Random(seed), **style)
        # How much of the log has been open to all, in a replay, a link or a file.
        seen = 0
        for _move in islice(random_play(match, chance), 150):
            lifted = match.steps and first_of(Common.REVEAL, match.steps[-1].events)
            seen = len(match.steps) if lifted or not holds_secrets(match) else seen
            back = match.rewound(len(match.steps))
            while (count := undo_to(back)) is not None and count > seen - 12:
                back.undo_to(count)
                if back.rules.seen_by(back.state, None) != back.state:
                    assert back.turn_start() >= seen
                undone += 1
    assert undone > 100


def test_the_rules_cannot_be_changed_to_show_the_dice_under_the_cup():
    tablet = Tablet.playing(played("mexico", "roll 4 5", style="bluff"))
    tablet.tap("Menu", "More", "Change house rules")
    assert "Finish the round first." in tablet.text("#dialog")
