"""The language on screen: translations, plurals and numbers."""

import re
from collections.abc import Callable, Iterable
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from typing import NamedTuple

from terning.engine.errors import Refusal, Translatable, excerpt
from terning.ui.bundles import BundleMissing, language_bundle

# The thousands may be set off in the way of any of our languages.
_NUMBER = re.compile(r"-?(?:[0-9]{1,9}|[0-9]{1,3}(?:[ .,][0-9]{3}){1,2})")


class Genitive(NamedTuple):
    """The endings that make a name possessive."""

    usual: str
    after_s: str
    # After a digit, an emoji or initials, as in "Player 2".
    after_sign: str


class Language(NamedTuple):
    name: str
    # What a browser may call it, without the region.
    tags: tuple[str, ...]
    date_locale: str
    genitive: Genitive
    # The letters that end its alphabet, each with its neighbours' way of writing it.
    after_z: tuple[str, ...] = ()
    thousands: str = "\u00a0"
    point: str = ","
    percent: str = "\u00a0%"


# The one list of languages. Each but the source's has a catalogue, locale/CODE.po.
_LANGUAGES = {
    "en": Language("English", ("en",), "en-GB", Genitive("'s", "'s", "'s"), point=".", percent="%"),
    "nb": Language("Norsk", ("nb", "nn", "no"), "nb", Genitive("s", "’", "s"), ("æä", "øö", "å")),
    "da": Language(
        "Dansk", ("da",), "da", Genitive("s", "’", "’s"), ("æä", "øö", "å"), thousands="."
    ),
    "sv": Language("Svenska", ("sv",), "sv", Genitive("s", "", ":s"), ("å", "äæ", "öø")),
}
SOURCE_LANGUAGE = "en"
LANGUAGES = {code: each.name for code, each in _LANGUAGES.items()}
LANGUAGE_OF_TAG = {tag: code for code, each in _LANGUAGES.items() for tag in each.tags}

_catalogues: dict[str, NullTranslations] = {SOURCE_LANGUAGE: NullTranslations()}
_language = SOURCE_LANGUAGE
_at_change: list[Callable[[], object]] = []


def preferred(tags: Iterable[str]) -> str:
    """The first of the browser's languages that we speak."""
    spoken = (LANGUAGE_OF_TAG.get(tag.lower().partition("-")[0]) for tag in tags)
    return next(filter(None, spoken), SOURCE_LANGUAGE)


def install(language: str, compiled: bytes) -> None:
    """Add the texts of a .mo file. The page gets a language in parts, one for each bundle."""
    part = GNUTranslations(BytesIO(compiled))
    if language in _catalogues:
        _catalogues[language].add_fallback(part)
    else:
        _catalogues[language] = part


def set_language(language: str) -> None:
    """Switch language. On the host, `install` its catalogue first: only the page can fetch it."""
    global _language
    if language not in _catalogues:
        raise BundleMissing(language_bundle(language))
    if language != _language:
        _language = language
        for each in _at_change:
            each()


def when_language_changes(then: Callable[[], object]) -> None:
    _at_change.append(then)


def language() -> str:
    return _language


def conventions() -> Language:
    """How the language on screen writes dates, numbers and names."""
    return _LANGUAGES[_language]


def number(value: float, decimals: int = 0) -> str:
    marks = conventions()
    text = f"{value:z,.{decimals}f}"
    whole, _point, fraction = text.replace("-", "−").partition(".")
    return whole.replace(",", marks.thousands) + (fraction and marks.point + fraction)


def signed(value: float, decimals: int = 0) -> str:
    return ("+" if round(value, decimals) > 0 else "") + number(value, decimals)


def percent(share: float, decimals: int = 0) -> str:
    return number(100 * share, decimals) + conventions().percent


def possessive(name: str) -> str:
    """The name's possessive, such as Mormors, Jonas’ or Spiller 2’s, as in "{whose} turn"."""
    endings, last_word = conventions().genitive, name.rpartition(" ")[2]
    if name.lower().endswith(("s", "x", "z")):
        return name + endings.after_s
    initials = len(last_word) <= len("PK") and last_word.isupper()
    is_word = name.endswith(".") or (name[-1:].isalpha() and not initials)
    return name + (endings.usual if is_word else endings.after_sign)


def _shown(value: object) -> object:
    if isinstance(value, Translatable):
        return _(value)
    if isinstance(value, Refusal):
        return reason(value)
    if isinstance(value, tuple):
        return "-".join(map(str, value))
    return number(value) if isinstance(value, int) else value


def _filled(template: str, values: dict[str, object]) -> str:
    return template.format(**{name: _shown(value) for name, value in values.items()})


def _(text: str, /, **values: object) -> str:
    """Translate, then fill in: numbers are grouped, dice are joined and terms are translated."""
    translated = _catalogues[_language].gettext(text)
    return _filled(translated, values) if values else translated


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """Translate in the plural form for `count`, then fill in `{count}` and the other values."""
    return _filled(_catalogues[_language].ngettext(one, many, count), {"count": count, **values})


def reason(refusal: Refusal) -> str:
    if refusal.plural:
        return ngettext(*refusal.plural, **refusal.values)
    return _(refusal.template, **refusal.values)


def listed(items: Iterable[str]) -> str:
    *first, last = items
    return _("{first} and {last}", first=", ".join(first), last=last) if first else last


def whole_number(typed: str) -> int:
    """The whole number that was typed. Raises a `Refusal` if it is not one."""
    text = " ".join(typed.replace("−", "-").split())
    if not _NUMBER.fullmatch(text):
        raise Refusal("“{text}” is not a whole number of up to nine digits.", text=excerpt(text))
    return int(re.sub("[ .,]", "", text))
