"""Naming a person in words, where a token cannot be seen."""

from collections.abc import Iterable

from terning.engine.errors import Translatable
from terning.engine.looks import Token
from terning.engine.names import identity
from terning.saves.people import Person
from terning.ui.words import _

TOKEN_NAMES: dict[Token, Translatable] = {
    "fox": Translatable("Fox"),
    "owl": Translatable("Owl"),
    "fish": Translatable("Fish"),
    "hare": Translatable("Hare"),
    "flower": Translatable("Flower"),
    "boat": Translatable("Boat"),
    "spruce": Translatable("Spruce"),
    "mountain": Translatable("Mountain"),
    "sun": Translatable("Sun"),
    "moon": Translatable("Moon"),
    "bolt": Translatable("Lightning"),
    "heart": Translatable("Heart"),
}


def described(person: Person, among: Iterable[Person]) -> str:
    """The name and, if another of these has it too, the token: "Anne (fox)"."""
    name = identity(person.name)
    if any(each.id != person.id and identity(each.name) == name for each in among):
        return f"{person.name} ({_(TOKEN_NAMES[person.token]).lower()})"
    return person.name
