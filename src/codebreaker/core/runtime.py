"""Sets MicroPython up for the page. CPython never runs this."""

import gc
import sys

import uctypes  # type: ignore[import-not-found]
import vfs  # type: ignore[import-not-found]

import codebreaker.core.kinds  # noqa: F401 (with all of the first image that it needs)

# The runtime would collect garbage on every key. The shell has it done once the key is drawn, so
# this limit is only for events that come with no break between them.
gc.threshold(5_000_000)  # type: ignore[attr-defined]


def mount_features(address: int, size: int) -> None:
    """The second image has the core's other folders. From now on they are the ones found."""
    vfs.mount(vfs.VfsRom(uctypes.bytearray_at(address, size)), "/features")
    sys.modules["codebreaker.core"].__path__ = "/features/codebreaker/core"  # type: ignore[assignment]
