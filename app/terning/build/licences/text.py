"""Gathers the licences into one text."""

import re
from collections.abc import Iterator
from importlib.metadata import distribution

from terning.build import bundles, sources
from terning.build.downloads import IDIOMORPH, PYSCRIPT, files_of
from terning.build.errors import SiteError
from terning.build.fonts import KALAM, NUNITO
from terning.build.licences.bundled import IN_PYODIDE, IN_PYSCRIPT
from terning.build.licences.standard import PARTS
from terning.build.runtime import cuts, stdlib

_LICENCE_FILE = re.compile(r"(LICEN[CS]E|COPYING|NOTICE)(\.\w+)?", re.IGNORECASE)


def _module_notices() -> Iterator[str]:
    """The copyright notices at the top of shipped standard modules, which compiling drops."""
    shipped = set(stdlib.for_pyodide()).union(*bundles.contents().values())
    for path, source in sorted(stdlib.sources().items()):
        if path not in shipped and path not in stdlib.FROZEN:
            continue
        if (comment := re.match(rb"(#.*\n)+", source)) and b"Copyright" in comment[0]:
            yield f"{path}\n{comment[0].decode()}"


def _sections() -> Iterator[tuple[str, list[str]]]:
    yield "Terning", [sources.text("LICENSE")]
    for library in map(distribution, sources.LIBRARIES):
        found = [file for file in library.files or () if _LICENCE_FILE.fullmatch(file.name)]
        yield f"{library.name} {library.version}", [file.read_text() for file in found]
    for package in (NUNITO, KALAM, IDIOMORPH, PYSCRIPT, *IN_PYSCRIPT, *IN_PYODIDE):
        files = files_of(package)
        texts = [files[path].decode() for path in files if _LICENCE_FILE.fullmatch(path)]
        yield f"{package.name} {package.version}", texts
    for part in PARTS:
        yield part.name, [part.text()]
    yield "Notices in Python's standard library", list(_module_notices())
    yield "Changes to Python's and Pyodide's modules", list(cuts.described())


def licences() -> bytes:
    sections = dict(_sections())
    if missing := [name for name, texts in sections.items() if not texts]:
        raise SiteError(f"No licence file was found in {', '.join(missing)}.")
    blocks = (
        block for name, texts in sections.items() for block in (f"===== {name} =====", *texts)
    )
    # The byte order mark tells a browser the encoding where the host does not.
    return "\n\n".join(block.strip("\n") for block in blocks).encode("utf-8-sig")
