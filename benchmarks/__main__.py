"""Prints a Markdown table of every target, and exits with 1 if one is missed."""

import os
import platform
import sys
from argparse import ArgumentParser

from playwright.sync_api import sync_playwright

from benchmarks import archive, links, play, start, strategy
from benchmarks.rows import HEADING
from terning.build.site import build
from tests.browser import chromium
from tests.browser.harness import Host

PARTS = {
    "start": start.measure,
    "download": start.download,
    "taps": play.taps,
    "long-killer": play.long_killer,
    "long-games": play.long_games,
    "memory": play.memory,
    "history": archive.opening,
    "growth": archive.growth,
    "export": play.export,
    "links": links.sizes,
    "advice": strategy.advice,
    "review": strategy.review,
}


def main():
    parser = ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {', '.join(PARTS)}")
    chosen = parser.parse_args().parts or list(PARTS)
    if unknown := [part for part in chosen if part not in PARTS]:
        parser.error(f"There is no part called {unknown[0]}. The parts are {', '.join(PARTS)}.")

    host, all_met = Host(build(), caching=True), True
    with sync_playwright() as playwright:
        with playwright.chromium.launch(**chromium.launch_options(playwright)) as browser:
            machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
            print(f"Chromium {browser.version}, {machine}\n\n{HEADING}", flush=True)
        for part in chosen:
            for row in PARTS[part](playwright, host):
                print(row, flush=True)
                all_met &= row.met
    return 0 if all_met else 1


sys.exit(main())
