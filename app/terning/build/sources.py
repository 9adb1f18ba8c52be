"""Our own files: where they are, and which of them go to the browser."""

from collections.abc import Iterator
from fnmatch import fnmatchcase
from importlib.resources import files
from pathlib import Path

from terning.analysis.tables import files as table_files
from terning.ui.bundles import STYLED

PACKAGE = Path(__file__).parents[1]
# A wheel carries LICENSE, index.html, pyscript.toml, app/main.py and static/ inside the package.
_PACKED = PACKAGE / "build" / "web"
ROOT = _PACKED if _PACKED.is_dir() else PACKAGE.parents[1]

_HOST_ONLY = (
    "terning/build/*",
    "terning/games/*/solver*.py",
    "terning/analysis/tournament.py",
    *(f"segno/{name}.py" for name in ("cli", "helpers", "utils", "writers")),
)
LIBRARIES = ("markupsafe", "segno")
# The page needs only segno's encoder, and this would import the rest.
_EMPTIED = "segno/__init__.py"


def _modules_in(package: Path) -> Iterator[tuple[str, bytes]]:
    for file in sorted(package.rglob("*.py")):
        path = file.relative_to(package.parent).as_posix()
        if not any(fnmatchcase(path, pattern) for pattern in _HOST_ONLY):
            yield path, b"" if path == _EMPTIED else file.read_bytes()


def shipped_modules() -> dict[str, bytes]:
    """The source of every module that the page can import, by its path."""
    packages = [PACKAGE, *(Path(str(files(name))) for name in LIBRARIES)]
    return {path: source for package in packages for path, source in _modules_in(package)}


def tables() -> dict[str, bytes]:
    return {name: file.read_bytes() for name, file in table_files().items()}


def text(path: str) -> str:
    return (ROOT / path).read_text(encoding="utf-8")


def stylesheet() -> bytes:
    """The shared styles, in name order."""
    return b"\n".join(file.read_bytes() for file in sorted(ROOT.glob("static/css/*.css")))


def bundled_styles() -> dict[str, bytes]:
    """The style sheets that lie beside a game's or a screen's code, by their paths."""
    sheets = (file for top in STYLED for file in sorted(PACKAGE.glob(f"{top}/**/*.css")))
    return {file.relative_to(PACKAGE.parent).as_posix(): file.read_bytes() for file in sheets}
