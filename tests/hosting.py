"""Serves files on loopback, under a sub-path, with the game's own server."""

import threading
from collections import UserDict
from contextlib import contextmanager

from codebreaker.site.server import SiteServer

SUB_PATH = "games/codebreaker/"


class _UnderSubPath(UserDict):
    def get(self, name):
        return self.data.get(name.removeprefix(SUB_PATH)) if name.startswith(SUB_PATH) else None


@contextmanager
def hosted(files):
    """Yields the address. Later changes to `files` are published at once."""
    published = _UnderSubPath()
    published.data = files
    with SiteServer(published, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server.url + SUB_PATH
        finally:
            server.shutdown()
