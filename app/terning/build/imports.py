"""Which modules a module may come to import, read from its source. Modules go by their paths."""

import ast
import json
import re
import tokenize
from collections.abc import Callable, Iterable, Iterator, Mapping
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from terning.build import cache

_IMPORT = re.compile(r"(?:^|: )((?:from [^:]+ )?import .+)")
_NEVER_TRUE = re.compile(r"if (\w+ \. )?TYPE_CHECKING :|if __name__ == :")
_OWN_SOURCE = Path(__file__).read_bytes()


class Import(NamedTuple):
    by: str
    of: str
    # It stands in a function, so it happens only if that is called.
    late: bool


def _statements(source: bytes) -> Iterator[tuple[str, list[str]]]:
    """Each statement as spaced words, without its literals, and the heads of the blocks round it.

    By tokens, since the host's Python may be too old to parse the page's standard library.
    """
    blocks: list[str] = []
    words: list[str] = []
    last = ""
    for token in tokenize.tokenize(BytesIO(source).readline):
        if token.type == tokenize.INDENT:
            blocks.append(last)
        elif token.type == tokenize.DEDENT:
            blocks.pop()
        elif token.type == tokenize.NEWLINE or token.string == ";":
            last, words = " ".join(words), []
            yield last, blocks
        elif token.type in (tokenize.NAME, tokenize.OP):
            words.append(token.string)


def _named(source: bytes, package: list[str]) -> Iterator[tuple[str, bool]]:
    for statement, blocks in _statements(source):
        if not (found := _IMPORT.search(statement)) or any(map(_NEVER_TRUE.fullmatch, blocks)):
            continue
        late = any(head.startswith(("def ", "async def ")) for head in blocks)
        match ast.parse(found[1]).body:
            case [ast.Import(names=names)]:
                yield from ((alias.name.replace(".", "/"), late) for alias in names)
            case [ast.ImportFrom(module=module, names=names, level=level)]:
                above = package[: len(package) + 1 - level] if level else []
                steps = above + (module.split(".") if module else [])
                yield from (("/".join([*steps, alias.name]), late) for alias in names)


def _names_in(path: str, source: bytes) -> list[tuple[str, bool]]:
    def read() -> bytes:
        return json.dumps(list(_named(source, path.split("/")[:-1]))).encode()

    kept = cache.remembered(f"imports/{cache.digest(_OWN_SOURCE, path, source)}", read)
    names: list[tuple[str, bool]] = json.loads(kept)
    return names


def imports_of(path: str, sources: Mapping[str, bytes]) -> Iterator[Import]:
    """A module's imports that are among `sources`, with the packages that contain them."""
    for name, late in [(path.removesuffix(".py"), False), *_names_in(path, sources[path])]:
        steps = name.split("/")
        for stem in ("/".join(steps[: count + 1]) for count in range(len(steps))):
            found = (each for each in (f"{stem}.py", f"{stem}/__init__.py") if each in sources)
            yield from (Import(path, each, late) for each in found)


def reached(
    roots: Iterable[str], sources: Mapping[str, bytes], follows: Callable[[Import], bool]
) -> set[str]:
    """The roots, and all that they lead to by the imports that `follows` accepts."""
    found = set(roots)
    waiting = list(found)
    while waiting:
        new = {each.of for each in imports_of(waiting.pop(), sources) if follows(each)} - found
        found |= new
        waiting += new
    return found
