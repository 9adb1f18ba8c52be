from tests.browser.conftest import host, site

__all__ = ["host", "site"]
