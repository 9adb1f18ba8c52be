"""The `terning` command."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from terning.build import folder
from terning.build.errors import SiteError


class _Options(Namespace):
    command: str
    host: str
    port: int
    out: Path


def _solve(arguments: list[str]) -> int:
    from terning.build import solve

    return solve.main(arguments)


def _tournament(arguments: list[str]) -> int:
    from terning.build import tournament

    return tournament.main(arguments)


# These commands read their own arguments: name -> (function, help).
_DELEGATED = {
    "solve": (_solve, "make the strategy tables again"),
    "tournament": (_tournament, "let computer players meet, and count the wins"),
}


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="terning", description="Nordic dice games for the tablet.")
    parser.add_argument("--version", action="version", version=f"terning {version('terning')}")
    commands = parser.add_subparsers(dest="command", required=True)
    serve = commands.add_parser("serve", help="build the site and serve it")
    serve.add_argument("--port", type=int, default=8000, help="default 8000; 0 takes any free port")
    serve.add_argument(
        "--host", default="127.0.0.1", help="default 127.0.0.1; 0.0.0.0 lets other devices in"
    )
    build = commands.add_parser("build", help="write the site to a folder, for any static host")
    build.add_argument(
        "--out", type=Path, default=Path("build/site"), metavar="DIR", help="default build/site"
    )
    for name, (_run, summary) in _DELEGATED.items():
        commands.add_parser(name, help=summary)
    return parser


def _build(out: Path) -> None:
    from terning.build.site import build

    folder.check(out)
    folder.write(build(), out)
    print(f"The site is in {out}")


def _serve(host: str, port: int) -> None:
    from terning.build.server import Server
    from terning.build.site import build

    try:
        server = Server({}, host, port)
    except (OSError, OverflowError) as error:
        raise SiteError(
            f"Could not listen on {host}, port {port}: {error}\nChoose another with --port."
        ) from error
    with server:
        server.site = build()
        shown = "localhost" if host in ("127.0.0.1", "0.0.0.0") else host
        print(f"Terning is at http://{shown}:{server.server_port}/ (Ctrl+C stops it)", flush=True)
        server.serve_forever()


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    try:
        if arguments and arguments[0] in _DELEGATED:
            run, _summary = _DELEGATED[arguments[0]]
            return run(arguments[1:])
        options = _parser().parse_args(arguments, _Options())
        if options.command == "build":
            _build(options.out)
        else:
            _serve(options.host, options.port)
    except (SiteError, OSError) as error:
        print(f"terning: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
