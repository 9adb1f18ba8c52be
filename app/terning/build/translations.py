"""The translations in locale/*.po, compiled for gettext in parts that follow the code."""

import ast
import json
from collections.abc import Iterator, Mapping, Set
from functools import cache as once
from pathlib import Path

import polib

from terning.build import cache
from terning.build.sources import PACKAGE
from terning.ui import words

TRANSLATED = tuple(code for code in words.LANGUAGES if code != words.SOURCE_LANGUAGE)
KEYWORDS: dict[str, tuple[int, ...] | None] = {
    **dict.fromkeys(["ngettext", "counted"], (1, 2)),
    **dict.fromkeys(
        ["_", "Translatable", "Refusal", "IllegalMove", "BadRules", "BadSave", "Newer", "BadLink"]
    ),
    "Removal": None,
}
_OWN_SOURCE = Path(__file__).read_bytes()


def po_file(language: str) -> Path:
    return PACKAGE / "locale" / f"{language}.po"


def _texts_of(source: bytes) -> list[str]:
    def find() -> Iterator[str]:
        for node in ast.walk(ast.parse(source)):
            match node:
                case ast.Call(
                    ast.Name(name) | ast.Attribute(attr=name), [ast.Constant(str(text)), *_]
                ) if name in KEYWORDS:
                    yield text

    key = f"texts/{cache.digest(_OWN_SOURCE, source)}"
    texts: list[str] = json.loads(cache.remembered(key, lambda: json.dumps([*find()]).encode()))
    return texts


def texts_in(modules: Mapping[str, bytes]) -> set[str]:
    """The translatable texts in our own modules among these. A plural goes by its first form."""
    ours = (source for path, source in modules.items() if path.startswith("terning/"))
    return {text for source in ours for text in _texts_of(source)}


@once
def _parsed(po: bytes) -> polib.POFile:
    return polib.pofile(po.decode("utf-8-sig"), encoding="utf-8")


def compiled(language: str, only: Set[str] | None = None) -> bytes:
    """A language's .mo file. A missing or fuzzy entry is left out, and shows in English."""
    po = po_file(language).read_bytes()

    def make() -> bytes:
        whole, part = _parsed(po), polib.POFile(encoding="utf-8")
        part.metadata = {name: whole.metadata[name] for name in ("Content-Type", "Plural-Forms")}
        part.extend(each for each in whole if only is None or each.msgid in only)
        return part.to_binary()

    chosen = json.dumps(None if only is None else sorted(only))
    return cache.remembered(f"locale/{cache.digest(_OWN_SOURCE, po, chosen)}.mo", make)


def install() -> None:
    """Let `words.set_language` switch to any language on the host."""
    for language in TRANSLATED:
        words.install(language, compiled(language))
