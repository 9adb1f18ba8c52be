"""What browser tests and benchmarks share: a host for the site, and ways to wait and to look."""

import json
import zlib
from functools import cache
from textwrap import dedent
from threading import Event, Thread
from unittest.mock import patch

from playwright.sync_api import Error as PlaywrightError

from terning.build import sources
from terning.build.downloads import Package, files_of
from terning.build.server import Server
from terning.build.site import build

TABLET, UPRIGHT, PHONE = (
    {"width": width, "height": height} for width, height in [(1180, 820), (820, 1180), (390, 844)]
)
PATIENCE_MS = 90_000
AXE = Package(
    "axe-core",
    "4.14.1",
    "FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
)


class Host(Server):
    """Serves its own copy of a site under a sub-path, and notes what is asked for.

    Change `site` to lose a file or to deploy a new version. Nothing may be kept in the HTTP cache
    unless `caching` is on, since that cache can pass for working offline.
    """

    def __init__(self, site, port=0, caching=False):
        super().__init__(dict(site), "127.0.0.1", port, "/family/games/")
        self.url = f"http://127.0.0.1:{self.server_port}{self.base}"
        self.caching = caching
        self.asked = []
        self._gates = {}
        Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def address(self, ending):
        (name,) = (name for name in self.site if name.endswith(ending))
        return name

    def hold(self, ending):
        """Keep a file back until the event that is returned is set."""
        return self._gates.setdefault(self.address(ending), Event())

    def content(self, name):
        self.asked.append(name)
        if name in self._gates:
            self._gates[name].wait()
        return super().content(name)

    def headers_for(self, name):
        return super().headers_for(name) | ({} if self.caching else {"Cache-Control": "no-store"})

    def stop(self):
        for gate in self._gates.values():
            gate.set()
        self.shutdown()
        self.server_close()


@cache
def next_version():
    """The site after a change to its Python, its style and one of its tables."""
    modules, tables = sources.shipped_modules(), sources.tables()
    modules["terning/__init__.py"] += b"import js; js.pythonVersion = 2"
    tables["killer"] = zlib.compress(zlib.decompress(tables["killer"]), 1)
    style = sources.stylesheet() + b":root { --version: 2 }"
    changed = {
        "shipped_modules": lambda: modules,
        "tables": lambda: tables,
        "stylesheet": lambda: style,
    }
    with patch.multiple(sources, **changed):
        return build()


_WAIT_FOR_MARK = """([name, patience]) => new Promise((resolve, reject) => {
  const look = () => {
    const [mark] = performance.getEntriesByName(name);
    const failure = document.getElementById("boot-failure");
    if (mark) resolve(mark.startTime);
    else if (failure && !failure.querySelector("[data-cause=stalled]:not([hidden])")) {
      reject(new Error(failure.innerText));
    } else if (performance.now() > deadline) reject(new Error(`No mark ${name}`));
    else setTimeout(look, 25);
  };
  const deadline = performance.now() + patience;
  look();
})"""


def wait_for_mark(page, name="terning-ready"):
    """Wait for a performance mark, and tell its time in milliseconds."""
    return page.evaluate(_WAIT_FOR_MARK, [name, PATIENCE_MS])


def draws(page):
    """Whether the page is alive and draws a frame within five seconds."""
    try:
        return page.evaluate(
            """() => new Promise((resolve) => {
              requestAnimationFrame(() => resolve(true));
              setTimeout(() => resolve(false), 5000);
            })"""
        )
    except PlaywrightError:
        return False


def reload(page):
    page.reload()
    wait_for_mark(page)


_LOAD_EVERYTHING = """
for finder in __import__("sys").meta_path:
    if type(finder).__name__ == "Bundles":
        await finder.load("everything")
        await finder.load("qr")
"""


def run_python(page, code, **names):
    """Run code in the page's own Python, with these names defined. All values travel as JSON."""
    return json.loads(
        page.evaluate(
            """async ([code, names]) => {
              const core = await import(document.querySelector("link[href$='/core.js']").href);
              const { interpreter } = await core.whenDefined("py");
              const json = interpreter.pyimport("json");
              const globals = json.loads(names);
              return json.dumps(await interpreter.runPythonAsync(code, { globals }));
            }""",
            [_LOAD_EVERYTHING + dedent(code), json.dumps(names)],
        )
    )


def drop_pauses(page):
    """Until the next reload, wait neither after a move nor between a computer's moves."""
    run_python(
        page,
        """
        from terning.session import computer
        from terning.ui import shell
        shell.TAP_PAUSE_SECONDS = computer.MOVE_SECONDS = 0
        computer.ONLY_MOVE_SECONDS = 3600  # The test's own tap must not race it.
        """,
    )


def axe_violations(page):
    """What axe-core finds wrong with the screen: WCAG 2.2 AA and its best practices."""
    if not page.evaluate("() => 'axe' in window"):
        page.evaluate(files_of(AXE)["axe.min.js"].decode())
    found = page.evaluate(
        """async () => {
          const ends = (animation) => animation.effect.getComputedTiming().endTime < Infinity;
          await Promise.allSettled(document.getAnimations().filter(ends).map((a) => a.finished));
          const rules = { "target-size": { enabled: true } };
          // Only at the page's end does a sticky bar cover no part of a button.
          const { scrollX, scrollY } = window;
          scrollTo(scrollX, document.documentElement.scrollHeight);
          const found = await axe.run({ preload: false, rules, resultTypes: ["violations"] });
          scrollTo(scrollX, scrollY);
          return found.violations;
        }"""
    )
    return [
        f"{rule['id']}: {node['html'][:200]}: {node['failureSummary']}"
        for rule in found
        for node in rule["nodes"]
    ]
