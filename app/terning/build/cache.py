"""Downloads and slow results, kept between builds. The folder is safe to delete."""

import os
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from uuid import uuid4


def folder() -> Path:
    if chosen := os.environ.get("TERNING_CACHE"):
        return Path(chosen).absolute()
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "terning"


def digest(*parts: bytes | str) -> str:
    """A short name that changes whenever one of the parts does."""
    whole = sha256()
    for part in parts:
        whole.update(sha256(part.encode() if isinstance(part, str) else part).digest())
    return whole.hexdigest()[:16]


def write_whole(path: Path, content: bytes) -> None:
    """Write a file so that a reader, such as a second build, never sees half of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid4().hex}")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def remembered(name: str, make: Callable[[], bytes]) -> bytes:
    """The result of `make`, cached. The name must cover everything that the result depends on."""
    path = folder() / name
    if not path.exists():
        write_whole(path, make())
    return path.read_bytes()
