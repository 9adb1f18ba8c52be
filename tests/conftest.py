import pytest

from terning.site import catalogues
from terning.ui import words


@pytest.fixture(scope="session", autouse=True)
def _catalogues():
    catalogues.install()


@pytest.fixture(autouse=True)
def _english_afterwards():
    yield
    words.speak("en")
