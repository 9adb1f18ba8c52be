import marshal
import re
import zlib
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from terning.build import bytecode, cli, sources
from terning.build.errors import SiteError
from terning.build.site import build
from tests.browser.harness import Host, next_version

POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; "
    "style-src 'self'; font-src 'self'; img-src 'self' data:; worker-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'none'"
)


def test_the_same_sources_give_the_same_site(site):
    assert build() == site


def test_only_what_has_changed_gets_a_new_address(site):
    newer = next_version()
    moved = {name.split("/")[1].split("-")[0] for name in newer.keys() - site.keys()}
    assert moved == {"app", "page", "config", "table"}
    changed = {name for name in newer.keys() & site.keys() if newer[name] != site[name]}
    assert changed == {"index.html", "service-worker.js"}


def test_the_page_gets_bytecode_and_no_host_code(site):
    modules = {}
    for name in filter(lambda name: name.endswith(".bundle"), site):
        modules |= marshal.loads(zlib.decompress(site[name]))
    names = modules.keys()
    assert {"terning/games/killer/rules.py", "markupsafe/__init__.py"} <= names
    assert {content[2:8] for name, content in modules.items() if name.endswith(".py")} == {
        b"\r\n\x01\0\0\0"
    }
    unwanted = r"/build/|/solver|/tournament"
    assert [name for name in names if re.search(unwanted, name)] == []


def test_the_page_names_only_its_own_files_under_the_policy(site):
    page = site["index.html"].decode()
    assert f'content="{POLICY}"' in page
    named = set(re.findall(r'(?:src|href|config)="([^"#][^"]*)"', page))
    assert len(named) > 10
    assert named <= site.keys()


def test_only_the_unbuilt_page_says_how_to_build(site):
    assert "make run" in sources.text("index.html")
    assert b"make run" not in site["index.html"]


def test_a_syntax_error_names_its_file():
    with pytest.raises(SiteError, match=r'(?s)"cup\.py", line 2.*SyntaxError'):
        bytecode.compiled({"cup.py": b"dice = 5\ndice = = 6\n"})


def test_the_server_gives_only_the_site(site):
    host = Host(site)
    with urlopen(host.url + host.address(".wasm")) as response:
        assert response.headers["Content-Type"] == "application/wasm"
    for wrong in (host.url + "pyproject.toml", host.url.removesuffix("games/") + "index.html"):
        with pytest.raises(HTTPError, match="404"):
            urlopen(wrong)
    host.stop()


def test_a_port_that_is_taken_gets_a_message(capsys):
    host = Host({})
    assert cli.main(["serve", "--port", str(host.server_port)]) == 1
    assert "Choose another with --port" in capsys.readouterr().err
    host.stop()


def test_solve_and_tournament_read_their_own_arguments(capsys):
    assert cli.main(["solve", "--list"]) == 0
    assert "killer" in capsys.readouterr().out
    assert cli.main(["tournament", "mexico", "gentle", "ordinary", "--games", "2"]) == 0
    assert "gentle" in capsys.readouterr().out
