"""The solvers' finished tables: zlib-compressed files in this folder, named `<name>.bin`.

The page ships without them. There `read` raises `TableMissing`, and the caller fetches the
file, hands it to `provide` and asks again.
"""

import zlib
from pathlib import Path

FOLDER = Path(__file__).parent

_loaded: dict[str, bytes] = {}


class TableMissing(Exception):
    def __init__(self, name: str) -> None:
        super().__init__(f"The table “{name}” is not loaded.")
        self.name = name


def provide(name: str, compressed: bytes) -> None:
    """Raises `zlib.error` if the file is damaged."""
    _loaded[name] = zlib.decompress(compressed)


def read(name: str) -> bytes:
    if name not in _loaded:
        try:
            provide(name, (FOLDER / f"{name}.bin").read_bytes())
        except FileNotFoundError:
            raise TableMissing(name) from None
    return _loaded[name]


def write(name: str, data: bytes) -> None:
    (FOLDER / f"{name}.bin").write_bytes(zlib.compress(data, 9))
    _loaded.pop(name, None)
