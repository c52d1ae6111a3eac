"""A local web server for the site. It serves from memory, so no other file is within its reach."""

import errno
import gzip
import re
import socket
import sys
from functools import cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from socketserver import TCPServer
from typing import Any

from codebreaker.site import ASSETS, PAGE, Files, SiteError

# Our own list: on Windows, `mimetypes` reads the registry, which may call scripts plain text.
TYPES = {
    ".bin": "application/octet-stream",
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


class SiteServer(ThreadingHTTPServer):
    # On Windows the same option would let two servers share a port in silence.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 64

    def __init__(self, files: Files, host: str, port: int) -> None:
        """Raises SiteError if it cannot listen there."""
        self.files = files
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        shown = {"0.0.0.0": "127.0.0.1", "": "127.0.0.1", "::": "::1"}.get(host, host)
        shown = f"[{shown}]" if ":" in shown else shown
        try:
            super().__init__((host, port), Handler)
        except (OSError, TypeError, UnicodeError) as error:
            if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
                raise SiteError("port busy", host=shown, port=port) from error
            reason = getattr(error, "strerror", None) or error
            raise SiteError("cannot listen", host=host, port=port, reason=reason) from error
        self.url = f"http://{shown}:{self.server_address[1]}/"

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # HTTPServer's own looks up the host's name, which can hang.

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A closed tab is no error.
            super().handle_error(request, client_address)


class Handler(BaseHTTPRequestHandler):
    server: SiteServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        self.wfile.write(self._send_head())

    def do_HEAD(self) -> None:
        self._send_head()

    def log_message(self, format: str, *args: Any) -> None:  # noqa: A002
        """Requests are of no interest to a player."""

    def find(self, name: str) -> bytes | None:
        return self.server.files.get(name)

    def _send_head(self) -> bytes:
        name = self.path.partition("?")[0].removeprefix("/")
        name += PAGE if not name or name.endswith("/") else ""
        body = self.find(name)
        if body is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", TYPES[PurePosixPath(name).suffix or ".html"])
        self.send_header("X-Content-Type-Options", "nosniff")
        forever = "max-age=31536000, immutable"
        is_asset = re.search(ASSETS + r"[0-9a-f]{12}/", name)
        self.send_header("Cache-Control", forever if is_asset else "no-cache")
        self.send_header("Vary", "Accept-Encoding")
        if "gzip" in self.headers.get("Accept-Encoding", ""):
            body = _compressed(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return body


@cache
def _compressed(body: bytes) -> bytes:
    return gzip.compress(body)
