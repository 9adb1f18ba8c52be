"""The build compiles with the Node.js on PATH, and fetches Deno where there is none."""

import platform

import pytest

from terning.build import bytecode, cache, downloads, javascript
from terning.build.errors import SiteError

CUP = {"cup.py": b"dice = 5"}


@pytest.fixture
def bare(monkeypatch, tmp_path):
    """A computer with nothing on PATH, and only the downloads in its cache."""
    downloads.fetch(downloads.PYODIDE)
    (tmp_path / "cache").mkdir()
    (tmp_path / "cache/downloads").symlink_to(cache.folder() / "downloads")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("TERNING_CACHE", str(tmp_path / "cache"))
    return tmp_path


def put_node(folder, script):
    (folder / "node").write_text(f"#!/bin/sh\n{script}\n")
    (folder / "node").chmod(0o755)


def test_with_node_on_the_path_nothing_is_fetched(bare):
    put_node(bare, 'echo "node ran $1"')
    assert javascript.run(bare / "dice.cjs").stdout == b"node ran dice.cjs\n"
    assert not (bare / "cache/deno").exists()


@pytest.mark.parametrize("node", [None, "exit 1"], ids=["no node", "an old or broken node"])
def test_deno_makes_the_same_bytecode(node, request):
    usual = bytecode.compiled(CUP)
    bare = request.getfixturevalue("bare")
    if node:
        put_node(bare, node)
    assert bytecode.compiled(CUP) == usual
    assert len(list(bare.glob("cache/deno/*/deno"))) == 1


@pytest.mark.usefixtures("bare")
def test_a_deno_that_cannot_start_says_what_to_install(monkeypatch):
    monkeypatch.setattr(javascript, "files_of", lambda package: {"deno": b"\0"})
    with pytest.raises(SiteError, match=r"(?s)Exec format error.*Put Node\.js 18"):
        bytecode.compiled(CUP)


@pytest.mark.parametrize(
    ("system", "machine", "name"),
    [
        ("Darwin", "arm64", "@deno/darwin-arm64"),
        ("Darwin", "x86_64", "@deno/darwin-x64"),
        ("Linux", "aarch64", "@deno/linux-arm64-glibc"),
        ("Windows", "AMD64", "@deno/win32-x64"),
        ("Windows", "ARM64", "@deno/win32-arm64"),
    ],
)
def test_each_computer_gets_its_own_deno(monkeypatch, system, machine, name):
    monkeypatch.setattr(platform, "system", lambda: system)
    monkeypatch.setattr(platform, "machine", lambda: machine)
    assert javascript.deno_package().name == name


def test_any_other_computer_is_told_what_to_install(monkeypatch):
    monkeypatch.setattr(platform, "machine", lambda: "armv7l")
    with pytest.raises(SiteError, match=r"on armv7l\. Put Node\.js 18"):
        javascript.deno_package()
