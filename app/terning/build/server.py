"""A small web server for a site that is held in memory."""

import sys
from collections.abc import Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from socket import socket

# Not `mimetypes`: it reads the system's tables, and on Windows those are often wrong.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


class Server(ThreadingHTTPServer):
    """Serves `site` under the path `base`, which starts and ends with a slash."""

    request_queue_size = 64

    def __init__(self, site: Mapping[str, bytes], host: str, port: int, base: str = "/") -> None:
        super().__init__((host, port), _Handler)
        self.site = site
        self.base = base

    def content(self, name: str) -> bytes | None:
        return self.site.get(name)

    def headers_for(self, name: str) -> dict[str, str]:
        lasting = name.startswith("assets/")
        return {
            "Content-Type": _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream"),
            "Cache-Control": "max-age=31536000, immutable" if lasting else "no-cache",
        }

    def handle_error(
        self, request: socket | tuple[bytes, socket], client_address: tuple[str, int]
    ) -> None:
        # A browser that leaves in the middle of a download is no fault of ours.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        path = self.path.partition("?")[0]
        name = path.removeprefix(self.server.base) or "index.html"
        content = self.server.content(name) if path.startswith(self.server.base) else None
        if content is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Length", str(len(content)))
        for header, value in self.server.headers_for(name).items():
            self.send_header(header, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, format: str, *args: object) -> None:
        """Log nothing, so that the address stays on screen."""
