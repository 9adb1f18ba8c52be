"""What every game must do, under random house rules and at tables of every size."""

from random import Random

import pytest

from terning import Match
from terning.engine.game import TABLE_VERBS
from terning.games.registry import GAMES, game_class
from tests.playing import DICE_GAMES, NAMES, eventful, play_out, random_match, random_play, refusal

pytestmark = pytest.mark.parametrize("game", GAMES)
seeds = pytest.mark.parametrize("seed", range(3))
# Moves that `legal_moves` does not list.
UNLISTED = ("roll", "total", "final", "enter", "lose", *TABLE_VERBS)


def snapshot(match):
    shown = match.players, match.scores, match.seat, match.winners, match.to_roll
    return *shown, match.legal_moves(), match.state, len(match.steps), match.turns[-8:]


def positions(match, count, chance):
    stops = range(len(match.steps) + 1)
    return [match.rewound(stop) for stop in chance.sample(stops, min(count, len(stops)))]


def test_the_game_is_registered_under_its_key_and_takes_every_value_it_declares(game):
    assert game_class(game).key == game
    for option in game_class(game).declared:
        assert {option.default, *option.offered} <= set(option.allowed)
        for value in option.allowed[:: 1 + len(option.allowed) // 200]:
            assert Match(game, NAMES[:2], **{option.name: value}).options[option.name] == value


@pytest.mark.parametrize("seed", range(8))
def test_random_play_ends_and_the_turns_add_up(game, seed):
    chance = Random(seed)
    match = random_match(game, chance)
    totals = list(match.scores)
    for _ in random_play(match, chance):
        assert bool(match.to_roll) + bool(match.legal_moves()) == (game in DICE_GAMES)
    assert (match.to_roll, match.legal_moves()) == (0, [])
    merits = [match.rules.merit(score) for score in match.scores]
    by_a_roll = match.steps[-1].verb == "roll" and match.options.get("six_ones_win")
    assert by_a_roll or {merits[seat] for seat in match.winners} == {max(merits)}
    places = match.rules.places(match.status, match.turn_counts())
    # In Tænkeboks all but one win, and are placed in the order that they went free.
    first = len(match.winners) if game == "liars-dice" else 1
    assert tuple(seat for seat, place in enumerate(places) if place <= first) == match.winners
    assert match.steps[-1].events[-1].kind.value == "over"
    for turn in match.turns:
        totals[turn.seat] += turn.points
        assert totals[turn.seat] == turn.total
        assert match.rules.between_turns(match.state_at(turn.start))
    assert tuple(totals) == match.scores


@pytest.mark.parametrize("seed", range(20))
def test_a_leaver_never_moves_or_wins_and_does_not_shift_the_turn(game, seed):
    match = eventful(game, seed)
    for step in match.steps:
        table = step.state.status
        assert not set(table.winners or [table.seat]) & set(table.gone)
        settled = table.over or any(event.kind.value == "turn" for event in step.events)
        if step.verb in ("leave", "join", "back") and step.seat not in table.gone and not settled:
            assert table.seat == step.seat


@seeds
def test_every_listed_move_applies_as_it_is_spelled(game, seed):
    for match in positions(eventful(game, seed), 40, Random(seed)):
        legal = match.legal_moves()
        assert len(set(legal)) == len(legal)
        for move in legal:
            assert not move.startswith(UNLISTED)
            match.play(move)
            assert match.moves[-1] == move
            match.undo()


@seeds
def test_nothing_else_applies_and_a_refusal_changes_nothing(game, seed):
    chance = Random(seed)
    sample = positions(eventful(game, seed), 30, chance)
    # Moves that are legal at some other moment, or are a die too long or too short.
    decisions = sorted({move for match in sample for move in match.legal_moves()})
    near = [f"{move} {chance.randint(0, 7)}" for move in decisions] + [m[:-1] for m in decisions]
    for match in sample:
        legal = match.legal_moves()
        for move in chance.choices(decisions + near or ["keep"], k=40):
            words = sorted(move.split())
            if all(words != sorted(each.split()) for each in legal):
                assert refusal(match, move)
        for count in range(8):
            if not count or count != match.to_roll:
                assert refusal(match, "roll" + " 1" * count)


def test_no_move_follows_the_end(game):
    chance = Random(0)
    match = play_out(random_match(game, chance), chance)
    for verb in [*match.rules.verbs(), *TABLE_VERBS]:
        assert refusal(match, f"{verb} 1") == "The game is over."


@seeds
def test_saving_and_loading_is_the_identity(game, seed):
    finished = eventful(game, seed)
    for match in [finished, *positions(finished, 4, Random(seed))]:
        loaded = Match.from_json(match.to_json())
        assert (loaded.game, loaded.options) == (game, match.options)
        assert (loaded.steps, snapshot(loaded)) == (match.steps, snapshot(match))
        assert loaded.to_json() == match.to_json()


@seeds
def test_undo_restores_every_earlier_position(game, seed):
    finished = eventful(game, seed)
    match, earlier = finished.rewound(0), []
    for move in finished.moves:
        earlier.append(snapshot(match))
        match.play(move)
    while earlier:
        match.undo()
        assert snapshot(match) == earlier.pop() == snapshot(finished.rewound(len(earlier)))
