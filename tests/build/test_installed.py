"""Installed in an empty environment, with the checkout gone, Terning builds and serves."""

import re
import shutil
import subprocess
import sys
from urllib.request import urlopen

import pytest
from uv import find_uv_bin

from terning.build.sources import ROOT


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr


def as_wheel(checkout):
    # By way of the source distribution, so that this is tested too.
    run(find_uv_bin(), "build", "--out-dir", "../dist", cwd=checkout)
    return next(checkout.parent.glob("dist/*.whl"))


def as_git_url(checkout):
    author = ("-c", "user.name=Ada", "-c", "user.email=ada@example.org")
    run("git", "init", cwd=checkout)
    run("git", "add", ".", cwd=checkout)
    run("git", *author, "commit", "--no-gpg-sign", "--message", "Start", cwd=checkout)
    return f"git+{checkout.as_uri()}"


@pytest.mark.parametrize("packed", [as_wheel, as_git_url])
def test_an_installed_copy_builds_and_serves_the_same_site(packed, site, tmp_path):
    checkout = tmp_path / "checkout"
    for name in ("app", "static"):
        shutil.copytree(ROOT / name, checkout / name)
    for name in (
        "pyproject.toml",
        "README.md",
        "LICENSE",
        ".gitignore",
        "index.html",
        "pyscript.toml",
    ):
        shutil.copy(ROOT / name, checkout)
    run(find_uv_bin(), "venv", "--python", sys.executable, "env", cwd=tmp_path)
    run(find_uv_bin(), "pip", "install", "--python", "env", packed(checkout), cwd=tmp_path)
    shutil.rmtree(checkout)
    terning = tmp_path / "env/bin/terning"

    run(terning, "build", "--out", "out", cwd=tmp_path)
    assert [name for name in site if (tmp_path / "out" / name).read_bytes() != site[name]] == []

    command = [terning, "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            (address,) = re.findall(r"http://localhost:\d+/", server.stdout.readline())
            with urlopen(address) as response:
                assert response.read() == site["index.html"]
        finally:
            server.terminate()
