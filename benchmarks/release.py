"""Another commit, built from this repository's history, to measure beside."""

import subprocess
import sys
import tarfile
from functools import cache as once
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from terning.build import bytecode, cache, sources
from tests.browser.harness import Host

# `--against` chooses another. It must be one that opens records of version 2.
COMMIT = "4b6e0d9"


def _git(*arguments):
    return subprocess.run(["git", *arguments], cwd=sources.ROOT, capture_output=True, check=True)


def _build():
    """Its site as a zip, made by its own build with its own locked dependencies."""
    archive = _git("archive", COMMIT).stdout
    with TemporaryDirectory() as folder, tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
        run = [sys.executable, "-m", "uv", "run", "--quiet", "--frozen", "--no-dev", "--isolated"]
        subprocess.run([*run, "terning", "build"], cwd=folder, stdout=sys.stderr, check=True)
        site = Path(folder, "build/site")
        names = (site / ".terning-build").read_text(encoding="utf-8").splitlines()
        return bytecode.zipped({name: (site / name).read_bytes() for name in names})


@once
def host():
    """Serves that commit. None, and a note that says why, where the history is not there."""
    try:
        _git("cat-file", "-e", f"{COMMIT}^{{commit}}")
    except (OSError, subprocess.CalledProcessError):
        print(
            f"Commit {COMMIT} is not in this copy's git history, so it is not measured. "
            "It needs git and a whole clone: try `git fetch --unshallow`.",
            file=sys.stderr,
        )
        return None
    name = _git("rev-parse", COMMIT).stdout.decode().strip()
    return Host(bytecode.unzipped(cache.remembered(f"site-{name}.zip", _build)), caching=True)
