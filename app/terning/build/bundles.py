"""Share out the page's Python among bundles, so that a visit fetches only what it uses.

A bundle holds all that its modules may import, beyond what the first one holds. So bundles
overlap, and none needs another. browser/bundles.py loads them.
"""

from collections.abc import Mapping
from fnmatch import fnmatchcase

from terning.build import catalogues, sources
from terning.build.errors import SiteError
from terning.build.imports import Import, imports_of, reached
from terning.build.runtime import stdlib
from terning.ui.bundles import CARD, EVERYTHING, bundle_of

FIRST = "terning"
# What every game needs, from the start to its last move.
_FIRST_ROOTS = (
    "terning/browser/start.py",
    "terning/ui/screens/home.py",
    "terning/ui/screens/set_up.py",
    "terning/ui/screens/play/screen.py",
)
# Late imports by these wait for their bundle.
_OPENERS = ("terning/ui/routes.py", "terning/games/*/listing.py")
# These may read any game, in work that cannot begin again. So they come with everything.
_READ_ANY_GAME = {"terning/saves/damage.py", "terning/ui/exporting.py", "terning/ui/importing.py"}


def _stays_together(each: Import) -> bool:
    waits = each.of in _READ_ANY_GAME or any(fnmatchcase(each.by, path) for path in _OPENERS)
    return stdlib.happens(each) and not (each.late and waits)


def _bundle_of(path: str) -> str | None:
    return bundle_of(path.removesuffix(".py").replace("/", "."))


def _own_bundle(name: str, modules: Mapping[str, bytes], first: set[str]) -> set[str]:
    """A language, the card, or a game with the whole of any game that it is a variant of."""
    names: set[str | None] = {name}
    while True:
        own = {path for path in modules if _bundle_of(path) in names}
        roots = own | {each.of for path in own for each in imports_of(path, modules)}
        found = reached(roots - first, modules, lambda e: stdlib.happens(e) and e.of not in first)
        touched = {_bundle_of(path) for path in found | roots} - {None, EVERYTHING}
        if touched <= names:
            return found
        names |= touched


def _catalogues() -> dict[str, bytes]:
    return {
        f"terning/locale/{language}.py": f"CATALOGUE = {catalogues.compiled(language)!r}".encode()
        for language in catalogues.TRANSLATED
    } | {"terning/locale/__init__.py": b""}


def contents() -> dict[str, dict[str, bytes]]:
    """The sources of each bundle's modules, by their paths."""
    ours = sources.shipped_modules() | _catalogues()
    modules = stdlib.sources() | ours
    first = reached([*_FIRST_ROOTS, "terning/locale/__init__.py"], modules, _stays_together)
    if early := first & _READ_ANY_GAME:
        raise SiteError(
            f"{', '.join(sorted(early))} must come with every game's rules, but Home, set-up or "
            "the game screen imports it. Import it inside the function that uses it."
        )
    roots = [path for path in ours if path.startswith("terning/")]
    names = sorted({name for path in roots if (name := _bundle_of(path))} - {EVERYTHING})
    paths = {name: _own_bundle(name, modules, first) for name in names}
    rest = reached(
        [path for path in roots if _bundle_of(path) != CARD],
        modules,
        lambda each: stdlib.happens(each) and _bundle_of(each.of) != CARD,
    )
    paths |= {FIRST: first, EVERYTHING: rest - first}
    present = stdlib.for_pyodide().keys() | stdlib.FROZEN
    return {name: {path: modules[path] for path in paths[name] - present} for name in paths}


def built() -> dict[str, bytes]:
    """Each bundle's file."""
    bundles = contents()
    every = bundles[FIRST] | bundles[EVERYTHING] | bundles[CARD]
    compiled = stdlib.bytecode_of(every, stdlib.compiled())
    return {name: stdlib.bundled(paths, compiled) for name, paths in bundles.items()}
