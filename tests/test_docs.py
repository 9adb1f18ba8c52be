"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
from pathlib import Path

import pytest

from terning.build import before_python
from terning.ui import words
from terning.ui.app import SCREENS

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").rglob("*.md"))]


def test_the_python_example_runs():
    failed, tried = doctest.testfile(
        str(ROOT / "docs/reference/python.md"), False, encoding="utf-8"
    )
    assert (failed, tried > 5) == (0, True)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_between_pages_work(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8").lower(), re.MULTILINE)
            assert anchor.replace("-", " ") in headings, anchor


def test_every_address_is_documented():
    listed = re.findall(
        r"`#/([a-z/A-Z-]*)`", (ROOT / "docs/reference/addresses.md").read_text("utf-8")
    )
    assert {re.sub("GAME|ID|DATE|CODE", "*", route) for route in listed} == set(SCREENS)


def test_the_page_and_the_manual_name_the_same_oldest_browsers():
    texts = [before_python.body(), *(page.read_text("utf-8") for page in PAGES)]
    floors = re.findall(r"Safari (\S+), Chrome (\d+), Firefox (\d+)", " ".join(texts))
    assert len(floors) > len(words.LANGUAGES)
    # The style sheets use :has(), which Firefox got in 121.
    assert set(floors) == {("16.4", "112", "121")}


def test_the_documented_security_policy_is_the_pages():
    root = Path(__file__).parents[1]
    policy = re.search('content="(default-src[^"]*)', (root / "index.html").read_text("utf-8"))[1]
    assert policy in " ".join((root / "docs/hosting.md").read_text("utf-8").split())
