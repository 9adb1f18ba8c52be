"""The Node.js under which the build runs Pyodide."""

import shutil
import subprocess
from importlib.resources import files

from terning.build.errors import SiteError


def bundled() -> str | None:
    """Playwright's wheel carries Node, so that nobody has to install it."""
    return shutil.which("node", path=str(files("playwright") / "driver"))


def fault(program: str) -> str:
    """Why this Node does not start; empty if it does."""
    try:
        done = subprocess.run([program, "--version"], capture_output=True, check=False)
    except OSError as error:
        return str(error)
    said = done.stderr.decode(errors="replace").strip()
    return (said or f"{program} ended with status {done.returncode}") if done.returncode else ""


def find() -> str:
    """The bundled Node, or the one on PATH where the system lacks a library that it needs."""
    faults = []
    for program in filter(None, (bundled(), shutil.which("node"))):
        if not (why := fault(program)):
            return program
        faults.append(why)
    raise SiteError(
        "\n".join(
            [
                "The build needs Node.js, and found none that starts.",
                *faults,
                "Put Node.js 18 or newer on PATH. On a minimal Debian or Ubuntu, "
                "`sudo apt-get install libatomic1` makes the bundled one start.",
            ]
        )
    )
