"""Players' names: any text that is short, visible and not already at the table.

`checked_name` guards a match, and must accept whatever an earlier release saved. `typed_name` is
stricter, and is for the places where a name is typed.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from terning.engine.errors import BadRules, excerpt

LONGEST = 24
_JOINER = "\u200d"
# Direction overrides would reverse the text that follows the name.
_OVERRIDES = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"

# What shows as a gap, and what does not show at all. Tags only show as part of a flag.
_BLANK = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")
_UNSEEN = re.compile(
    "[\xad\u034f\u061c\u180e\u200b\u200e\u200f\u2060-\u2065\u206a-\u206f\ufeff\ufff9-\ufffc]"
    "|(?<![\U0001f3f4\U000e0000-\U000e007f])[\U000e0000-\U000e007f]+"
)
# Joiners and variation selectors shape an emoji or a letter, but make it no other.
_SHAPING = re.compile("[\u200c\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_PLAIN_MARKS = str.maketrans(
    dict.fromkeys("‘’‛ʼʹ′`´", "'") | dict.fromkeys("“”„«»", '"') | dict.fromkeys("‐‑‒–—−", "-")
)
# The first word of the names that the app makes up, such as "Robot 2", in every language.
_DEFAULTS = {
    **dict.fromkeys(["player", "spiller", "spelare"], "player"),
    **dict.fromkeys(["computer", "robot", "dator"], "computer"),
}
_DEFAULT = re.compile(f"({'|'.join(_DEFAULTS)}) ([0-9]+)")


def tidy(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split()))


def _length(name: str) -> int:
    """The number of characters as people count them: an accent or a joined emoji adds none."""
    hidden = sum(
        unicodedata.category(letter) in ("Mn", "Me", "Cf") or "\U0001f3fb" <= letter <= "\U0001f3ff"
        for letter in name
    )
    return len(name) - hidden - name.count(_JOINER)


def checked_name(name: object, others: Iterable[str], longest: int = LONGEST) -> str:
    if not isinstance(name, str):
        raise BadRules("A name must be text, not {name}.", name=excerpt(name))
    name = tidy(name)
    if len(name) > 8 * longest or _length(name) > longest:
        raise BadRules.counted(
            "A name can have at most {count} character.",
            "A name can have at most {count} characters.",
            longest,
        )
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


def visible(name: str) -> str:
    """The name without what cannot be seen, which may leave nothing."""
    words = _UNSEEN.sub("", _BLANK.sub(" ", name)).split()
    return tidy(" ".join(word for word in words if _length(word) + word.count(_JOINER) > 0))


@lru_cache(maxsize=256)
def identity(name: str) -> str:
    """A normal form of a name, equal for two names that mean the same player."""
    plain = visible(_SHAPING.sub("", name)).translate(_PLAIN_MARKS)
    plain = tidy(unicodedata.normalize("NFKC", plain).casefold())
    default = _DEFAULT.fullmatch(plain)
    return f"{_DEFAULTS[default[1]]} {default[2]}" if default else plain


def is_default(name: str) -> bool:
    return bool(_DEFAULT.fullmatch(identity(name)))


def typed_name(text: str, others: Iterable[str] = ()) -> str:
    """The name to use for what someone typed, or `BadRules`."""
    name = checked_name(visible(text), ())
    if identity(name) in map(identity, others):
        raise BadRules("Two players cannot both be called {name}.", name=name)
    return name


def typed_names(texts: Sequence[str], before: Sequence[str]) -> list[str]:
    """A table's names after renaming, or `BadRules`. A blank or untouched one stays as it was."""
    names = [
        visible(text) or old if text != old else old
        for text, old in zip(texts, before, strict=True)
    ]
    for seat, name in enumerate(names):
        if name != before[seat]:
            typed_name(name, names[:seat] + names[seat + 1 :])
    return names
