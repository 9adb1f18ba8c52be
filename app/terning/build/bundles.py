"""Share out the page's Python among bundles, so that a visit fetches only what it uses.

A bundle holds all that its modules may import, beyond what the first one holds. So bundles
overlap, and none needs another. A module's styles go with it, and its texts beside it, in a file
for each language. browser/bundles.py loads them.
"""

import zlib
from collections.abc import Iterable, Mapping
from pathlib import PurePosixPath

from terning.build import sources, translations
from terning.build.errors import SiteError
from terning.build.imports import Import, imports_of, reached
from terning.build.runtime import stdlib
from terning.features.registry import FEATURES
from terning.ui.bundles import EVERYTHING, FIRST, QR, bundle_of

# The sources of each bundle's modules, by their paths.
Contents = dict[str, dict[str, bytes]]

# The page's entry, and what a whole game needs but the start does not wait to import.
_FIRST_ROOTS = (
    "terning.browser.start",
    "terning.browser.speaker",
    "terning.ui.result.story",
)


def _path_of(module: str) -> str:
    return f"{module.replace('.', '/')}.py"


def _first_roots() -> list[str]:
    early = [feature for feature in FEATURES if feature.bundle == FIRST]
    screens = [find() for feature in early for find in feature.screens.values()]
    return list(map(_path_of, [*_FIRST_ROOTS, *(screen.__module__ for screen in screens)]))


def _comes_first(each: Import) -> bool:
    """Whether an import joins the first bundle. Our modules imported in a function do not."""
    return stdlib.happens(each) and not (each.late and each.of.startswith("terning/"))


def _bundle_of(path: str) -> str | None:
    return bundle_of(path.removesuffix(".py").replace("/", "."))


def _own_bundle(name: str, modules: Mapping[str, bytes], first: set[str]) -> set[str]:
    """The modules of one bundle: the QR encoder, or a game and any game it is a variant of."""

    def needed(each: Import) -> bool:
        teaches = each.of.startswith("terning/games/") and _bundle_of(each.of) == EVERYTHING
        return stdlib.happens(each) and not teaches

    names: set[str | None] = {name}
    while True:
        own = {path for path in modules if _bundle_of(path) in names}
        roots = own | {e.of for path in own for e in imports_of(path, modules) if needed(e)}
        found = reached(roots - first, modules, lambda e: needed(e) and e.of not in first)
        touched = {_bundle_of(path) for path in found | roots} - {None, EVERYTHING}
        if touched <= names:
            return found
        names |= touched


def contents() -> Contents:
    ours = sources.shipped_modules()
    modules = stdlib.sources() | ours
    first = reached(_first_roots(), modules, _comes_first)
    roots = [path for path in ours if path.startswith("terning/")]
    names = sorted({name for path in roots if (name := _bundle_of(path))} - {EVERYTHING})
    paths = {name: _own_bundle(name, modules, first) for name in names}
    rest = reached(
        [path for path in roots if _bundle_of(path) != QR],
        modules,
        lambda each: stdlib.happens(each) and _bundle_of(each.of) != QR,
    )
    paths |= {FIRST: first, EVERYTHING: rest - first}
    present = stdlib.for_pyodide().keys() | stdlib.FROZEN
    return {name: {path: modules[path] for path in paths[name] - present} for name in paths}


def _styles(modules: Iterable[str]) -> dict[str, bytes]:
    """These modules' style sheets: NAME.css for NAME.py, and style.css for any in its folder."""
    paths = [at for at in map(PurePosixPath, modules) if at.stem != "__init__"]
    wanted = {str(css) for at in paths for css in (at.with_suffix(".css"), at.parent / "style.css")}
    return {path: css for path, css in sources.bundled_styles().items() if path in wanted}


def first_styles(bundles: Contents) -> dict[str, bytes]:
    """The first bundle's style sheets. A game's come with its own bundle, unlike its listing."""
    return _styles(path for path in bundles[FIRST] if not path.startswith("terning/games/"))


def built(bundles: Contents) -> dict[str, bytes]:
    """Each bundle's file."""
    styles = {name: _styles(modules) for name, modules in bundles.items() if name != FIRST}
    if stray := set(sources.bundled_styles()).difference(first_styles(bundles), *styles.values()):
        raise SiteError(f"{', '.join(sorted(stray))} belongs to no module, so it would never load.")
    every = {path: source for modules in bundles.values() for path, source in modules.items()}
    compiled = stdlib.bytecode_of(every, stdlib.compiled())
    return {
        name: stdlib.bundled(modules, compiled, styles.get(name, {}))
        for name, modules in bundles.items()
    }


def translated(bundles: Contents) -> dict[str, dict[str, bytes]]:
    """For each language, each bundle's texts as a compressed .mo file."""
    texts = {name: translations.texts_in(modules) for name, modules in bundles.items()}
    own = {name: texts[name] - texts[FIRST] for name in texts} | {FIRST: texts[FIRST]}
    return {
        code: {name: zlib.compress(translations.compiled(code, own[name])) for name in own}
        for code in translations.TRANSLATED
    }
