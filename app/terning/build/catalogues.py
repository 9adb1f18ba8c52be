"""The translations: found in the source, kept in locale/*.po, compiled for gettext.

Run as a module, it brings the .po files up to date with the source.
"""

import json
from collections.abc import Mapping, Set
from functools import cache as once
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from terning.build import cache
from terning.build.sources import PACKAGE
from terning.ui import words

TRANSLATED = tuple(code for code in words.LANGUAGES if code != words.SOURCE_LANGUAGE)
KEYWORDS: dict[str, tuple[int, ...] | None] = {
    **dict.fromkeys(["ngettext", "counted"], (1, 2)),
    **dict.fromkeys(
        ["_", "Translatable", "Refusal", "IllegalMove", "BadRules", "BadSave", "BadLink"]
    ),
}
_RECIPE = Path(__file__).read_bytes()


def po_file(language: str) -> Path:
    return PACKAGE / "locale" / f"{language}.po"


def read(language: str) -> Catalog:
    with po_file(language).open("rb") as file:
        return read_po(file, locale=language, abort_invalid=True)


def in_source() -> Catalog:
    """Every text that the source asks to have translated, with the files that use it."""
    found = Catalog()
    for path in sorted(PACKAGE.rglob("*.py")):
        place = path.relative_to(PACKAGE).as_posix()
        with path.open("rb") as file:
            for _line, text, notes, _context in extract(
                "python", file, KEYWORDS, comment_tags=["Translators:"], strip_comment_tags=True
            ):
                found.add(text, locations=[(place, 0)], auto_comments=notes)
    return found


def _texts_of(source: bytes) -> list[str]:
    def find() -> bytes:
        found = extract("python", BytesIO(source), KEYWORDS)
        return json.dumps([forms(text)[0] for _line, text, _notes, _context in found]).encode()

    texts: list[str] = json.loads(cache.remembered(f"texts/{cache.digest(_RECIPE, source)}", find))
    return texts


def texts_in(modules: Mapping[str, bytes]) -> set[str]:
    """The texts that ours among these modules hold. A plural goes by its first form."""
    ours = (source for path, source in modules.items() if path.startswith("terning/"))
    return {text for source in ours for text in _texts_of(source)}


@once
def _parsed(language: str, po: bytes) -> Catalog:
    return read_po(BytesIO(po), locale=language, abort_invalid=True)


def compiled(language: str, only: Set[str] | None = None) -> bytes:
    """The .mo file. An entry that is missing or fuzzy is left out, and shows in English."""
    po = po_file(language).read_bytes()

    def make() -> bytes:
        whole, buffer = _parsed(language, po), BytesIO()
        part = Catalog()
        part.mime_headers = whole.mime_headers
        for message in whole:
            if message.id and (only is None or forms(message.id)[0] in only):
                part[message.id] = message
        write_mo(buffer, part)
        return buffer.getvalue()

    chosen = json.dumps(None if only is None else sorted(only))
    return cache.remembered(f"locale/{cache.digest(_RECIPE, po, chosen)}.mo", make)


def install() -> None:
    """Let `words.set_language` switch to any language on the host."""
    for language in TRANSLATED:
        words.install(language, compiled(language))


def update() -> None:
    template = in_source()
    for language in TRANSLATED:
        # A new language starts with the plural forms that Babel knows for it.
        catalogue = read(language) if po_file(language).exists() else Catalog(language, fuzzy=False)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        for message in catalogue:
            # Babel takes "50% of" for a printf format, which translators' tools then enforce.
            message.flags.discard("python-format")
        with po_file(language).open("wb") as file:
            write_po(file, catalogue, width=100, include_lineno=False, ignore_obsolete=True)
        missing = sum(not all(forms(message.string)) for message in catalogue if message.id)
        print(f"{po_file(language)}: {len(catalogue)} texts, {missing} to translate")


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """A message's one form, or all its plural forms."""
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


if __name__ == "__main__":
    update()
