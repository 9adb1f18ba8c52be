"""The files of PyScript and Pyodide that the site carries, and our scripts that start them."""

import json
import re
from importlib.resources import files
from typing import TypedDict

from terning.build.downloads import PYODIDE, PYSCRIPT, files_of
from terning.build.runtime.assumptions import Changed

# The chunks that PyScript's core can import, by their names without the hash.
# The error plugin is loaded in order to be turned off.
_SHIPPED = {"core", "error", "toml"}
# PyScript imports these even when turned off, and they then watch every change to the page.
_EMPTIED = {"codemirror", "deprecations-manager", "donkey", "py-editor", "py-game", "py-terminal"}
# These serve editors, packages and MicroPython, so our page never asks for them.
_LEFT_OUT = {
    "codemirror_commands",
    "codemirror_lang-python",
    "codemirror_language",
    "codemirror_state",
    "codemirror_view",
    "pyodide_graph",
    "zip",
}
_CHUNK = re.compile(rb'(?:from|import\()"\./(([\w-]+)-[\w-]{8}\.js)"')


class _LockFile(TypedDict):
    info: dict[str, str]


def pyodide() -> dict[str, bytes]:
    package = files_of(PYODIDE)
    return {
        # Some hosts serve .mjs under a type that browsers refuse to run.
        "pyodide.js": package["pyodide.mjs"],
        "pyodide.asm.js": package["pyodide.asm.js"],
        "pyodide.asm.wasm": package["pyodide.asm.wasm"],
    }


def pyodide_facts() -> dict[str, str]:
    """What Pyodide was built from: `python`, `platform` and `abi_version`."""
    lock: _LockFile = json.loads(files_of(PYODIDE)["pyodide-lock.json"])
    return lock["info"]


def _chunks_named_in(script: bytes) -> dict[str, str]:
    return {found[2].decode(): found[1].decode() for found in _CHUNK.finditer(script)}


def pyscript() -> dict[str, bytes]:
    package = files_of(PYSCRIPT)
    chunks = _chunks_named_in(package["dist/core.js"])
    for file in list(chunks.values()):
        chunks |= _chunks_named_in(package[f"dist/{file}"])
    if strange := chunks.keys() ^ (_SHIPPED | _EMPTIED | _LEFT_OUT):
        names = ", ".join(sorted(strange))
        raise Changed([f"files.py lists PyScript's chunks, but these are new or gone: {names}."])
    return (
        {"core.js": package["dist/core.js"]}
        | {chunks[name]: package[f"dist/{chunks[name]}"] for name in sorted(_SHIPPED)}
        | {chunks[name]: b"export {};" for name in sorted(_EMPTIED)}
    )


def scripts() -> dict[str, str]:
    ours = {file.name: file for file in files(__package__).iterdir() if file.name.endswith(".js")}
    abi = pyodide_facts()["abi_version"]
    return {
        name: ours[name].read_text("utf-8").replace("ABI_VERSION", abi) for name in sorted(ours)
    }
