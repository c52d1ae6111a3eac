"""Sets up MicroPython for the page, and gives it chunks of bytecode. CPython never runs this."""

import gc
import sys

import uctypes  # type: ignore[import-not-found]
import vfs  # type: ignore[import-not-found]

# The runtime would collect garbage on every key. `Core.tidy` does it once the key has been drawn,
# so this limit is only for events that come with no break between them.
_GARBAGE_BYTES = 5_000_000
_FIRST_CHUNK = "/rom"  # where the runtime itself has put it


def start() -> None:
    gc.threshold(_GARBAGE_BYTES)  # type: ignore[attr-defined]
    sys.path[:] = [_FIRST_CHUNK]


def mount(address: int, size: int) -> str:
    """A chunk is an image of a read-only file system. Returns the names of its modules."""
    folder = "/" + str(address)
    vfs.mount(vfs.VfsRom(uctypes.bytearray_at(address, size)), folder)
    sys.path.insert(0, folder)
    return modules_in(folder)


def modules_in(folder: str = _FIRST_CHUNK) -> str:
    """They lie in an order in which to import them."""
    import os  # on first use: the board is drawn sooner without it

    return " ".join([name[: -len(".mpy")] for name in os.listdir(folder)])  # noqa: PTH208
