"""A minimal Debian or Ubuntu lacks libatomic, without which Playwright's Node does not start."""

from pathlib import Path

import pytest

from terning.build import bytecode, node
from terning.build.errors import SiteError
from tests.browser import chromium

NO_LIBATOMIC = "error while loading shared libraries: libatomic.so.1"


@pytest.fixture
def working_node(monkeypatch, tmp_path):
    """The bundled Node fails, PATH is empty, and nothing is cached. Gives one that works."""
    working, broken = node.find(), tmp_path / "broken"
    bytecode.files_of(bytecode.PYODIDE)
    broken.write_text(f"#!/bin/sh\necho '{NO_LIBATOMIC}' >&2\nexit 127\n")
    broken.chmod(0o755)
    monkeypatch.setattr(node, "bundled", lambda: str(broken))
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("TERNING_CACHE", str(tmp_path / "cache"))
    return working


def test_the_node_on_the_path_takes_over(working_node, tmp_path):
    (tmp_path / "node").symlink_to(working_node)
    assert bytecode.compiled({"cup.py": b"dice = 5"}).keys() == {"cup.pyc"}


@pytest.mark.usefixtures("working_node")
def test_without_another_the_build_says_what_to_install():
    with pytest.raises(SiteError, match=rf"(?s)needs Node\.js.*{NO_LIBATOMIC}.*install libatomic1"):
        bytecode.compiled({"cup.py": b"dice = 5"})


@pytest.mark.usefixtures("working_node")
def test_a_file_that_is_no_program_is_passed_over():
    Path(node.bundled()).write_bytes(b"\0")
    with pytest.raises(SiteError, match="Exec format error"):
        node.find()


@pytest.mark.usefixtures("working_node")
def test_the_browser_tests_install_the_library(monkeypatch, tmp_path):
    apt = tmp_path / "apt-get"
    apt.write_text(f'#!/bin/sh\necho "$@" >> {tmp_path}/asked\n')
    apt.chmod(0o755)
    monkeypatch.setattr(chromium, "IS_ROOT", True)
    chromium.install_libatomic()
    assert (tmp_path / "asked").read_text() == "update\ninstall -y libatomic1\n"
