"""Finds a Chromium for the browser tests. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

from playwright.sync_api import sync_playwright

DRIVER = files("playwright") / "driver"
SETTING = "TERNING_CHROMIUM"
NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
)
# Debian's Chromium without windows or profiles. A page costs half as much to open in it.
SHELL = "chromium-headless-shell"
IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0
HELP = (
    "The browser tests need Chromium or Chrome. Put one on PATH, name it in "
    f"{SETTING}, or run: python -m tests.browser.chromium"
)


def find(playwright):
    if chosen := os.environ.get(SETTING):
        if not shutil.which(chosen):
            raise FileNotFoundError(f"{SETTING} names {chosen}, which is not a program.")
        return shutil.which(chosen)
    downloaded = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, (*NAMES, downloaded))), None)


def launch_options(playwright):
    if not (path := find(playwright)):
        raise FileNotFoundError(HELP)
    return {"executable_path": Path(path), "args": ["--disable-gpu", "--disable-quic"]}


def quick_launch_options(playwright):
    """For pages that live too briefly to gain from optimising Python's WebAssembly."""
    options = launch_options(playwright)
    if not os.environ.get(SETTING) and (shell := shutil.which(SHELL)):
        options["executable_path"] = Path(shell)
    return options | {"args": [*options["args"], "--js-flags=--liftoff-only"]}


def _succeeds(*command):
    print("Running:", *command, flush=True)
    return subprocess.run(command, check=False).returncode == 0


def _apt_install(package):
    apt = ("apt-get",) if IS_ROOT else ("sudo", "apt-get")
    has_apt = bool(shutil.which("apt-get"))
    return has_apt and _succeeds(*apt, "update") and _succeeds(*apt, "install", "-y", package)


def install_libatomic():
    """Playwright runs on its own Node, which needs it. A minimal Debian or Ubuntu lacks it."""
    node = shutil.which("node", path=str(DRIVER))
    if b"libatomic" in subprocess.run([node, "--version"], capture_output=True, check=False).stderr:
        _apt_install("libatomic1")


def install():
    install_libatomic()
    if IS_ROOT and not shutil.which(SHELL):
        # The tests do without it where it cannot be had.
        _apt_install(SHELL)
    with sync_playwright() as playwright:
        if find(playwright):
            return True
    has_apt = bool(shutil.which("apt-get"))
    download = (sys.executable, "-m", "playwright", "install")
    if _succeeds(*download, "--no-shell", "chromium"):
        return not has_apt or _succeeds(
            sys.executable, "-m", "playwright", "install-deps", "chromium"
        )
    return _apt_install("chromium")


if __name__ == "__main__":
    try:
        sys.exit(0 if install() else HELP)
    except FileNotFoundError as error:
        sys.exit(str(error))
