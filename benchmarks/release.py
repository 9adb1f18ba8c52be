"""The released version, built from this repository's history, to measure beside."""

import json
import subprocess
import sys
import tarfile
from functools import cache as once
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from terning.build import bytecode, cache, sources
from tests.browser.harness import Host, run_python

COMMIT = "78ee507"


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
    """Serves the release. None, and a note that says why, where the history is not there."""
    try:
        _git("cat-file", "-e", f"{COMMIT}^{{commit}}")
    except (OSError, subprocess.CalledProcessError):
        print(
            f"Commit {COMMIT} is not in this copy's git history, so the release is not measured. "
            "It needs git and a whole clone: try `git fetch --unshallow`.",
            file=sys.stderr,
        )
        return None
    return Host(bytecode.unzipped(cache.remembered(f"site-{COMMIT}.zip", _build)), caching=True)


def in_its_format(storage):
    """The games as version 1, which is all that the release opens."""
    games = (key for key in storage if key.startswith("terning:game:"))
    return {key: json.dumps(json.loads(storage[key]) | {"version": 1}) for key in games}


def drop_pauses(page):
    run_python(page, "from terning.ui import app; app.SETTLE_SECONDS = 0")
