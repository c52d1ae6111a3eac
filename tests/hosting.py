"""Serves files on loopback, under a sub-path, with the game's own server."""

import threading
from contextlib import contextmanager

from codebreaker.site.server import Handler, SiteServer

SUB_PATH = "games/codebreaker/"


class Status(int):
    """Published in a file's place, it is the error that the host answers with."""


class Moved(str):
    """Published in a file's place, it is the address that the host redirects to."""


@contextmanager
def hosted(files, has_index=True, sub_path=SUB_PATH):
    """Yields the address. Later changes to `files` are published at once."""

    class Host(Handler):
        def find(self, name):
            if name + "/" == sub_path:  # Some hosts answer for a folder with no slash after it.
                return files["index.html"]
            is_hidden = not name.startswith(sub_path) or (self.path.endswith("/") and not has_index)
            self.found = None if is_hidden else files.get(name.removeprefix(sub_path))
            return None if isinstance(self.found, Status | Moved) else self.found

        def end_headers(self):
            self.send_header("Access-Control-Allow-Origin", "*")  # as GitHub Pages does
            super().end_headers()

        def send_error(self, code):
            if not isinstance(self.found, Moved):
                return super().send_error(self.found or code)
            self.send_response(301)
            self.send_header("Location", self.found)
            self.send_header("Content-Length", "0")
            return self.end_headers()

    with SiteServer({}, "127.0.0.1", 0) as server:
        server.RequestHandlerClass = Host
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server.url + sub_path
        finally:
            server.shutdown()
