"""A tab that runs an earlier release, on that release's own pretend tablet.

Both versions are called `terning`, so the old one gets a process of its own, which runs this file.
"""

import json
import os
import subprocess
import sys
import tarfile
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

import pytest


@contextmanager
def running(commit, folder):
    """That commit's code, taken from this repository's history."""
    archive, root = ["git", "archive", commit, "app", "tests"], Path(__file__).parents[2]
    try:
        packed = subprocess.run(archive, cwd=root, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        pytest.skip(f"Commit {commit} is not in this copy's history. Try `git fetch --unshallow`.")
    with tarfile.open(fileobj=BytesIO(packed)) as files:
        files.extractall(folder, filter="data")
    with subprocess.Popen(
        [sys.executable, "-P", __file__],
        env=os.environ | {"PYTHONPATH": f"{folder / 'app'}{os.pathsep}{folder}"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        yield process


class OldTab:
    """It shares `storage`, but hears of changes only when told to `do("storage_changed")`."""

    def __init__(self, commit, process, storage):
        self.commit, self._process, self.storage = commit, process, storage
        self.do("begin")

    def do(self, verb, *arguments):
        message = json.dumps([self.storage.texts, verb, arguments])
        print(message, file=self._process.stdin, flush=True)
        answer = self._process.stdout.readline()
        assert answer, f"The old tab failed at {verb} {arguments}"
        self.storage.texts, self.text, self.route, self.download, self.link = json.loads(answer)

    def tap(self, *names):
        self.do("tap", *names)


def _serve():
    from tests.ui.tablet import Tablet

    for line in sys.stdin:
        texts, verb, arguments = json.loads(line)
        if verb == "begin":
            # Another seed than the new tab's, so that their games do not get the same ids.
            tablet = Tablet(seed=7)
        tablet.storage.texts = texts
        match verb:
            case "tap" | "fill":
                getattr(tablet, verb)(*arguments)
            case "open" | "storage_changed":
                getattr(tablet.app, verb)(*arguments)
            case "choose_file":
                tablet.file = arguments[0].encode()
        tablet.wait(5)
        download = tablet.downloads[-1][1].decode() if tablet.downloads else ""
        link = tablet.shared[-1] if tablet.shared else ""
        seen = [tablet.storage.texts, tablet.text(), tablet.app.route, download, link]
        print(json.dumps(seen), flush=True)


if __name__ == "__main__":
    _serve()
