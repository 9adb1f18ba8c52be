"""Players' names: any text that is short, visible and not already at the table."""

import unicodedata
from collections.abc import Iterable

from terning.engine.errors import BadRules, excerpt

LONGEST = 24
_JOINER = "\u200d"
# Direction overrides would reverse the text that follows the name.
_OVERRIDES = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


def tidy(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split()))


def _length(name: str) -> int:
    """Characters as people count them: an accent or a family emoji adds none."""
    hidden = sum(
        unicodedata.category(letter) in ("Mn", "Me", "Cf") or "\U0001f3fb" <= letter <= "\U0001f3ff"
        for letter in name
    )
    return len(name) - hidden - name.count(_JOINER)


def checked_name(name: object, others: Iterable[str]) -> str:
    if not isinstance(name, str):
        raise BadRules("A name must be text, not {name}.", name=excerpt(name))
    name = tidy(name)
    if len(name) > 8 * LONGEST or _length(name) > LONGEST:
        raise BadRules("A name can have at most {longest} characters.", longest=LONGEST)
    if _length(name) < 1:
        raise BadRules("A name cannot be empty.")
    if any(unicodedata.category(letter) in ("Cc", "Cs") or letter in _OVERRIDES for letter in name):
        raise BadRules("A name cannot contain control characters.")
    if name.casefold() in (other.casefold() for other in others):
        raise BadRules("Two players cannot both be called {name}.", name=name)
    return name


def checked_names(names: Iterable[object]) -> list[str]:
    checked: list[str] = []
    for name in names:
        checked.append(checked_name(name, checked))
    return checked
