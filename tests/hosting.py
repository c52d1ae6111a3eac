"""Serves files on loopback, under a sub-path, with the game's own server."""

import threading
from contextlib import contextmanager

from codebreaker.site.server import Handler, SiteServer

SUB_PATH = "games/codebreaker/"


class Status(int):
    """Published in a file's place, it is the error that the host answers with."""


@contextmanager
def hosted(files, has_index=True):
    """Yields the address. Later changes to `files` are published at once."""

    class Host(Handler):
        def find(self, name):
            is_hidden = not name.startswith(SUB_PATH) or (self.path.endswith("/") and not has_index)
            found = None if is_hidden else files.get(name.removeprefix(SUB_PATH))
            self.status = found if isinstance(found, Status) else 404
            return None if isinstance(found, Status) else found

        def send_error(self, code):
            super().send_error(self.status)

    with SiteServer({}, "127.0.0.1", 0) as server:
        server.RequestHandlerClass = Host
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server.url + SUB_PATH
        finally:
            server.shutdown()
