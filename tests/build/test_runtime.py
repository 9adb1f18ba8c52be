"""A PyScript or Pyodide whose insides have changed stops the build, and it says why."""

from fnmatch import filter as matching

import pytest

from terning.build import bytecode, cli, sources
from terning.build.downloads import PYODIDE, PYSCRIPT, files_of
from terning.build.runtime import assumptions, cuts, files
from terning.build.runtime.assumptions import ASSUMPTIONS, Changed


@pytest.fixture
def release(monkeypatch):
    """Change a text in a package's files, as a new release might."""

    def change(package, pattern, old, new):
        contents = files_of(package)
        for path in matching(contents, pattern):
            monkeypatch.setitem(contents, path, contents[path].replace(old.encode(), new.encode()))

    return change


@pytest.mark.parametrize(
    ("assumption", "text"), [(each, text) for each in ASSUMPTIONS for text in each.texts]
)
def test_each_assumption_is_checked(release, assumption, text):
    assumptions.check()
    release(assumption.package, assumption.path, text, "")
    with pytest.raises(Changed) as refusal:
        assumptions.check()
    assert f"{assumption.relied_on_by} assumes that {assumption.that}" in str(refusal.value)


def test_a_file_that_is_gone_is_named(monkeypatch):
    monkeypatch.delitem(files_of(PYSCRIPT), "src/stdlib/pyscript/__init__.py")
    with pytest.raises(Changed, match=r"has no src/stdlib/pyscript/__init__\.py\.\n"):
        assumptions.check()


def test_the_build_lists_every_fault_and_writes_nothing(release, tmp_path, capsys):
    release(PYODIDE, "pyodide.mjs", "maxTouchPoints", "platform")
    release(PYSCRIPT, "dist/core-*.js", "getAllKeys", "openCursor")
    assert cli.main(["build", "--out", str(tmp_path / "site")]) == 1
    _heading, databases, ipad, advice = capsys.readouterr().err.splitlines()
    assert databases.startswith("- no-databases.js assumes") and "getAllKeys" in databases
    assert ipad.startswith("- Playing on an iPad assumes") and "maxTouchPoints" in ipad
    assert "docs/internals/runtime.md" in advice
    assert not (tmp_path / "site").exists()


def test_a_renamed_chunk_stops_the_build(release):
    release(PYSCRIPT, "dist/core-*.js", "./py-game-", "./py-arcade-")
    with pytest.raises(Changed, match="new or gone: py-arcade, py-game"):
        files.pyscript()


def test_a_chunk_with_a_new_hash_is_found(release, monkeypatch):
    (old,) = matching(files.pyscript(), "toml-*")
    release(PYSCRIPT, "dist/core-*.js", old, "toml-New-hash.js")
    monkeypatch.setitem(files_of(PYSCRIPT), "dist/toml-New-hash.js", b"the parser")
    assert files.pyscript()["toml-New-hash.js"] == b"the parser"


def test_every_file_of_the_folder_is_checked_and_documented():
    folder = sources.PACKAGE / "build/runtime"
    names = {file.name for file in folder.glob("*.*")} - {"__init__.py", "assumptions.py"}
    assert names <= {each.relied_on_by for each in ASSUMPTIONS}
    manual = sources.text("docs/internals/runtime.md")
    assert [name for name in names if f"`{name}`" not in manual] == []


def test_a_cut_that_no_longer_fits_is_named():
    library = bytecode.unzipped(files_of(PYODIDE)["python_stdlib.zip"])
    library["asyncio/events.py"] = library["asyncio/events.py"].replace(b"import socket", b"")
    with pytest.raises(Changed, match=r"`import socket` in asyncio/events\.py"):
        cuts.applied(library)
