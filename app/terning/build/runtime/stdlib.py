"""Pyodide's standard library: the modules to choose from, and those that it needs to start."""

import marshal
import re
import zlib
from collections.abc import Iterable, Mapping
from pathlib import Path

from terning.build import bytecode, cache
from terning.build.downloads import PYODIDE, PYSCRIPT, files_of
from terning.build.imports import Import, reached
from terning.build.runtime import cuts


def _paths(names: str) -> set[str]:
    return {f"{name}{ending}" for name in names.split() for ending in (".py", "/__init__.py")}


# What Pyodide's JavaScript and C import, where no source shows it.
_ROOTS = _paths("""
    _pyodide _pyodide/docstring _pyodide/_future_helper _pyodide/jsbind _pylong asyncio copyreg
    numbers pyodide pyodide/_package_loader pyodide/code pyodide/ffi
""")
_ENCODINGS = re.compile(
    r"encodings/(__init__|aliases|ascii|cp437|cp1252|latin_1|utf_\w+|\w*unicode_escape)\.py"
)
# Python imports these before sitecustomize.py has run.
_FROM_THE_ZIP = _paths("encodings encodings/aliases encodings/utf_8 sitecustomize")
# These are inside the interpreter.
FROZEN = _paths("""
    _collections_abc _sitebuiltins abc codecs genericpath importlib/_bootstrap
    importlib/_bootstrap_external importlib/machinery importlib/util io ntpath os posixpath site
    stat zipimport
""")
# The libraries import these only where a built-in module is lacking, and Pyodide has them all.
_NEVER_NEEDED = _paths("_py_abc _pydatetime _pydecimal _threading_local logging")
# The libraries import these in functions that the page never calls. One that our own code
# imports is shipped all the same.
_NEVER_CALLED_FOR = _paths("""
    _pyrepl argparse concurrent/futures/process concurrent/futures/thread difflib doctest
    encodings/mbcs html importlib/metadata importlib/readers ipaddress locale pprint pydoc
    rlcompleter shutil statistics subprocess tracemalloc
""")


def happens(each: Import) -> bool:
    """Whether an import can happen in the page."""
    if each.by.startswith("terning/"):
        return True
    package = f"{each.of.rpartition('/')[0]}/__init__.py"
    uncalled = each.late and not _NEVER_CALLED_FOR.isdisjoint({each.of, package})
    return not uncalled and each.of not in _NEVER_NEEDED


def sources() -> dict[str, bytes]:
    """Every module that could be shipped, `pyscript` among them, by its path."""
    whole = cuts.applied(bytecode.unzipped(files_of(PYODIDE)["python_stdlib.zip"]))
    return {path: source for path, source in whole.items() if path.endswith(".py")} | {
        path.removeprefix("src/stdlib/"): source
        for path, source in files_of(PYSCRIPT).items()
        if path.startswith("src/stdlib/pyscript/")
    }


def for_pyodide() -> dict[str, bytes]:
    """The modules an empty page needs. Our code does not affect them, so an update keeps them."""
    modules = sources()
    modules["sitecustomize.py"] = Path(__file__).with_name("sitecustomize.py").read_bytes()
    roots = [path for path in modules if path in _ROOTS or _ENCODINGS.fullmatch(path)]
    found = reached([*roots, "sitecustomize.py"], modules, happens)
    return {path: modules[path] for path in found - FROZEN}


def bytecode_of(modules: Mapping[str, bytes], stdlib: bytes | None = None) -> dict[str, bytes]:
    """Compile modules, stripping docstrings and asserts from all but Pyodide's and ours.

    Pyodide reads its own docstrings, and our asserts must stay.
    """
    whole = {path: modules[path] for path in modules if re.match("_?pyodide/|terning/", path)}
    stripped = {path: modules[path] for path in modules.keys() - whole.keys()}
    return bytecode.compiled(whole, stdlib=stdlib) | bytecode.compiled(
        stripped, optimize=2, stdlib=stdlib
    )


def bundled(
    paths: Iterable[str], compiled: Mapping[str, bytes], other_files: Mapping[str, bytes]
) -> bytes:
    """A bundle for `add_bundle` in sitecustomize.py. Every Python reads marshal's version 2."""
    modules = {path: compiled[f"{path}c"] for path in sorted(paths)}
    return zlib.compress(marshal.dumps({**modules, **other_files}, 2))


def compiled() -> bytes:
    """The standard library as a zip of bytecode, so the page need not compile it at each start."""
    modules = for_pyodide()

    def make() -> bytes:
        code = bytecode_of(modules)
        early = {f"{path}c": code[f"{path}c"] for path in modules.keys() & _FROM_THE_ZIP}
        bundle = bundled(modules.keys() - _FROM_THE_ZIP, code, {})
        return bytecode.zipped(early | {"stdlib.bundle": bundle})

    recipe = [Path(module).read_bytes() for module in (__file__, bytecode.__file__)]
    texts = [each for path in sorted(modules) for each in (path.encode(), modules[path])]
    return cache.remembered(f"stdlib-{cache.digest(PYODIDE.sha512, *recipe, *texts)}.zip", make)
