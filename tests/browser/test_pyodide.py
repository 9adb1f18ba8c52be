"""The package behaves in the page's Pyodide as it does in CPython."""

import ast
import json
from pathlib import Path

import pytest

from terning import Match, advise
from terning.build import bundles, sources
from terning.build.runtime import stdlib
from terning.ui.bundles import EVERYTHING, FIRST, QR
from tests.browser.harness import run_python

PLAYTHROUGHS = Path(__file__).parents[1] / "games" / "playthroughs"
RECORDINGS = {path.stem: path.read_text(encoding="utf-8") for path in PLAYTHROUGHS.glob("*.json")}


def test_every_shipped_module_and_all_that_it_may_import_is_there(page):
    """The standard library is trimmed, and an import inside a function would fail only in use."""
    names, contents = set(), bundles.contents()
    shipped = stdlib.for_pyodide() | contents[FIRST] | contents[EVERYTHING] | contents[QR]
    for path, source in shipped.items():
        names.add(path.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
        for node in ast.walk(ast.parse(source)) if path.startswith("terning/") else ():
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                names.add(node.module)
    names = {name for name in names if not name.endswith((".solver", ".tournament"))}
    assert len(names) > 100
    code = "from importlib import import_module; len([import_module(name) for name in names])"
    assert run_python(page, code, names=sorted(names)) == len(names)


def test_recorded_games_replay_alike(page):
    checker = (PLAYTHROUGHS / "checker.py").read_text(encoding="utf-8")
    code = checker + "\n{name: check(text) for name, text in recordings.items()}"
    lengths = {name: len(json.loads(text)["steps"]) for name, text in RECORDINGS.items()}
    assert len(lengths) >= 6
    assert run_python(page, code, recordings=RECORDINGS) == lengths


def some_decisions(text):
    recording = json.loads(text)
    match = Match(recording["game"], recording["players"], **recording["options"])
    saved = []
    for move, *_ in recording["steps"]:
        if match.legal_moves():
            saved.append(match.to_json())
        match.play(move)
    return saved[:: len(saved) // 5 or 1]


def test_advice_is_alike(page):
    positions = [saved for text in RECORDINGS.values() for saved in some_decisions(text)]
    in_page = run_python(
        page,
        """
        from terning import Match, advise
        from terning.browser.offline import Offline
        from terning.analysis import tables

        for name in names:
            tables.provide(name, await Offline(print).fetch_solver_table(name))
        [advise(Match.from_json(saved)) for saved in positions]
        """,
        names=list(sources.tables()),
        positions=positions,
    )
    for saved, found in zip(positions, in_page, strict=True):
        assert found == [
            [each.move, pytest.approx(each.value, abs=1e-9), each.unit, each.exact]
            for each in advise(Match.from_json(saved))
        ]
