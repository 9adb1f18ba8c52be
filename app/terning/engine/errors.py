"""Refusals that say why, in a form the page can translate."""

from typing import Self


class Translatable(str):
    """An English word or phrase that the page translates when it shows it."""

    __slots__ = ()


class Refusal(ValueError):
    """An English template and its values, kept apart so that the template can be translated.

    A value is a number, a tuple of dice, a `Translatable`, another `Refusal`, or plain text.
    """

    def __init__(
        self, template: str, plural: tuple[str, str, int] | None = None, /, **values: object
    ) -> None:
        super().__init__(template)
        self.template = template
        self.values = values
        self.plural = plural

    @classmethod
    def counted(cls, one: str, many: str, count: int, /, **values: object) -> Self:
        """A refusal whose wording depends on `{count}`, as with `ngettext`."""
        return cls(one if count == 1 else many, (one, many, count), count=count, **values)

    def __str__(self) -> str:
        shown = {
            name: "-".join(map(str, value)) if isinstance(value, tuple) else value
            for name, value in self.values.items()
        }
        return self.template.format(**shown)


class IllegalMove(Refusal):
    """The move is not allowed now. Nothing has changed."""


class BadRules(Refusal):
    """An unknown game, a bad option or an impossible table of players."""


class BadSave(Refusal):
    """The text is not a saved game that this version can open."""


def excerpt(value: object) -> str:
    """Enough of a bad input to recognise it in a message."""
    text = value if isinstance(value, str) else repr(value)
    text = text if len(text) <= 40 else text[:39] + "…"
    return "".join(letter if letter.isprintable() else "?" for letter in text)
