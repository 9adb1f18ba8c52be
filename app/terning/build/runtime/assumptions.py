"""What this folder takes for granted, checked at every build against the pinned packages.

Finding a text does not prove that the code round it still behaves alike; browser tests do that.
"""

from collections.abc import Iterable
from fnmatch import fnmatchcase
from typing import NamedTuple

from terning.build.downloads import PYODIDE, PYSCRIPT, Package, files_of
from terning.build.errors import SiteError


class Changed(SiteError):
    def __init__(self, faults: Iterable[str]) -> None:
        listed = "".join(f"\n- {fault}" for fault in faults)
        super().__init__(
            f"PyScript {PYSCRIPT.version} with Pyodide {PYODIDE.version} is not what "
            f"terning/build/runtime expects:{listed}\ndocs/internals/runtime.md says what to do."
        )


class Assumption(NamedTuple):
    relied_on_by: str
    that: str
    package: Package
    # A pattern for the package's files, and the texts that one of them must hold.
    path: str
    texts: tuple[str, ...] = ()

    def holds(self) -> bool:
        return any(
            all(text.encode() in content for text in self.texts)
            for path, content in files_of(self.package).items()
            if fnmatchcase(path, self.path)
        )

    def fault(self) -> str:
        sought = f" with {' and '.join(f'`{text}`' for text in self.texts)}" if self.texts else ""
        return (
            f"{self.relied_on_by} assumes that {self.that}, "
            f"but {self.package.name} has no {self.path}{sought}."
        )


_CORE = "dist/core-*.js"
ASSUMPTIONS = (
    Assumption(
        "launch.js",
        "core.js exports PyScript's hooks",
        PYSCRIPT,
        "dist/core.js",
        (" as hooks",),
    ),
    Assumption(
        "launch.js",
        "PyScript fills the workers' onBeforeRunAsync hook, and builds it with eval",
        PYSCRIPT,
        "src/hooks.js",
        ("onBeforeRunAsync: new SetFunction([", "return Function("),
    ),
    Assumption(
        "launch.js",
        "PyScript runs main.py by the runAsync of the object that it gives to onReady",
        PYSCRIPT,
        "src/core.js",
        ('main("onReady")', "await callback(wrap, element)", 'wrap[`run${isAsync ? "Async"'),
    ),
    Assumption(
        "no-databases.js",
        "PyScript opens IndexedDB and lists its keys",
        PYSCRIPT,
        _CORE,
        ("indexedDB.open(", ".transaction(", ".objectStore(", ".getAllKeys()"),
    ),
    Assumption(
        "interpreter.js",
        "PyScript takes loadPyodide and version from the interpreter's module",
        PYSCRIPT,
        _CORE,
        ("engine({loadPyodide:", ",version:"),
    ),
    Assumption(
        "interpreter.js",
        "Pyodide can be given a standard library and a lock file",
        PYODIDE,
        "pyodide.mjs",
        (".stdLibURL", ".lockFileContents"),
    ),
    Assumption(
        "interpreter.js",
        "Pyodide switches stacks only if it finds WebAssembly.Suspending",
        PYODIDE,
        "pyodide.asm.js",
        ('"Suspending"in WebAssembly',),
    ),
    Assumption(
        "early-downloads.js",
        "Pyodide gets its WebAssembly from the global fetch",
        PYODIDE,
        "pyodide.mjs",
        ("{response:fetch(", "WebAssembly.instantiateStreaming("),
    ),
    Assumption(
        "early-downloads.js",
        "PyScript gets main.py and its configuration from the global fetch",
        PYSCRIPT,
        "src/fetch.js",
        ("await fetch(url, options)",),
    ),
    Assumption(
        "files.py",
        "Pyodide's loader asks for its other files by these names",
        PYODIDE,
        "pyodide.mjs",
        ("pyodide.asm.js", "pyodide.asm.wasm"),
    ),
    Assumption(
        "files.py",
        "Pyodide's lock file says what it was built from",
        PYODIDE,
        "pyodide-lock.json",
        ('"abi_version"', '"platform"', '"python"'),
    ),
    Assumption(
        "stdlib.py",
        "the standard library comes as a zip of sources",
        PYODIDE,
        "python_stdlib.zip",
        ("encodings/__init__.py", "_pyodide/_base.py"),
    ),
    Assumption(
        "stdlib.py",
        "PyScript carries the source of its Python package",
        PYSCRIPT,
        "src/stdlib/pyscript/__init__.py",
    ),
    Assumption(
        "cuts.py",
        "Pyodide starts with three names from its package loader",
        PYODIDE,
        "pyodide.asm.js",
        tuple(
            f"package_loader.{name}"
            for name in ("SITE_PACKAGES.__str__()", "DSO_DIR.__str__()", "init_loaded_packages")
        ),
    ),
    Assumption(
        "sitecustomize.py",
        "Pyodide puts the standard library where Python looks for a zip as it starts",
        PYODIDE,
        "pyodide.mjs",
        ("FS.writeFile(`/lib/python",),
    ),
    # Without the workaround (Pyodide's issues 5428 and 5670), Safari crashes on an iPad.
    *(
        Assumption(
            "Playing on an iPad",
            "Pyodide knows an iPad that calls itself a Mac",
            PYODIDE,
            path,
            ("navigator.maxTouchPoints>1",),
        )
        for path in ("pyodide.mjs", "pyodide.asm.js")
    ),
)


def check() -> None:
    if faults := [each.fault() for each in ASSUMPTIONS if not each.holds()]:
        raise Changed(faults)
