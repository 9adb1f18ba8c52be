"""Write the site to a folder without ever removing something that a build did not put there."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from terning.build.cache import write_whole
from terning.build.errors import SiteError

# Lists the files of the last build, and marks the folder as ours.
LEDGER = ".terning-build"
# What Finder, Explorer and Dolphin leave in a folder that has only been looked at.
_FILE_MANAGERS_OWN = re.compile(
    r"\.DS_Store|\.localized|\._.*|(eh)?thumbs\.db|desktop\.ini|\.directory", re.IGNORECASE
)


def _is_in_use(out: Path) -> bool:
    return not all(_FILE_MANAGERS_OWN.fullmatch(entry.name) for entry in out.iterdir())


def check(out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise SiteError(f"{out} is a file. Give a new or empty folder.")
    if out.is_dir() and _is_in_use(out) and not (out / LEDGER).is_file():
        raise SiteError(
            f"{out} is not empty and was not made by `terning build`, so it was left alone. "
            "Give a new or empty folder."
        )


def write(site: Mapping[str, bytes], out: Path) -> None:
    """Replace an earlier build. Files added since, such as CNAME, are kept."""
    check(out)
    out = out.resolve()
    ledger = out / LEDGER
    earlier = set(ledger.read_text(encoding="utf-8").splitlines()) if ledger.exists() else set()
    # Noted first, so that a build that is cut short is cleared up by the next.
    _note(ledger, earlier | set(site))
    for name, content in site.items():
        write_whole(out / name, content)
    for name in earlier - set(site):
        _remove(out / name, inside=out)
    _note(ledger, set(site))


def _note(ledger: Path, names: set[str]) -> None:
    write_whole(ledger, "\n".join(sorted(names)).encode())


def _remove(file: Path, inside: Path) -> None:
    if file.is_file() and file.resolve().is_relative_to(inside):
        file.unlink()
        with suppress(OSError):  # The folder holds other files.
            file.parent.rmdir()
