import pytest

from terning.build import folder
from terning.build.errors import SiteError


def files_in(out):
    found = (path for path in out.rglob("*") if path.is_file() and path.name != folder.LEDGER)
    return {path.relative_to(out).as_posix(): path.read_bytes() for path in found}


def test_a_rebuild_replaces_its_own_files_and_keeps_the_rest(tmp_path):
    folder.write({"index.html": b"1", "assets/a/app.zip": b"a", "assets/b/x.js": b"b"}, tmp_path)
    (tmp_path / "CNAME").write_bytes(b"dice.example")
    (tmp_path / "assets/b/mine.txt").write_bytes(b"mine")
    folder.write({"index.html": b"2", "assets/c/app.zip": b"c"}, tmp_path)
    assert files_in(tmp_path) == {
        "index.html": b"2",
        "assets/c/app.zip": b"c",
        "CNAME": b"dice.example",
        "assets/b/mine.txt": b"mine",
    }
    assert not (tmp_path / "assets/a").exists()


def test_a_folder_that_no_build_made_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_bytes(b"my home page")
    with pytest.raises(SiteError, match="was not made by `terning build`"):
        folder.write({"index.html": b"dice"}, tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["index.html"]
    assert files_in(tmp_path) == {"index.html": b"my home page"}


@pytest.mark.parametrize(
    "name", [".DS_Store", "._.DS_Store", "Thumbs.db", "desktop.ini", "Desktop.ini", ".directory"]
)
def test_a_folder_with_only_a_file_managers_own_file_counts_as_empty(tmp_path, name):
    (tmp_path / name).write_bytes(b"view")
    folder.write({"index.html": b"dice"}, tmp_path)
    assert files_in(tmp_path) == {name: b"view", "index.html": b"dice"}


@pytest.mark.parametrize("name", ["notes.txt", ".env", "desktop.ini.old"])
def test_such_a_file_excuses_no_other(tmp_path, name):
    (tmp_path / ".DS_Store").touch()
    (tmp_path / name).touch()
    with pytest.raises(SiteError, match="is not empty"):
        folder.check(tmp_path)


def test_a_file_is_not_taken_for_a_folder(tmp_path):
    (tmp_path / "notes").write_bytes(b"mine")
    with pytest.raises(SiteError, match="is a file"):
        folder.write({"index.html": b"dice"}, tmp_path / "notes")
    assert files_in(tmp_path) == {"notes": b"mine"}


def test_a_damaged_ledger_removes_nothing_outside_the_folder(tmp_path):
    (tmp_path / "neighbour").write_bytes(b"mine")
    folder.write({"index.html": b"1"}, tmp_path / "site")
    (tmp_path / "site" / folder.LEDGER).write_text("../neighbour\n\nindex.html")
    folder.write({"index.html": b"2"}, tmp_path / "site")
    assert files_in(tmp_path) == {"neighbour": b"mine", "site/index.html": b"2"}
