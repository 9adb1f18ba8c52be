"""The solvers' finished tables: zlib-compressed files, `games/<game>/tables/<name>.bin`.

The page ships without them. There `read` raises `SolverTableMissing`, and the caller fetches the
file, hands it to `provide` and asks again.
"""

import os
import zlib
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

# The page has no such folder, and importing pathlib would hold it up for 25 ms.
if TYPE_CHECKING:
    from pathlib import Path

GAMES_FOLDER = os.path.normpath(f"{__file__}/../../games")

# A solver reports the share that is done as it goes, and returns the table.
Progress = Callable[[float], None]
Solver = Callable[[Progress], bytes]

_BYTES_A_STEP = 1 << 16
_loaded: dict[str, bytes] = {}


class SolverTableMissing(Exception):
    def __init__(self, name: str) -> None:
        super().__init__(f"The table “{name}” is not loaded.")
        self.name = name


class Shelf:
    """Where a table that was worked out on this device is kept for later. This one keeps none."""

    def get(self, name: str) -> bytes | None:
        return None

    def put(self, name: str, table: bytes) -> None:
        pass


# The page replaces it.
shelf = Shelf()


def files() -> dict[str, "Path"]:
    if not os.access(GAMES_FOLDER, os.F_OK):
        return {}
    from pathlib import Path

    return {file.stem: file for file in sorted(Path(GAMES_FOLDER).glob("*/tables/*.bin"))}


def provide(name: str, compressed: bytes) -> None:
    """Load a table from its compressed file. Raises `zlib.error` if the file is damaged."""
    for _share in providing(name, compressed):
        pass


def providing(name: str, compressed: bytes) -> Iterator[float]:
    """Do `provide` in short steps, which yield the share done."""
    unpacker, parts = zlib.decompressobj(), []
    for start in range(0, len(compressed), _BYTES_A_STEP):
        parts.append(unpacker.decompress(compressed[start : start + _BYTES_A_STEP]))
        yield start / len(compressed)
    if not unpacker.eof:
        raise zlib.error("The table is cut short.")
    _loaded[name] = b"".join(parts)


def read(name: str) -> bytes:
    if name not in _loaded:
        if not (file := files().get(name)):
            raise SolverTableMissing(name)
        provide(name, file.read_bytes())
    return _loaded[name]


def write(game: str, name: str, data: bytes) -> "Path":
    from pathlib import Path

    file = Path(GAMES_FOLDER, game.replace("-", "_"), "tables", f"{name}.bin")
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(zlib.compress(data, 9))
    _loaded.pop(name, None)
    return file
