"""Lets MicroPython import the core from text that the shell holds. It is run, not imported.

The runtime's own file system would do, but it reads a few bytes a call, which slows the start.
"""

from __future__ import annotations

import io
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

_FOLDER, _FILE, _NO_SUCH_FILE = 0x4000, 0x8000, 2


class Sources:
    """As much of MicroPython's file system protocol as `import` uses."""

    def __init__(self, read: Callable[[str], str]) -> None:
        self._read = read
        self._kinds: dict[str, int] = {}

    def add(self, paths: str) -> None:
        for path in paths.split():
            self._kinds["/" + path] = _FILE
            while "/" in path:
                path = path.rpartition("/")[0]
                self._kinds["/" + path] = _FOLDER

    def mount(self, read_only: bool, make: bool) -> None:
        sys.path[:] = ["/core"]

    def stat(self, path: str) -> tuple[int, ...]:
        if path not in self._kinds:
            raise OSError(_NO_SUCH_FILE)
        return (self._kinds[path],) + (0,) * 9

    def open(self, path: str, mode: str) -> io.StringIO:
        return io.StringIO(self._read(path[1:]))


def mount(read: Callable[[str], str]) -> Callable[[str], None]:
    """Returns the function that makes more paths known."""
    sources = Sources(read)
    __import__("vfs").mount(sources, "/core")
    return sources.add
