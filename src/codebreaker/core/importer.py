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

    def __init__(self, paths: list[str], read: Callable[[str], str]) -> None:
        self._read = read
        self._kinds = {}
        for path in paths:
            self._kinds["/" + path] = _FILE
            self._kinds[("/" + path).rpartition("/")[0]] = _FOLDER

    def mount(self, read_only: bool, make: bool) -> None:
        sys.path[:] = ["/core", ".frozen"]

    def stat(self, path: str) -> tuple[int, ...]:
        if path not in self._kinds:
            raise OSError(_NO_SUCH_FILE)
        return (self._kinds[path],) + (0,) * 9

    def open(self, path: str, mode: str) -> io.StringIO:
        return io.StringIO(self._read(path[1:]))


def mount(paths: str, read: Callable[[str], str]) -> None:
    __import__("vfs").mount(Sources(paths.split(), read), "/core")
