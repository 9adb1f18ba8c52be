import pytest

from terning.build import translations
from terning.ui import words

# These need Firefox and WebKitGTK: `make test-other-browsers` runs them.
collect_ignore = ["other_browsers"]


@pytest.fixture(scope="session", autouse=True)
def _catalogues():
    translations.install()


@pytest.fixture(autouse=True)
def _english_afterwards():
    yield
    words.set_language("en")


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name in ("browser", "build"):
            item.add_marker(pytest.mark.slow)
