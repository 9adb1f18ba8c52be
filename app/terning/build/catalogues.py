"""Brings locale/*.po up to date with the source, when run as a module.

It needs Babel, which only developers install: the build itself uses translations.py.
"""

from babel.messages.catalog import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import read_po, write_po

from terning.build.sources import PACKAGE
from terning.build.translations import KEYWORDS, TRANSLATED, po_file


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
