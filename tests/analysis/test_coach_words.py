"""The coach neither contradicts itself nor shows a difference that rounds to nothing."""

import re
from random import Random

import pytest

from terning import advise
from terning.analysis.asking import strategy_for
from terning.analysis.opponents import computer_move
from terning.analysis.review import reviewed
from terning.games.registry import open_game, view_for
from terning.session.coach import loses_needlessly
from terning.ui.table.view import Scene
from tests.games.killer.test_view import ALL_BUT_SEQUENCES
from tests.playing import play, played, random_play
from tests.ui.tablet import Tablet


def recommended(match):
    return strategy_for(match.rules).recommend(match.state)


def last_turn(moves, *, game="yatzy", ada="1 1 1 1 1", players=2):
    """Bo has only Chance left. All are level, but for what Ada wrote there."""
    pad = open_game(game, {}).pad
    same = "final " + "1 2 2 4 6 6"[: 2 * pad.dice]
    turns = [f"{same}, write {box}" for box in pad.boxes if box != "chance" for _ in range(players)]
    return played(game, ", ".join([*turns, f"final {ada}, write chance", moves]), players)


def hinted(match):
    tablet = Tablet.playing(match)
    tablet.app.settings.turn("coach", True)
    tablet.app.run()
    tablet.tap("Hint")
    return tablet


def reason(tablet):
    return tablet.page.all("#dialog")[0].all("p")[0].text


ONE_SHORT = "roll 1 1 1 1 1, keep, roll 4 4 5 5 6"


@pytest.mark.parametrize(
    ("game", "ada", "moves", "best", "value"),
    [
        ("yatzy", "5 5 5 5 5", ONE_SHORT, "keep 4 5 5 6", -0.5),
        (
            "maxi-yatzy",
            "5 5 5 5 5 6",
            "roll 1 1 1 1 1 1, keep, roll 4 4 5 5 6 6",
            "keep 4 5 5 6 6",
            -0.5,
        ),
    ],
)
def test_a_chance_goes_before_a_certain_loss(game, ada, moves, best, value):
    match = last_turn(moves, game=game, ada=ada)
    values = {each.move: each.value for each in recommended(match)}
    assert best == computer_move(match, "best", Random(0)) == next(iter(values))
    assert values[best] - values["write chance"] == pytest.approx(value)
    assert loses_needlessly(match, "write chance")
    assert reason(hinted(match)).startswith("This keeps a chance to win")


def test_a_player_who_is_not_the_last_keeps_a_chance_too():
    match = last_turn(ONE_SHORT, ada="5 5 5 5 5", players=3)
    assert recommended(match)[0].move == "keep 4 5 5 6"
    assert reason(hinted(match)).startswith("This keeps a chance to win")


def test_a_certain_win_is_not_risked_for_points():
    match = last_turn("roll 1 1 1 1 1, keep, roll 3 6 6 6 6", ada="2 6 6 6 6")
    assert recommended(match)[0].move == "write chance"
    assert reason(hinted(match)).startswith(
        "This gives the best chance to win: 100%, against 75.0%"
    )


def test_there_is_no_warning_when_nothing_can_win():
    match = last_turn(
        "roll 1 1 1 1 1 1, keep, roll 4 4 5 5 6 6", game="maxi-yatzy", ada="6 6 6 6 6 6"
    )
    assert loses_needlessly(match, "write chance")
    moves = [*match.moves]
    moves[:2] = ["final 1 1 1 1 1 1", "write ones"]
    hopeless = played("maxi-yatzy", ", ".join(moves))
    assert recommended(hopeless)[0].move == "write chance"
    assert not loses_needlessly(hopeless, "write chance")


@pytest.mark.parametrize("ending", ["keep 4 5 5 6, roll 1, write chance", "write chance"])
def test_the_review_neither_blames_the_chance_nor_praises_the_loss(ending):
    match = last_turn(ONE_SHORT, ada="5 5 5 5 5")
    place = len(match.steps)
    review = reviewed(play(match, ending))
    assert place in review.unjudged
    assert place not in [each.place for each in review.mistakes]


SEQUENCE = "final 3 4 5 6 6, write sequences=3456"


@pytest.mark.parametrize(
    ("dice", "richest", "why"),
    [
        ("1 2 3 4 6", "keep 1 2 3 4", "This keeps a chance to win."),
        ("2 3 4 5 5", "keep 2 3 4 5", "This gives the best chance to win: 20.7%, against 8.3%"),
    ],
)
def test_killers_coach_plays_to_win(dice, richest, why):
    match = played("killer", f"{ALL_BUT_SEQUENCES}, {SEQUENCE}, roll {dice}")
    tablet = hinted(match)
    assert reason(tablet).startswith(why)
    offered = [each.attributes["data-do"] for each in tablet.page.all(".advice")]
    assert max(advice := advise(match), key=lambda each: each.value).move == richest
    assert offered[0] == f"move {advice[0].move}" != f"move {richest}"
    assert re.search(r"Chance to win: \d+\.\d%", tablet.page.all(".advice")[0].text)
    tablet.tap(tablet.page.all(".advice")[0])
    assert tablet.saved.moves[-2].startswith("keep")


def test_killer_has_no_points_to_take_from_dice_that_fit_nowhere():
    tablet = hinted(played("killer", "final 1 2 4 5 6"))
    assert reason(tablet) == "These dice fit nowhere, so there is nothing to write."


@pytest.mark.parametrize("game", ["ten-thousand", "killer", "yatzy"])
@pytest.mark.parametrize("gap", [0, 1e-5])
def test_no_reason_shows_a_difference_that_is_rounded_away(game, gap):
    match, chance = played(game), Random(1)
    view, seen = view_for(match.rules), 0
    for _move, _count in zip(random_play(match, chance), range(40), strict=False):
        moves = advise(match)
        chance.shuffle(moves)
        close = [each._replace(value=0.5 - gap * place) for place, each in enumerate(moves)]
        if close:
            why = view.why(Scene(match), close)
            assert not re.search(r"\b0\.0 points|(\b\d+\.\d\b).*\1", why), why
            seen += 1
    assert seen > 10
