"""The games in the box. Each is imported when it is opened, to keep start-up short."""

from collections.abc import Mapping
from importlib import import_module
from types import ModuleType
from typing import Any, NamedTuple

from terning.engine.dice import Dice
from terning.engine.errors import BadRules, Term, excerpt
from terning.engine.game import Game


class Lid(NamedTuple):
    """What Home shows of a game before it is opened."""

    title: Term
    blurb: Term
    dice: Dice


BOX = {
    "ten-thousand": Lid(Term("10 000"), Term("Bank your points or risk them all"), (1, 1, 1, 5)),
    "killer": Lid(Term("Killer"), Term("Score while you can, then close"), (3, 3, 6, 6)),
    "farkle": Lid(Term("Farkle"), Term("The American cousin of 10 000"), (1, 5, 5)),
    "yatzy": Lid(Term("Yatzy"), Term("Fill the fifteen boxes"), (6, 6, 6)),
    "maxi-yatzy": Lid(Term("Maxi Yatzy"), Term("Six dice and twenty boxes"), (4, 5, 6)),
    "mexico": Lid(Term("Mexico"), Term("Roll high, or bluff"), (2, 1)),
}


def module_for(key: str, package: str) -> ModuleType:
    """A game's rules, view and strategy are modules of the same name in their own packages."""
    if not isinstance(key, str) or key not in BOX:
        raise BadRules(
            "There is no game called “{game}”. The games are {games}.",
            game=excerpt(key),
            games=", ".join(BOX),
        )
    return import_module(f"{package}.{key.replace('-', '_')}")


def game_class(key: str) -> type[Game[Any]]:
    found: type[Game[Any]] = module_for(key, "terning.rules").GAME
    return found


def open_game(key: str, options: Mapping[str, object]) -> Game[Any]:
    return game_class(key)(options)
