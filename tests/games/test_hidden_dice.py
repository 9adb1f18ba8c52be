"""No taps show a seat what it may not see: pages that differ only in hidden dice are equal."""

from random import Random

import pytest

from terning.engine.events import Common
from terning.engine.game import Game
from terning.games.registry import GAMES, game_class
from tests.playing import played, random_match, random_play, random_roll, styles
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


def twins(game, style, chance):
    """Two matches that look the same to the player to move, with other dice all this turn."""
    while True:
        match = random_match(game, chance, **style)
        for _move in random_play(match, chance):
            if match.rules.seen_by(match.state, match.seat) == match.state or chance.random() < 0.7:
                continue
            twin = match.rewound(roll := match.turn_start())
            for step in match.steps[roll:]:
                twin.play(random_roll(twin, chance) if step.verb == "roll" else step.move)
            if twin.state != match.state:
                return match, twin, roll


def targets(tablet):
    usable = (each for each in tablet.reachable() if each.tag in ("button", "a") and not each.off)
    return [each for each in usable if "disabled" not in each.attributes]


@pytest.mark.parametrize(("game", "style"), HIDING)
@pytest.mark.parametrize("seed", range(12))
@pytest.mark.slow
def test_no_taps_tell_hidden_dice_apart(game, style, seed, monkeypatch):
    # A link holds random names for the device and its visits, and must be the same in all else.
    monkeypatch.setattr("terning.saves.store.urandom", bytes)
    monkeypatch.setattr("terning.saves.visit.urandom", bytes)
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
    assert tablet.text("#footnotes") == "Ada took back a roll in turn 1."
    tablet.tap("Redo")
    assert (tablet.saved.seat, len(tablet.saved.moves)) == (1, 2)


def test_a_claim_against_a_computer_can_simply_be_undone():
    match = played("mexico", "roll 4 5, claim 66", style="bluff")
    tablet = Tablet.playing(match, kinds=["person", "gentle"])
    tablet.tap("Undo")
    assert tablet.saved.moves == ("roll 4 5",)
