"""The language on screen: translations, plurals and numbers."""

from collections.abc import Iterable
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from terning.engine.errors import Refusal, Translatable

LANGUAGES = {"en": "English", "nb": "Norsk", "da": "Dansk"}
_SPOKEN_AS = {"en": "en", "no": "nb", "nb": "nb", "nn": "nb", "da": "da"}
# The marks between thousands and before decimals.
_MARKS = {"en": ("\u00a0", "."), "nb": ("\u00a0", ","), "da": (".", ",")}

_catalogues: dict[str, NullTranslations] = {"en": NullTranslations()}
_language = "en"


def preferred(tags: Iterable[str]) -> str:
    """The first of the browser's languages that we speak."""
    spoken = (_SPOKEN_AS.get(tag.lower().partition("-")[0]) for tag in tags)
    return next(filter(None, spoken), "en")


def install(language: str, compiled: bytes) -> None:
    _catalogues[language] = GNUTranslations(BytesIO(compiled))


def set_language(language: str) -> None:
    """Switch language. On the host, `install` its catalogue first: only a build has .mo files."""
    global _language
    if language not in _catalogues:
        install(language, (Path(__file__).parents[1] / "locale" / f"{language}.mo").read_bytes())
    _language = language


def language() -> str:
    return _language


def number(value: float, decimals: int = 0) -> str:
    thousands, point = _MARKS[_language]
    text = f"{value:z,.{decimals}f}"
    return text.translate({ord(","): thousands, ord("."): point, ord("-"): "−"})


def signed(value: float, decimals: int = 0) -> str:
    return ("+" if round(value, decimals) > 0 else "") + number(value, decimals)


def percent(share: float, decimals: int = 0) -> str:
    return number(100 * share, decimals) + ("%" if _language == "en" else "\u00a0%")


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
    """Like `_`, choosing the plural form; `{count}` is filled in too."""
    return _filled(_catalogues[_language].ngettext(one, many, count), {"count": count, **values})


def reason(refusal: Refusal) -> str:
    return _(refusal.template, **refusal.values)


def listed(items: Iterable[str]) -> str:
    *first, last = items
    return _("{first} and {last}", first=", ".join(first), last=last) if first else last
