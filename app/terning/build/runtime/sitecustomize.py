"""The first of our code to run in the page's Python: it imports modules from memory.

Python's own importer would read and unmarshal each module in a zip twice.
"""

import gc
import marshal
import sys
import zlib
from _frozen_importlib import ModuleSpec

# The start makes little garbage. browser/start.py turns the collector on again.
gc.disable()

_PYC_HEADER = 16
_bytecode: dict[str, bytes] = {}


def add_bundle(bundle: bytes) -> dict[str, bytes]:
    """Make a bundle's modules importable and return its files. Raises `zlib.error` if damaged."""
    files: dict[str, bytes] = marshal.loads(zlib.decompress(bundle))
    _bytecode.update(files)
    return files


class _Importer:
    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for file, is_package in ((f"{stem}.py", False), (f"{stem}/__init__.py", True)):
            if file in _bytecode:
                spec = ModuleSpec(name, self, origin=file, is_package=is_package)  # type: ignore[arg-type]
                spec.has_location = True
                return spec
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: object) -> None:
        names = vars(module)
        exec(marshal.loads(_bytecode[names["__file__"]][_PYC_HEADER:]), names)


add_bundle(__loader__.get_data("stdlib.bundle"))  # type: ignore[name-defined]
sys.meta_path.insert(0, _Importer())
