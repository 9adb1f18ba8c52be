import ssl
from base64 import b64encode
from hashlib import sha512
from threading import Thread

import certifi
import pytest
import trustme

from terning.build import cli, downloads
from terning.build.downloads import Package, fetch
from terning.build.errors import SiteError
from terning.build.server import Server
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
    with pytest.raises(
        SiteError, match=r"Could not download .*cup-1\.2\.3\.tgz: HTTP Error 404"
    ) as refusal:
        fetch(CUP)
    assert "needs a network" not in str(refusal.value)


def test_a_build_without_a_network_says_so_and_writes_nothing(registry, tmp_path, capsys):
    registry.stop()
    downloads.files_of.cache_clear()
    assert cli.main(["build", "--out", str(tmp_path / "site")]) == 1
    assert "The first build needs a network" in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


@pytest.fixture
def root_certificate(monkeypatch, tmp_path):
    """A registry on https and a Python with no root certificates. Gives the registry's root."""
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "root.pem")
    with Server({PATH: b"five dice"}, "127.0.0.1", 0) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        monkeypatch.setenv("NPM_CONFIG_REGISTRY", f"https://127.0.0.1:{server.server_port}")
        for setting in ("TERNING_CACHE", "SSL_CERT_FILE", "SSL_CERT_DIR"):
            monkeypatch.setenv(setting, str(tmp_path / "empty"))
        yield str(tmp_path / "root.pem")
        server.shutdown()


def test_a_python_without_root_certificates_uses_mozillas(root_certificate, monkeypatch):
    monkeypatch.setattr(certifi, "where", lambda: root_certificate)
    assert fetch(CUP) == b"five dice"


def test_an_unknown_certificate_is_named_and_the_advice_works(root_certificate, monkeypatch):
    with pytest.raises(SiteError, match=r"certificate is not trusted.*SSL_CERT_FILE") as refusal:
        fetch(CUP)
    assert "needs a network" not in str(refusal.value)
    monkeypatch.setenv("SSL_CERT_FILE", root_certificate)
    assert fetch(CUP) == b"five dice"
