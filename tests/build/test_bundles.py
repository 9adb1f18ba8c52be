"""What goes in the first download, and what waits until it is needed."""

import pytest

from terning.build import bundles, sources
from terning.build.imports import imports_of
from terning.build.runtime import stdlib
from terning.ui.bundles import EVERYTHING, FIRST, QR

HOME = "terning/features/home/screen.py"


@pytest.fixture
def adding(monkeypatch):
    """The bundles, once these lines are added to these modules."""

    def add(lines):
        modules = sources.shipped_modules()
        modules |= {path: modules.get(path, b"") + line.encode() for path, line in lines.items()}
        monkeypatch.setattr(sources, "shipped_modules", lambda: modules)
        return bundles.contents()

    return add


def test_imports_are_found_wherever_they_stand():
    source = b'''
"""import a"""
import b.inner as c, d
from . import sibling
from .. import uncle
if t.TYPE_CHECKING:
    import e
else:
    from f import (g,
        h)
try: import i
except ImportError: pass
def generic[T](x):
    if x:
        x += 1; import j
if __name__ == "__main__":
    import k
'''
    early = ["b/__init__", "b/inner", "d", "f/g", "i", "p/__init__", "p/q/sibling", "p/uncle"]
    modules = {f"{name}.py": b"" for name in [*early, "a", "e", "j", "k"]} | {"p/q/it.py": source}
    found = {(each.of, each.late) for each in imports_of("p/q/it.py", modules)}
    assert found == {("j.py", True)} | {(f"{name}.py", False) for name in [*early, "p/q/it"]}


def test_the_first_download_holds_no_game_or_rare_screen():
    contents = bundles.contents()
    first = contents[FIRST].keys() | stdlib.for_pyodide().keys()
    of_games = {path.split("/", 3)[3] for path in first if path.count("/") > 2 and "games" in path}
    assert of_games == {"__init__.py"}
    assert "terning/features/review/screen.py" in contents[EVERYTHING]
    assert first.isdisjoint(contents[EVERYTHING])
    assert first.isdisjoint({"subprocess.py", "logging/__init__.py", "ipaddress.py", "shutil.py"})


def test_the_qr_encoder_has_a_bundle_to_itself():
    contents = bundles.contents()
    assert [name for name, paths in contents.items() if "segno/encoder.py" in paths] == [QR]
    assert "xml/__init__.py" not in contents[QR]


def test_a_new_variant_gets_a_bundle_with_its_parent_and_the_library_that_it_uses(adding):
    before = bundles.contents()
    after = adding(
        {
            "terning/games/registry.py": "import terning.games.pig",
            "terning/games/pig/__init__.py": "",
            "terning/games/pig/rules.py": "import fractions, terning.games.killer.rules",
        }
    )
    grown = after[FIRST].keys() - before[FIRST].keys()
    assert grown == {"terning/games/pig/__init__.py"}
    own = {"terning/games/pig/rules.py", "fractions.py"}
    assert own | before["game-killer"].keys() <= after["game-pig"].keys()
    assert own <= after[EVERYTHING].keys()


def test_a_standard_module_is_shipped_once_our_code_imports_it(adding):
    assert "shutil.py" in adding({HOME: "def f():\n import shutil"})[FIRST]


@pytest.mark.parametrize(
    "module", ["features/backup/exporting", "features/backup/importing", "storage/migration"]
)
def test_work_that_reads_any_game_comes_with_every_game(module):
    """It cannot begin again, as a tap can, once it finds that a game is missing."""
    assert f"terning/{module}.py" in bundles.contents()[EVERYTHING]
