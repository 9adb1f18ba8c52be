"""Installed in an empty environment, with the checkout gone, Terning builds and serves."""

import re
import shutil
import subprocess
import sys
import tomllib
from urllib.request import urlopen

import pytest
from uv import find_uv_bin

from terning.build import cache
from terning.build.sources import ROOT

PINS_ONLY = ("--no-hashes", "--no-emit-project")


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


def installed(packed, folder, *flags):
    """The `terning` command of a new environment."""
    checkout = folder / "checkout"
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
    run(find_uv_bin(), "venv", "--python", sys.executable, "env", cwd=folder)
    run(find_uv_bin(), "pip", "install", "--python", "env", *flags, packed(checkout), cwd=folder)
    shutil.rmtree(checkout)
    return folder / "env/bin/terning"


def test_the_oldest_versions_that_are_allowed_build_the_site(site, tmp_path, monkeypatch):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    oldest = ("--resolution", "lowest-direct", "--only-binary", ":all:", *project["dependencies"])
    terning = installed(as_wheel, tmp_path, *oldest)
    # All else is made afresh, by those versions.
    (tmp_path / "cache").mkdir()
    for name in ("downloads", "bytecode", "imports"):
        (tmp_path / "cache" / name).symlink_to(cache.folder() / name)
    monkeypatch.setenv("TERNING_CACHE", str(tmp_path / "cache"))
    run(terning, "build", "--out", "out", cwd=tmp_path)
    built = [path.name for path in tmp_path.glob("out/assets/*/*")]
    wanted = [name.rpartition("/")[2] for name in site if re.fullmatch("assets/[^/]+/[^/]+", name)]
    assert set(wanted) <= set(built)


@pytest.mark.parametrize("packed", [as_wheel, as_git_url])
def test_an_installed_copy_builds_and_serves_the_same_site(packed, site, tmp_path):
    run(find_uv_bin(), "export", "--frozen", *PINS_ONLY, "-o", tmp_path / "pins.txt", cwd=ROOT)
    terning = installed(packed, tmp_path, "--constraints", "pins.txt")
    assert list(tmp_path.glob("env/lib/*/site-packages/playwright")) == []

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
