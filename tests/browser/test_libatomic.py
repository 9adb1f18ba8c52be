"""A minimal Debian or Ubuntu lacks libatomic, without which Playwright's Node does not start."""

import pytest

from tests.browser import chromium

NO_LIBATOMIC = "echo 'error while loading shared libraries: libatomic.so.1' >&2; exit 127"


@pytest.mark.parametrize(
    ("node", "asked"), [(NO_LIBATOMIC, "update\ninstall -y libatomic1\n"), ("exit 0", "")]
)
def test_the_library_is_installed_only_if_it_is_missing(node, asked, monkeypatch, tmp_path):
    for name, script in {"node": node, "apt-get": f'echo "$@" >> {tmp_path}/asked'}.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    (tmp_path / "asked").touch()
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(chromium, "DRIVER", tmp_path)
    monkeypatch.setattr(chromium, "IS_ROOT", True)
    chromium.install_libatomic()
    assert (tmp_path / "asked").read_text() == asked
