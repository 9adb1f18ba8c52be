"""Prints a Markdown table of every target, and exits with 1 if one is missed."""

import os
import platform
import sys
from argparse import ArgumentParser

from playwright.sync_api import sync_playwright

from benchmarks import archive, links, play, release, start, strategy
from benchmarks.rows import heading
from terning.build.site import build
from tests.browser import chromium
from tests.browser.harness import Host

PARTS = {
    "start": start.measure,
    "download": start.download,
    "taps": play.taps,
    "throws": play.throws,
    "long-games": play.long_games,
    "memory": play.memory,
    "history": archive.opening,
    "growth": archive.growth,
    "export": play.export,
    "links": links.sizes,
    "advice": strategy.advice,
    "review": strategy.review,
    "even": strategy.evening_out,
    "house-rules": strategy.house_rules,
}


def main():
    parser = ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {', '.join(PARTS)}")
    parser.add_argument("--against", default=release.COMMIT, metavar="COMMIT")
    given = parser.parse_args()
    chosen, release.COMMIT = given.parts or list(PARTS), given.against
    if unknown := [part for part in chosen if part not in PARTS]:
        parser.error(f"There is no part called {unknown[0]}. The parts are {', '.join(PARTS)}.")

    host, all_met = Host(build(), caching=True), True
    with sync_playwright() as playwright:
        with playwright.chromium.launch(**chromium.launch_options(playwright)) as browser:
            machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
            print(f"Chromium {browser.version}, {machine}\n\n{heading(release.COMMIT)}", flush=True)
        for part in chosen:
            for row in PARTS[part](playwright, host):
                print(row, flush=True)
                all_met &= row.met
    return 0 if all_met else 1


sys.exit(main())
