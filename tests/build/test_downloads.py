from base64 import b64encode
from hashlib import sha512

import pytest

from terning.build import cli, downloads
from terning.build.downloads import Package, fetch
from terning.build.errors import SiteError
from tests.browser.harness import Host

PATH = "@dice/cup/-/cup-1.2.3.tgz"
CUP = Package("@dice/cup", "1.2.3", b64encode(sha512(b"five dice").digest()).decode())


@pytest.fixture
def registry(monkeypatch, tmp_path):
    host = Host({PATH: b"five dice"})
    monkeypatch.setenv("NPM_CONFIG_REGISTRY", host.url)
    monkeypatch.setenv("TERNING_CACHE", str(tmp_path / "cache"))
    yield host
    host.stop()


def test_a_package_is_downloaded_once(registry):
    assert fetch(CUP) == fetch(CUP) == b"five dice"
    assert registry.asked == [PATH]


def test_an_altered_download_is_refused_and_not_kept(registry, tmp_path):
    registry.site[PATH] = b"loaded dice"
    with pytest.raises(SiteError, match=r"cup-1\.2\.3\.tgz does not match its pinned SHA-512"):
        fetch(CUP)
    assert list(tmp_path.rglob("*.tgz")) == []


def test_a_damaged_copy_in_the_cache_is_replaced(registry, tmp_path):
    fetch(CUP)
    (kept,) = tmp_path.rglob("*.tgz")
    kept.write_bytes(b"five d")
    assert fetch(CUP) == kept.read_bytes() == b"five dice"


def test_a_missing_package_is_named(registry):
    registry.site.clear()
    with pytest.raises(SiteError, match=r"Could not download .*cup-1\.2\.3\.tgz: HTTP Error 404"):
        fetch(CUP)


def test_a_build_without_a_network_says_so_and_writes_nothing(registry, tmp_path, capsys):
    registry.stop()
    downloads.files_of.cache_clear()
    assert cli.main(["build", "--out", str(tmp_path / "site")]) == 1
    assert "The first build needs a network" in capsys.readouterr().err
    assert not (tmp_path / "site").exists()
