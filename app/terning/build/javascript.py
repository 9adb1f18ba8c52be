"""Runs JavaScript, which the build needs for Pyodide: with Node.js if it is installed, else Deno.

Either is larger than all our dependencies together, so neither is one of them. Deno's makers
publish it on npm, from where it is fetched like the rest of the build's downloads.
"""

import os
import platform
import shutil
import subprocess
from pathlib import Path

from terning.build import cache
from terning.build.downloads import Package, files_of
from terning.build.errors import SiteError

_OLDEST_NODE = 18
_DENO_VERSION = "2.9.6"
_DENO_SHA512 = {
    "darwin-arm64": (
        "V8uO1Aolrl/yvdMb5lOtgtigs8YuZBjrOrgviVMiYkQ0swymFfzkae1wZak4Xi24t7vf7d/eiMb/7ryjjVm+tg=="
    ),
    "darwin-x64": (
        "tPi3CWPRdjW1MaWlvWjORE7Ass5SADdWdj1BF1Q1PEdzi+5u/mC5YhmZzniMiPr81PpaFeqjXaLAsfb8lFsZ0Q=="
    ),
    "linux-arm64-glibc": (
        "poqhoH9B3nYloigEMPT5t8HY+wBeiuea1An5Q7fqgJzP0SYmWsoS/oUnWO/pEiA4ofzIBy1Elt/in58xKtxEoQ=="
    ),
    "linux-x64-glibc": (
        "3md4TKLCuzsLDmfOoC5KN7NAZaxSVkMgm64vg6foD00JBADCpYS2/5QqXfzgnP5ZQz3iLP9vBQJtEgc116OAoQ=="
    ),
    "win32-arm64": (
        "iHSHs89g2Uy6k0bGHmXkgzTIW8WXImYPpvqRRO/zNsK1/N79PcjvAth1TuQatuIALcLdocstPs/PAYtndbfr0A=="
    ),
    "win32-x64": (
        "qRGnmVz/Ea6UWPht/S3xFRK17UZ/ls38DSVfgGB17fpASLxPkksqzWUI/BzL9YYoOknYzfc94mySGyInZu/JXw=="
    ),
}
_SYSTEMS = {"Darwin": "darwin-{}", "Linux": "linux-{}-glibc", "Windows": "win32-{}"}
_MACHINES = {"x86_64": "x64", "amd64": "x64", "aarch64": "arm64", "arm64": "arm64"}
_ADVICE = f"Put Node.js {_OLDEST_NODE} or newer on PATH."


def _node() -> str | None:
    """The path of Node.js on PATH, if it starts and is new enough for Pyodide."""
    if not (node := shutil.which("node")):
        return None
    check = f"process.exit(parseInt(process.versions.node) >= {_OLDEST_NODE} ? 0 : 1)"
    done = subprocess.run([node, "-e", check], capture_output=True, check=False)
    return None if done.returncode else node


def deno_package() -> Package:
    system, machine = platform.system(), platform.machine()
    if system not in _SYSTEMS or machine.lower() not in _MACHINES:
        raise SiteError(f"The build has no JavaScript runtime for {system} on {machine}. {_ADVICE}")
    build = _SYSTEMS[system].format(_MACHINES[machine.lower()])
    return Package(f"@deno/{build}", _DENO_VERSION, _DENO_SHA512[build])


def _deno() -> Path:
    package = deno_package()
    name = "deno.exe" if platform.system() == "Windows" else "deno"
    program = cache.folder() / "deno" / cache.digest(package.sha512) / name
    if not program.exists():
        cache.write_whole(program, files_of(package)[name])
    program.chmod(0o755)
    return program


def run(script: Path) -> subprocess.CompletedProcess[bytes]:
    """Run a CommonJS script in its own folder."""
    folder = script.parent
    # Deno would otherwise ask its makers for updates, and leave a cache in the home folder.
    env = os.environ | {"DENO_NO_UPDATE_CHECK": "1", "DENO_DIR": str(folder), "NO_COLOR": "1"}
    try:
        node = _node()
        command = [node] if node else [str(_deno()), "run", "--allow-all"]
        return subprocess.run(
            [*command, script.name], cwd=folder, env=env, capture_output=True, check=False
        )
    except OSError as error:
        raise SiteError(f"Could not start a JavaScript runtime: {error}\n{_ADVICE}") from error
